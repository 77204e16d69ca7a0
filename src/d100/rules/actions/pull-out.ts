/* Pulling a weapon out of a wound. */
import { half } from "../../../platform/core/numbers";
import { refuse } from "../../../platform/core/refusal";
import { parseFormula } from "../arithmetic/formula";
import { succeeds } from "../arithmetic/rolls";
import { damageDiceName } from "../attack/damage-roll";
import { loseHitPoints, sufferWound } from "../attack/wounds";
import { linePhrase, type GradedTest } from "../engine/log";
import { DECLINE, optionLabel } from "../engine/pending";
import { locationOf } from "../fighter/body";
import type { Condition, ConditionOf } from "../fighter/condition";
import type { Fighter } from "../fighter/fighter";
import type { Attempt } from "../fighter/rating";
import { whyCannotDefend } from "../fighter/restrictions";
import { areEngaged, conditionOf, conditionsOf, isMissileInWound, isOut } from "../fighter/state";
import { isStowed } from "../fighter/weapon";
import { weaponOf } from "../fighter/wielding";
import { prevails, rollAction, type ActionContext } from "./context";

/** The id under which the GM can adjust the damage of pulling the weapon out. */
export const PULL_DAMAGE = "damage";

const BRAWN: Attempt = { skill: "brawn" };

/** The impalement that the action names, or else the target's first. */
export function declaredImpalement({ resolution, target }: ActionContext): ConditionOf<"impaled"> {
  const { ref } = resolution.record;
  const impaled = conditionsOf(target, "impaled").find(({ id }) => ref === "" || id === ref);
  return impaled ?? refuse("d100.notImpaled", { name: target.name });
}

/** In a fight, a weapon left in a foe who is still standing can be reached only by engaging that foe. */
export const isOutOfReach = (owner: Fighter, victim: Fighter): boolean =>
  !isOut(victim) && !areEngaged(owner, victim);

/** Whether the roll frees the weapon. A victim who is not the one pulling may resist. */
function comesOut(
  { resolution, fighter, target: victim }: ActionContext,
  roll: GradedTest,
): boolean {
  if (!succeeds(roll)) return false;
  if (victim === fighter) return true;
  const reaction = resolution.choose(victim, {
    id: "resist",
    question: linePhrase("reacts", { name: victim.name }),
    options: [
      {
        value: "resist",
        label: optionLabel("resist"),
        restriction: whyCannotDefend(victim),
        chance: resolution.chance(victim, BRAWN),
      },
      { value: DECLINE, label: optionLabel("allow") },
    ],
  });
  return reaction !== "resist" || prevails(resolution, roll, victim, [BRAWN]);
}

function freeWeapon(
  { resolution, fighter, target: victim }: ActionContext,
  impaled: Condition,
): void {
  const owner = resolution.find(impaled.other);
  const lodged = owner && conditionOf(owner, impaled.id);
  resolution.endConditions(victim, [impaled]);
  if (!owner || !lodged || owner === fighter) return;
  // Nobody holds a weapon that was thrown, or let go of.
  const weapon = weaponOf(owner, lodged.weapon);
  if (weapon && isStowed(weapon)) resolution.dropWeapon(owner, weapon);
}

export function pullOut(context: ActionContext): void {
  const { resolution, fighter, target: victim } = context;
  const impaled = declaredImpalement(context);
  const roll = rollAction(context, [BRAWN]);
  if (!comesOut(context, roll)) {
    // The next try waits for the next turn.
    const ownEnd = conditionOf(fighter, impaled.id);
    if (ownEnd) ownEnd.since = resolution.turn;
    resolution.log(isMissileInWound(impaled) ? "missileStuck" : "stuck", { weapon: impaled.name });
    return;
  }
  freeWeapon(context, impaled);

  const { dice, bonus } = parseFormula(impaled.damage);
  const name = damageDiceName(resolution, fighter, { id: "pull", victim });
  const rolled = Math.max(0, resolution.roll(name, dice) + bonus);
  const damage = resolution.adjustableDamage(PULL_DAMAGE, impaled.barbed ? rolled : half(rolled));
  resolution.log(impaled.barbed ? "torn" : "pulled", { rolled, damage }, { mark: "damage" });
  const location = locationOf(victim, impaled.location) ?? refuse("d100.over");
  const injury = { id: "pull", victim, location, damage };
  loseHitPoints(resolution, injury);
  sufferWound(resolution, injury, { against: roll });
}
