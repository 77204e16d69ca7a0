import type { Side } from "../core/sides";

/**
 * The side that an actor takes unless the GM says otherwise: the party's if a player owns it or its token is friendly,
 * the foes' if its token is hostile. With no token, its prototype token decides.
 */
export function usualSide(actor: Actor, token: TokenDocument | null = actor.token): Side {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const { disposition } = token ?? actor.prototypeToken;
  if (actor.hasPlayerOwner || disposition === FRIENDLY) return "party";
  return disposition === HOSTILE ? "foes" : "neutral";
}

/** The disposition that makes `side` an actor's usual one. */
export function dispositionOf(side: Side): number {
  const { FRIENDLY, HOSTILE, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  return { party: FRIENDLY, foes: HOSTILE, neutral: NEUTRAL }[side];
}

/** Whether the token's disposition is secret, which keeps its side from those who cannot read its sheet. */
export function hidesSide(actor: Actor, token: TokenDocument | null): boolean {
  const isSecret = (token ?? actor.prototypeToken).disposition === CONST.TOKEN_DISPOSITIONS.SECRET;
  return isSecret && !actor.hasPlayerOwner && !actor.testUserPermission(game.user, "OBSERVER");
}

export const areOpposed = (one: Side, other: Side): boolean =>
  one !== other && one !== "neutral" && other !== "neutral";
