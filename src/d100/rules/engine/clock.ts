/* What time does to conditions. */
import type { Condition, ConditionKind } from "../fighter/condition";
import { fatigueName, type Fighter } from "../fighter/fighter";
import {
  conditionsOf,
  describeCondition,
  hasCondition,
  isDead,
  ROUND_SECONDS,
  timeLeft,
} from "../fighter/state";
import type { FighterChanges } from "./fighter-changes";

function logTimeLeft(changes: FighterChanges, fighter: Fighter, condition: Condition): void {
  changes.log(
    "lasts",
    { name: fighter.name, effect: describeCondition(fighter, condition) },
    { about: fighter.id, detail: timeLeft(condition, changes.world.now) },
  );
}

/** Counts down a fighter's conditions at the end of its own turn, which is `changes.turn`. */
export function endTurn(changes: FighterChanges, fighter: Fighter): void {
  changes.disengageIfOut(fighter);
  const counted = fighter.conditions.filter(
    ({ turns, since }) => turns > 0 && since !== changes.turn,
  );
  for (const condition of counted) {
    condition.turns -= 1;
    if (condition.turns > 0) logTimeLeft(changes, fighter, condition);
    else changes.endConditions(fighter, [condition]);
  }
}

/** Ends what has run out by the world's time. When that is the time left to live, the fighter dies. */
export function expire(changes: FighterChanges, fighter: Fighter): void {
  const over = fighter.conditions.filter(
    ({ until }) => until !== null && until <= changes.world.now,
  );
  if (isDead(fighter)) {
    changes.endSilently(fighter, over);
  } else if (over.some(({ kind }) => kind === "dying")) {
    changes.endSilently(fighter, over);
    changes.addCondition(fighter, { kind: "dead" });
  } else {
    changes.endConditions(fighter, over);
  }
}

export function endRound(changes: FighterChanges, fighter: Fighter): void {
  changes.disengageIfOut(fighter);
  if (isDead(fighter)) return;
  changes.endConditions(fighter, conditionsOf(fighter, "surprised", "silenced", "flurry"));
  for (const condition of conditionsOf(fighter, "dying", "unconscious")) {
    if (condition.until === null) continue;
    condition.until -= ROUND_SECONDS;
    if (condition.until > changes.world.now) logTimeLeft(changes, fighter, condition);
  }
  expire(changes, fighter);
}

export const isBleeding = (fighter: Fighter): boolean =>
  hasCondition(fighter, "bleeding") && !isDead(fighter);

export function loseBlood(changes: FighterChanges, fighter: Fighter, levels: number): void {
  fighter.bledLevels = Math.min(fighter.bledLevels, fighter.fatigue) + levels;
  fighter.fatigue += levels;
  changes.log("bleeds", { name: fighter.name, fatigue: fatigueName(fighter.fatigue) });
}

export function startRound(changes: FighterChanges, fighter: Fighter): void {
  if (isBleeding(fighter)) loseBlood(changes, fighter, 1);
}

/** The conditions that end with the fight. */
const OF_THE_FIGHT: ConditionKind[] = [
  "engaged",
  "close",
  "surprised",
  "silenced",
  "surrendered",
  "taken",
  "reloading",
];

export function leaveFight(changes: FighterChanges, fighter: Fighter): void {
  const over = fighter.conditions.filter(
    ({ kind, turns }) => turns > 0 || OF_THE_FIGHT.includes(kind),
  );
  changes.endSilently(fighter, over);
}

/**
 * Turns a duration in turns into as many rounds of world time. It is for a fighter outside a combat, who has no turns.
 */
export function timeTurnsByTheClock(fighter: Fighter, now: number): void {
  for (const condition of fighter.conditions) {
    if (condition.turns > 0) condition.until ??= now + condition.turns * ROUND_SECONDS;
  }
}
