/**
 * Whose side an actor takes: the party's if a player owns it or its token is friendly, the foes' if its token is hostile.
 * `token` tells which is meant for a linked actor, which otherwise goes by its prototype token.
 */
export function sideOf(
  actor: Actor,
  token: TokenDocument | null = actor.token,
): "party" | "foes" | "neutral" {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const { disposition } = token ?? actor.prototypeToken;
  if (actor.hasPlayerOwner || disposition === FRIENDLY) return "party";
  return disposition === HOSTILE ? "foes" : "neutral";
}

/** Whether both are with the party, or neither is. */
export const areOnSameSide = (one: Actor, other: Actor): boolean =>
  (sideOf(one) === "party") === (sideOf(other) === "party");
