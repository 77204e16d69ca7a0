/* What the scripts of all actions share. */
import { refuse } from "../../../platform/core/refusal";
import { succeeds } from "../arithmetic/rolls";
import { purposePhrase, type GradedTest } from "../engine/log";
import { deductExcess, winsAgainst, type Resolution } from "../engine/resolution";
import type { Condition } from "../fighter/condition";
import type { Fighter } from "../fighter/fighter";
import type { Attempt } from "../fighter/rating";
import { conditionOf } from "../fighter/state";
import type { Weapon } from "../fighter/weapon";
import { weaponOf } from "../fighter/wielding";

export interface ActionContext {
  resolution: Resolution;
  fighter: Fighter;
  /** The action's target, or the acting fighter if the action names none. */
  target: Fighter;
}

/** The fighter's condition that the action is about. */
export const declaredCondition = ({ resolution, fighter }: ActionContext): Condition =>
  conditionOf(fighter, resolution.record.ref) ?? refuse("d100.over");

export const declaredWeapon = ({ resolution, fighter }: ActionContext): Weapon =>
  weaponOf(fighter, resolution.record.ref) ?? refuse("d100.weaponGone");

/** Rolls the acting fighter's test, at the grade that was declared. */
export function rollAction(
  { resolution, fighter }: ActionContext,
  attempts: Attempt[],
): GradedTest {
  const { action, grade } = resolution.record;
  return resolution.test(fighter, {
    id: "action",
    purpose: { key: `BM.D100.Action.${action}` },
    attempts: attempts.map((attempt) => ({ ...attempt, grade })),
  });
}

/** Whether `roll` wins outright against a fresh roll of the foe's. */
export function prevails(
  resolution: Resolution,
  roll: GradedTest,
  foe: Fighter,
  attempts: Attempt[],
): boolean {
  const opposed = resolution.test(foe, {
    id: "opposition",
    purpose: purposePhrase("opposition"),
    attempts,
  });
  deductExcess([roll, opposed]);
  const wins = winsAgainst(roll, opposed);
  if (wins && succeeds(opposed)) opposed.isBeaten = true;
  return wins;
}
