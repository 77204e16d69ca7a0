/* Asks the rule of secrets about this world's actors. */
import type { ActorName } from "../core/names";
import { findDocument, type Doc } from "../foundry/adapter";
import { activeScene } from "../foundry/scenes";
import { unknownNames } from "../foundry/settings";
import { knowledgeFrom, NO_KNOWLEDGE, type Knowledge, type Standing } from "./rules/knowledge";

/** A viewer with no right over any actor. What they may know may be stored, and shown to all. */
export const ANY_PLAYER = "anyPlayer";
export type Viewer = User | typeof ANY_PLAYER;

/** Where an actor stands. */
interface Whereabouts {
  /** The token that players know it by: one that they see, if it has several. */
  token: TokenDocument | null;
  isHidden: boolean;
}

export function standsFor({ actorId, tokenId, token }: Combatant, actor: Actor): boolean {
  return actor.token
    ? tokenId === actor.token.id && token?.parent === actor.token.parent
    : actorId === actor.id && token?.actorLink !== false;
}

const linkedTokens = (actor: Actor, scene: Scene | undefined): TokenDocument[] =>
  scene?.tokens.filter(({ actorId, actorLink }) => actorLink && actorId === actor.id) ?? [];

const whereRowIs = ({ token, hidden }: Combatant): Whereabouts => ({
  token,
  isHidden: hidden || Boolean(token?.hidden),
});

const whereTokenIs = (token: TokenDocument): Whereabouts => ({ token, isHidden: token.hidden });

const mostVisible = (places: Whereabouts[]): Whereabouts | undefined =>
  places.find(({ isHidden }) => !isHidden) ?? places[0];

/** Where an actor stands on the active scene, or else in a combat. Not on the scene in view: every tab must agree. */
function placeInPlay(actor: Actor): Whereabouts | undefined {
  const rows = game.combats.contents.flatMap((combat) =>
    combat.combatants.filter((combatant) => standsFor(combatant, actor)),
  );
  const tokens = actor.token ? [actor.token] : linkedTokens(actor, activeScene());
  const places = tokens.map((token) => ({
    token,
    isHidden: token.hidden || rows.some((row) => row.hidden && row.token === token),
  }));
  return mostVisible(places) ?? mostVisible(rows.map(whereRowIs));
}

function placeElsewhere(actor: Actor): Whereabouts {
  const tokens = game.scenes.contents.flatMap((scene) => linkedTokens(actor, scene));
  return mostVisible(tokens.map(whereTokenIs)) ?? { token: null, isHidden: false };
}

function viewerKind(viewer: Viewer, actor: Actor | null): Standing["viewer"] {
  if (viewer === ANY_PLAYER) return "player";
  if (viewer.isGM) return "gm";
  return actor?.testUserPermission(viewer, "OBSERVER") ? "observer" : "player";
}

function keepsItsName({
  displayName,
  disposition,
}: TokenDocument | Actor["prototypeToken"]): boolean {
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const isShown = displayName === HOVER || displayName === ALWAYS;
  return unknownNames.get() && (!isShown || disposition === CONST.TOKEN_DISPOSITIONS.SECRET);
}

/** Whether an actor's model lets every player know its numbers. */
const hasPublicNumbers = (system: unknown): boolean =>
  system instanceof Object && "hasPublicNumbers" in system && system.hasPublicNumbers === true;

function knowledgeAt(place: Whereabouts, actor: Actor | null, viewer: Viewer): Knowledge {
  const token = place.token ?? actor?.prototypeToken;
  const sheet = {
    name: actor?.token?.name ?? actor?.name ?? token?.name ?? "",
    portrait: actor?.img ?? "",
  };
  return knowledgeFrom({
    viewer: viewerKind(viewer, actor),
    sheet,
    token: { name: token?.name || sheet.name, portrait: token?.texture.src ?? sheet.portrait },
    isPlayed: actor?.hasPlayerOwner ?? false,
    isHidden: place.isHidden,
    isNameless: token !== undefined && keepsItsName(token),
    hasPublicNumbers: hasPublicNumbers(actor?.system),
  });
}

function knowledgeOfActor(actor: Actor, viewer: Viewer, wasSecret = false): Knowledge {
  // The players' own have nothing to hide, which spares the search.
  if (actor.hasPlayerOwner) return knowledgeAt({ token: null, isHidden: false }, actor, viewer);
  // A secret does not come out because its token has been deleted.
  const place =
    placeInPlay(actor) ?? (wasSecret ? { token: null, isHidden: true } : placeElsewhere(actor));
  return knowledgeAt(place, actor, viewer);
}

const isActor = (document: Doc | null): document is Actor => document?.documentName === "Actor";

function knowledgeOfName({ actor: uuid, publicName }: ActorName, viewer: Viewer): Knowledge {
  const actor = findDocument(uuid);
  const isGm = viewerKind(viewer, null) === "gm";
  const now = isActor(actor)
    ? knowledgeOfActor(actor, viewer, publicName === "")
    : { ...NO_KNOWLEDGE, traits: isGm, numbers: isGm };
  // What players once read is not taken back.
  return publicName ? { ...now, present: true, name: now.name ?? publicName } : now;
}

/** What `viewer` may know of an actor: as it is now, as a text has named it, or as one row of the tracker. */
export function knowledgeOf(
  subject: Actor | ActorName | Combatant,
  viewer: Viewer = game.user,
): Knowledge {
  if ("publicName" in subject) return knowledgeOfName(subject, viewer);
  if (isActor(subject)) return knowledgeOfActor(subject, viewer);
  return knowledgeAt(whereRowIs(subject), subject.actor, viewer);
}

/** Whether players do not know that an actor is there. */
export const isUnseen = (subject: Actor | ActorName | Combatant): boolean =>
  !knowledgeOf(subject, ANY_PLAYER).present;

/** The one way to name an actor. */
export const nameOf = (actor: Actor): ActorName => ({
  actor: actor.uuid,
  publicName: knowledgeOf(actor, ANY_PLAYER).name ?? "",
});
