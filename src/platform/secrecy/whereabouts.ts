/* How an actor appears to players: by its tokens and its rows, or else as it last did. */
import { isSame } from "../core/data";
import { activeScene } from "../foundry/scenes";
import { defineSetting, unknownNames } from "../foundry/settings";
import { HIDDEN, mostSecret, mostVisible, type Guise } from "./rules/guise";

export function standsFor({ actorId, tokenId, token }: Combatant, actor: Actor): boolean {
  return actor.token
    ? tokenId === actor.token.id && token?.parent === actor.token.parent
    : actorId === actor.id && token?.actorLink !== false;
}

type AnyToken = TokenDocument | Actor["prototypeToken"];

function keepsItsName({ displayName, disposition }: AnyToken): boolean {
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const isShown = displayName === HOVER || displayName === ALWAYS;
  return unknownNames.get() && (!isShown || disposition === CONST.TOKEN_DISPOSITIONS.SECRET);
}

function guiseOf(token: AnyToken | undefined, actor: Actor | null): Guise {
  return {
    isHidden: false,
    name: token && keepsItsName(token) ? null : token?.name || (actor?.name ?? ""),
    portrait: token?.texture.src ?? actor?.img ?? "",
  };
}

/** How an actor appears with no token placed. */
export const usualGuise = (actor: Actor): Guise => guiseOf(actor.prototypeToken, actor);

const allRows = (): Combatant[] =>
  game.combats.contents.flatMap(({ combatants }) => combatants.contents);

/** By ids, as a row no longer finds a token that has just been deleted. */
export const rowsOfToken = ({ id, parent }: TokenDocument, rows = allRows()): Combatant[] =>
  rows.filter(({ tokenId, sceneId }) => tokenId === id && sceneId === parent?.id);

export function guiseOfToken(token: TokenDocument, actor: Actor, rows = allRows()): Guise {
  const isHidden = token.hidden || rowsOfToken(token, rows).some(({ hidden }) => hidden);
  return isHidden ? HIDDEN : guiseOf(token, actor);
}

/** Whether a row has outlived its token, or that token's scene. It then cannot tell what players saw. */
export const hasLostToken = ({ tokenId, token }: Combatant): boolean => Boolean(tokenId) && !token;

export function guiseOfRow(row: Combatant): Guise {
  const { hidden, token, actor } = row;
  if (hidden || token?.hidden || hasLostToken(row)) return HIDDEN;
  return guiseOf(token ?? actor?.prototypeToken, actor);
}

const linkedTokens = (actor: Actor, scene: Scene | undefined): TokenDocument[] =>
  scene?.tokens.filter(({ actorId, actorLink }) => actorLink && actorId === actor.id) ?? [];

/** How an actor appears on the active scene, or else in a combat. Not on the scene in view: every tab must agree. */
export function guiseInPlay(actor: Actor): Guise | undefined {
  const rows = allRows().filter((row) => standsFor(row, actor) && !hasLostToken(row));
  const tokens = actor.token ? [actor.token] : linkedTokens(actor, activeScene());
  return (
    mostVisible(tokens.map((token) => guiseOfToken(token, actor, rows))) ??
    mostVisible(rows.map(guiseOfRow))
  );
}

/** What this tab has seen leave play, until the leader has stored it. By actor's id. */
export const unsavedGuises = new Map<string, Guise>();

/** How actors appeared when their last token or row was deleted, by id, where nothing else would tell. */
export const lastGuises = defineSetting<Record<string, Guise>>(
  "lastGuises",
  {},
  {
    hidden: true,
    onChange() {
      for (const [id, guise] of unsavedGuises)
        if (isSame(guise, lastGuises.get()[id])) unsavedGuises.delete(id);
    },
  },
);

export const lastGuise = ({ id }: Actor): Guise | undefined =>
  id ? (unsavedGuises.get(id) ?? lastGuises.get()[id]) : undefined;

/** How an actor appears out of play. Nothing tells which of its tokens on other scenes players saw last. */
export function guiseOutOfPlay(actor: Actor): Guise {
  const last = lastGuise(actor);
  if (last) return last;
  const tokens = game.scenes.contents.flatMap((scene) => linkedTokens(actor, scene));
  const guises = tokens.map((token) => guiseOfToken(token, actor, []));
  return mostSecret(guises, actor.name) ?? usualGuise(actor);
}
