/* Asks the rule of secrets about this world's actors. */
import type { ActorName } from "../core/names";
import { findDocument, type Doc } from "../foundry/adapter";
import { ActorModel } from "../models/base";
import { HIDDEN, type Guise } from "./rules/guise";
import {
  asNamedBefore,
  knowledgeFrom,
  NO_KNOWLEDGE,
  type Knowledge,
  type Standing,
} from "./rules/knowledge";
import { guiseInPlay, guiseOfRow, guiseOutOfPlay, lastGuise, usualGuise } from "./whereabouts";

export { standsFor } from "./whereabouts";

/** A viewer with no right over any actor. What they may know may be stored, and shown to all. */
export const ANY_PLAYER = "anyPlayer";
export type Viewer = User | typeof ANY_PLAYER;

function viewerKind(viewer: Viewer, actor: Actor | null): Standing["viewer"] {
  if (viewer === ANY_PLAYER) return "player";
  if (viewer.isGM) return "gm";
  const system: unknown = actor?.system;
  const isLent = system instanceof ActorModel && system.isLentTo(viewer);
  return isLent || actor?.testUserPermission(viewer, "OBSERVER") ? "observer" : "player";
}

function knowledgeUnder(guise: Guise, actor: Actor | null, viewer: Viewer, name = ""): Knowledge {
  const system: unknown = actor?.system;
  const model = system instanceof ActorModel ? system : null;
  return knowledgeFrom({
    viewer: viewerKind(viewer, actor),
    sheet: { name: actor?.token?.name ?? actor?.name ?? name, portrait: actor?.img ?? "" },
    guise,
    isPlayed: actor?.hasPlayerOwner ?? false,
    hasPublicName: model?.hasPublicName ?? false,
    hasPublicNumbers: model?.hasPublicNumbers ?? false,
  });
}

/** `wasSecret` is for a text that could not name the actor, which a token elsewhere or a prototype token must not undo. */
function guiseNow(actor: Actor, wasSecret = false): Guise {
  // The players' own have nothing to hide, which spares the search.
  if (actor.hasPlayerOwner) return usualGuise(actor);
  return guiseInPlay(actor) ?? (wasSecret ? (lastGuise(actor) ?? HIDDEN) : guiseOutOfPlay(actor));
}

const isActor = (document: Doc | null): document is Actor => document?.documentName === "Actor";

function knowledgeOfName({ actor: uuid, publicName }: ActorName, viewer: Viewer): Knowledge {
  const actor = findDocument(uuid);
  if (!isActor(actor)) {
    const isGm = viewerKind(viewer, null) === "gm";
    return asNamedBefore({ ...NO_KNOWLEDGE, traits: isGm, numbers: isGm }, publicName);
  }
  const now = knowledgeUnder(guiseNow(actor, publicName === ""), actor, viewer);
  const knowsWhoItIs = actor.hasPlayerOwner || viewerKind(viewer, actor) !== "player";
  return knowsWhoItIs && now.present ? now : asNamedBefore(now, publicName);
}

/** What `viewer` may know of an actor: as it is now, as a text has named it, or as one row of the tracker. */
export function knowledgeOf(
  subject: Actor | ActorName | Combatant,
  viewer: Viewer = game.user,
): Knowledge {
  if ("publicName" in subject) return knowledgeOfName(subject, viewer);
  if (isActor(subject)) return knowledgeUnder(guiseNow(subject), subject, viewer);
  return knowledgeUnder(guiseOfRow(subject), subject.actor, viewer, subject.token?.name);
}

/** Whether players do not know that an actor is there. */
export const isUnseen = (subject: Actor | ActorName | Combatant): boolean =>
  !knowledgeOf(subject, ANY_PLAYER).present;

/** The one way to name an actor. */
export const nameOf = (actor: Actor): ActorName => ({
  actor: actor.uuid,
  publicName: knowledgeOf(actor, ANY_PLAYER).name ?? "",
});
