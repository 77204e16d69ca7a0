/* What a fighter's conditions, wounds and fatigue add up to. */
import { half } from "../../../platform/core/numbers";
import type { Phrase } from "../../../platform/core/refusal";
import { isSundered, locationOf, woundAt } from "./body";
import {
  nameInCondition,
  newCondition,
  type Condition,
  type ConditionDetails,
  type ConditionKind,
  type ConditionOf,
} from "./condition";
import { FATIGUE_FAINTS, FATIGUE_KILLS, fatigueName, type Fighter } from "./fighter";
import { locationName, type HitLocation } from "./location";
import { amountOf } from "./stored-condition";
import { isBroken } from "./weapon";

export const ROUND_SECONDS = 5;
export const MINUTE_SECONDS = 60;
export const HOUR_SECONDS = 3600;
/** How long an attack can reopen a bandaged wound. */
export const BANDAGE_SECONDS = 24 * HOUR_SECONDS;

export function conditionsOf<Kind extends ConditionKind>(
  fighter: Fighter,
  ...kinds: Kind[]
): ConditionOf<Kind>[] {
  return fighter.conditions.filter((condition): condition is ConditionOf<Kind> =>
    kinds.some((kind) => kind === condition.kind),
  );
}

export const conditionOf = (fighter: Fighter, id: string): Condition | undefined =>
  fighter.conditions.find((condition) => condition.id === id);

export const hasCondition = (fighter: Fighter, ...kinds: ConditionKind[]): boolean =>
  conditionsOf(fighter, ...kinds).length > 0;

export const hasConditionAt = (
  fighter: Fighter,
  location: HitLocation,
  ...kinds: ConditionKind[]
): boolean =>
  conditionsOf(fighter, ...kinds).some((condition) => condition.location === location.id);

export const tiesTo = (fighter: Fighter, foe: Fighter, ...kinds: ConditionKind[]): Condition[] =>
  conditionsOf(fighter, ...kinds).filter(({ other }) => other === foe.id);

export const isClose = (fighter: Fighter, foe: Fighter): boolean =>
  tiesTo(fighter, foe, "close").length > 0;

export const areEngaged = (fighter: Fighter, foe: Fighter): boolean =>
  tiesTo(fighter, foe, "engaged", "close").length > 0;

/** The SIZ with which a fighter resists a knockback or a Bash. */
export function sizeAgainst(fighter: Fighter, push: "knockback" | "bash"): number {
  const { siz } = fighter.characteristics;
  if (!hasCondition(fighter, "braced")) return siz;
  return push === "bash" ? 2 * siz : siz + half(siz);
}

/**
 * Whether a condition still holds. It lapses once its weapon or location is gone, or the wound that caused it has
 * healed.
 */
export function stillApplies(fighter: Fighter, condition: Condition): boolean {
  if (condition.weapon && !fighter.weapons.some(({ id }) => id === condition.weapon)) return false;
  const location = locationOf(fighter, condition.location);
  if (!location) return condition.location === "";
  if (condition.kind === "dying") return woundAt(fighter, location) === "major";
  if (condition.kind === "useless") return woundAt(fighter, location) !== "minor";
  return true;
}

export const isDisabled = (fighter: Fighter, location: HitLocation): boolean =>
  woundAt(fighter, location) === "major" ||
  hasConditionAt(fighter, location, "useless", "stunned", "entangled");

export const hasMajorWound = (fighter: Fighter): boolean =>
  fighter.locations.some((location) => woundAt(fighter, location) === "major");

const isIncapacitated = (fighter: Fighter): boolean =>
  hasMajorWound(fighter) ||
  conditionsOf(fighter, "impaled").some(({ penalty }) => penalty === "incapacitated");

export const isDead = (fighter: Fighter): boolean =>
  hasCondition(fighter, "dead") || fighter.fatigue >= FATIGUE_KILLS;

export const isSenseless = (fighter: Fighter): boolean =>
  hasCondition(fighter, "dead", "unconscious") || fighter.fatigue >= FATIGUE_FAINTS;

export const isOut = (fighter: Fighter): boolean =>
  isSenseless(fighter) || isIncapacitated(fighter) || hasCondition(fighter, "surrendered");

/**
 * Makes a derived condition. Its id is empty, since it cannot be ended: it lapses with the data that it follows from.
 */
const derived = (details: ConditionDetails): Condition => newCondition("", details);

/** All that weighs on a fighter: its conditions, and those that follow from its wounds, fatigue and gear. */
export function allConditions(fighter: Fighter): Condition[] {
  if (hasCondition(fighter, "dead")) return conditionsOf(fighter, "dead");
  if (isDead(fighter)) return [derived({ kind: "dead" })];

  const all: Condition[] = [];
  if (isSenseless(fighter) && !hasCondition(fighter, "unconscious"))
    all.push(derived({ kind: "unconscious" }));
  if (isIncapacitated(fighter)) all.push(derived({ kind: "incapacitated" }));
  all.push(...fighter.conditions);
  if (fighter.fatigue > 0) all.push(derived({ kind: "fatigued", fatigue: fighter.fatigue }));
  for (const { name } of fighter.weapons.filter(isBroken))
    all.push(derived({ kind: "broken", name }));
  for (const location of fighter.locations) {
    if (isSundered(fighter, location))
      all.push(derived({ kind: "sundered", location: location.id }));
  }
  return all;
}

/** Whether a condition is an arrow or a bolt in a wound, which nobody holds. Such a condition's `name` is the bow's. */
export const isMissileInWound = ({ kind, other }: Condition): boolean =>
  kind === "impaled" && other === "";

export function describeCondition(fighter: Fighter, condition: Condition): Phrase {
  if (condition.kind === "fatigued") return fatigueName(condition.fatigue);
  const location = locationOf(fighter, condition.location);
  return {
    key: `BM.D100.Effect.${isMissileInWound(condition) ? "shot" : condition.kind}`,
    data: {
      name: nameInCondition(condition),
      amount: amountOf(condition),
      location: location ? locationName(location) : "",
    },
  };
}

export function duration(
  unit: "turns" | "rounds" | "minutes" | "hours" | "days",
  count: number,
): Phrase {
  return { key: `BM.D100.Left.${unit}.${count > 1 ? "many" : "one"}`, data: { count } };
}

/** How long a condition still lasts, if it ends by itself. */
export function timeLeft({ turns, until }: Condition, now: number): Phrase | undefined {
  if (until === null) return turns > 0 ? duration("turns", turns) : undefined;
  const seconds = Math.max(0, until - now);
  if (seconds < MINUTE_SECONDS) return duration("rounds", Math.ceil(seconds / ROUND_SECONDS));
  if (seconds > 2 * HOUR_SECONDS) return duration("hours", Math.ceil(seconds / HOUR_SECONDS));
  return duration("minutes", Math.ceil(seconds / MINUTE_SECONDS));
}
