import { refuse } from "../core/refusal";
import { findDocument, type Doc } from "../foundry/adapter";
import { markedActors } from "../targeting/marks";
import { ActorModel } from "./base";

export type Class<T> = abstract new (...args: never[]) => T;

/** A document's data model, if it is of that kind. */
export function modelIn<T>(document: Doc | null | undefined, kind: Class<T>): T | null {
  const system = document?.system;
  return system instanceof kind ? system : null;
}

export const isItem = (document: unknown): document is Item => document instanceof Item;

export const findModel = <T>(uuid: string, kind: Class<T>): T | null =>
  modelIn(findDocument(uuid), kind);

/** A document in a pack has a sheet and its buttons, but commands cannot reach it. */
export function requireModel<T>(uuid: string, kind: Class<T>): T {
  if (uuid.startsWith("Compendium.")) refuse("inPack");
  return findModel(uuid, kind) ?? refuse(findDocument(uuid) ? "wrongKind" : "documentGone");
}

export const modelsIn = <T>(documents: Iterable<Doc | null | undefined>, kind: Class<T>): T[] =>
  [...documents].flatMap((document) => modelIn(document, kind) ?? []);

/** An actor's items of one kind, in the order of its sheet. */
export const itemsOf = <T>(actor: Actor, kind: Class<T>): T[] =>
  modelsIn(
    actor.items.contents.sort((a, b) => a.sort - b.sort),
    kind,
  );

/** The `sort` that puts a new item after all the others. */
export const nextItemSort = (actor: Actor): number =>
  Math.max(0, ...actor.items.map(({ sort }) => sort)) + 100_000;

export const gmIds = (): string[] => game.users.filter((user) => user.isGM).map((user) => user.id);

export const owns = (user: User, actor: Actor | null | undefined): boolean =>
  user.isGM || Boolean(actor?.testUserPermission(user, "OWNER"));

/** For a card that holds an actor by UUID: false for players once it is deleted. */
export const ownsUuid = (user: User, uuid: string): boolean =>
  owns(user, findModel(uuid, ActorModel)?.parent);

/** Whether `user` may act for an actor. Editing it, and answering what a card asks of it, take `owns`. */
export const plays = (user: User, actor: Actor | null | undefined): boolean =>
  owns(user, actor) || (modelIn(actor, ActorModel)?.isLentTo(user) ?? false);

export const playsUuid = (user: User, uuid: string): boolean =>
  plays(user, findModel(uuid, ActorModel)?.parent);

export const distinctActors = (actors: (Actor | null | undefined)[]): Actor[] =>
  [...new Set(actors)].flatMap((actor) => actor ?? []);

export const hasBody = (actor: Actor): boolean => modelIn(actor, ActorModel)?.hasBody ?? false;

/** On the map, then in the tracker. The token of a chest or of a god-weapon is no target. */
export function targetedActors(): Actor[] {
  const onMap = [...game.user.targets].map((token) => token.actor);
  return distinctActors([...onMap, ...markedActors()]).filter(hasBody);
}

export const selectedActors = (): Actor[] =>
  distinctActors(canvas.ready ? (canvas.tokens?.controlled ?? []).map((token) => token.actor) : []);

/** The actor whose turn it is, if the user plays it. */
export function actorOnTurn(): Actor | null {
  const actor = game.combat?.combatant?.actor;
  return actor?.isOwner ? actor : null;
}

/** Who the user is playing now: the selected token, else their character, else their actor whose turn it is. */
export function actingActor(): Actor {
  return selectedActors()[0] ?? game.user.character ?? actorOnTurn() ?? refuse("noActor");
}
