/* What a fighter's state forbids. Each function gives the reason, or nothing if it is allowed. */
import type { Fighter } from "./fighter";
import { isLeg, isVital, type HitLocation } from "./location";
import { conditionsOf, hasCondition, hasConditionAt, isDisabled, isOut } from "./state";

/** Why something is not allowed: a code under `BM.Error.d100`. The GM can overrule any of them. */
export type Restriction =
  // The fighter's state
  | "out"
  | "senseless"
  | "winded"
  | "surprised"
  | "noAttack"
  | "legDisabled"
  | "gripped"
  | "noPoints"
  | "hasActed"
  | "prone"
  | "engaged"
  // The weapon's
  | "broken"
  | "dropped"
  | "pinned"
  | "lodged"
  | "stowed"
  | "inHand"
  | "handsFull"
  | "outOfRange"
  | "cannotWard"
  | "armDisabled"
  | "reloading"
  | "shieldsOnly"
  | "tooLong"
  // A follow-up
  | "nextTurn"
  | "sameLimb"
  | "outOfReach"
  | "nothingToTreat"
  // A manoeuvre
  | "offensive"
  | "defensive"
  | "repeated"
  | `needs.${string}`;

const stunnedLocations = (fighter: Fighter): HitLocation[] =>
  fighter.locations.filter((location) => hasConditionAt(fighter, location, "stunned"));

function whyHelpless(fighter: Fighter): Restriction | undefined {
  if (isOut(fighter)) return "out";
  return stunnedLocations(fighter).some(({ part }) => part === "head") ? "senseless" : undefined;
}

export function whyCannotDefend(fighter: Fighter): Restriction | undefined {
  const isOffGuard = hasCondition(fighter, "surprised") && !fighter.hasHadTurn;
  return whyHelpless(fighter) ?? (isOffGuard ? "surprised" : undefined);
}

export function whyCannotAct(fighter: Fighter): Restriction | undefined {
  const isWinded = stunnedLocations(fighter).some(isVital);
  return whyHelpless(fighter) ?? (isWinded ? "winded" : undefined);
}

export function whyCannotAttack(fighter: Fighter): Restriction | undefined {
  const [ban] = conditionsOf(fighter, "surprised", "noAttack");
  return whyCannotAct(fighter) ?? ban?.kind;
}

export function whyCannotStep(fighter: Fighter): Restriction | undefined {
  const legs = fighter.locations.filter(isLeg);
  return legs.some((leg) => isDisabled(fighter, leg)) ? "legDisabled" : undefined;
}

export const whyCannotChangeRange = (fighter: Fighter): Restriction | undefined =>
  hasCondition(fighter, "gripped") ? "gripped" : whyCannotStep(fighter);

export const whyCannotPay = (fighter: Fighter): Restriction | undefined =>
  fighter.actionPointsLeft < 1 ? "noPoints" : undefined;
