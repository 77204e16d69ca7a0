/* Who may send a command. A GM may send any. */
import { phrase, refuse } from "../../core/refusal";
import { findDocument } from "../../foundry/adapter";
import { ActorModel } from "../../models/base";
import { owns, playsUuid, requireModel } from "../../models/lookup";
import { nameOf } from "../../secrecy/knowledge";

/** Refuses a player who may not send a command. `Args` is its input, then the card that it is pressed on. */
export type SenderCheck<Args extends unknown[]> = (player: User, ...args: Args) => void;

/** A command's `by`. */
export type Senders<Args extends unknown[]> = "gm" | "anyone" | SenderCheck<Args>;

/** Refuses a sender whom `by` leaves out. Returns the command's arguments, which `read` parses. */
export function admitSender<Args extends unknown[]>(
  by: Senders<Args>,
  sender: User,
  read: () => Args,
): Args {
  if (by === "gm" && !sender.isGM) refuse("gmOnly");
  const args = read();
  if (typeof by === "function" && !sender.isGM) by(sender, ...args);
  return args;
}

function actorBehind(uuid: string): Actor {
  const document = findDocument(uuid);
  if (document instanceof Item) return document.parent ?? refuse("wrongKind");
  if (document instanceof Combatant) return document.actor ?? refuse("documentGone");
  return requireModel(uuid, ActorModel).parent;
}

function requireOwnerOf(user: User, uuid: string): void {
  const document = findDocument(uuid);
  if (document instanceof Item && !document.parent) {
    const isListed = document.testUserPermission(user, "LIMITED");
    const name = isListed ? document.name : phrase("BM.Secret.unknown");
    if (!document.testUserPermission(user, "OWNER")) refuse("notYours", { name });
    return;
  }
  const actor = actorBehind(uuid);
  if (!owns(user, actor)) refuse("notYours", { name: nameOf(actor) });
}

/** Refuses unless `user` owns all these actors, or the actors of these items and combatants. */
export function requireOwner(user: User, ...uuids: string[]): void {
  for (const uuid of uuids) requireOwnerOf(user, uuid);
}

/** The owners of the document whose UUID is in this field of the input. */
export function ownerOf<Key extends string>(key: Key): SenderCheck<[input: Record<Key, string>]> {
  return (player, input) => requireOwner(player, input[key]);
}

/** Refuses unless `user` owns this actor, or acts for it just now. */
export function requirePlayer(user: User, actor: string): void {
  if (!playsUuid(user, actor)) requireOwner(user, actor);
}

/** Those who may act for the actor whose UUID is in this field of the input. */
export function playerOf<Key extends string>(key: Key): SenderCheck<[input: Record<Key, string>]> {
  return (player, input) => requirePlayer(player, input[key]);
}

/** Those who may act for the actor whose card it is. */
export function ownerOfCardActor(player: User, _input: unknown, card: { actor: string }): void {
  requirePlayer(player, card.actor);
}
