/* The actions that follow from a fall, a hold or an empty hand. */
import { refuse } from "../../../platform/core/refusal";
import { manoeuvreName } from "../attack/picks";
import type { Condition } from "../fighter/condition";
import type { Attempt } from "../fighter/rating";
import { whyCannotDefend } from "../fighter/restrictions";
import { conditionsOf } from "../fighter/state";
import { weaponOf, wield } from "../fighter/wielding";
import { attemptsAgainstTrip } from "../manoeuvres/use";
import {
  declaredCondition,
  declaredWeapon,
  prevails,
  rollAction,
  type ActionContext,
} from "./context";

interface Struggle {
  condition: Condition;
  /** The ties whose other ends may oppose the attempt. */
  opposedBy: Condition[];
  /** What both sides roll. */
  attempts: Attempt[];
}

/** Ends a condition: at once if no foe is fit to prevent it, else by an opposed roll. */
function struggle(context: ActionContext, { condition, opposedBy, attempts }: Struggle): void {
  const { resolution, fighter } = context;
  const foes = opposedBy.map(({ other }) => resolution.find(other));
  const foe = foes.find((each) => each !== null && !whyCannotDefend(each));
  const isFree = !foe || prevails(resolution, rollAction(context, attempts), foe, attempts);
  if (isFree) resolution.endConditions(fighter, [condition]);
  else resolution.log("fails", { name: fighter.name });
}

export function standUp(context: ActionContext): void {
  struggle(context, {
    condition: declaredCondition(context),
    opposedBy: conditionsOf(context.fighter, "engaged", "close"),
    attempts: [{ skill: "brawn" }, { skill: "athletics" }],
  });
}

export function breakFree(context: ActionContext): void {
  const hold = declaredCondition(context);
  const attempts: Attempt[] = [{ skill: "brawn" }];
  if (hold.kind !== "entangled") attempts.push({ skill: "unarmed" });
  struggle(context, { condition: hold, opposedBy: [hold], attempts });
}

/** A pull on an entangling weapon: a trip with no attack roll. */
export function tug(context: ActionContext): void {
  const { resolution } = context;
  const hold = declaredCondition(context);
  if (hold.kind !== "entangling") refuse("d100.over");
  const foe = resolution.fighter(hold.other);
  const resisted = resolution.resists(foe, {
    id: "trip",
    purpose: manoeuvreName("trip"),
    attempts: attemptsAgainstTrip(foe),
    against: hold.origin,
  });
  if (resisted) resolution.log("resists", { name: foe.name });
  else resolution.inflictOnce(foe, "prone");
}

/** One more action towards picking up or reloading a weapon. */
export function workOnWeapon(context: ActionContext): void {
  const { resolution, fighter } = context;
  const task = declaredCondition(context);
  if (task.kind !== "dropped" && task.kind !== "reloading") refuse("d100.over");
  task.actionsLeft -= 1;
  if (task.actionsLeft > 0) {
    resolution.log("toGo", { weapon: task.name, count: task.actionsLeft });
    return;
  }
  resolution.endConditions(fighter, [task]);
  const weapon = weaponOf(fighter, task.weapon);
  if (weapon && task.kind === "dropped") wield(fighter, weapon);
}

export function readyWeapon(context: ActionContext): void {
  const { resolution, fighter } = context;
  const weapon = declaredWeapon(context);
  wield(fighter, weapon);
  resolution.log("readied", { name: fighter.name, weapon: weapon.name });
}

/**
 * Braces the fighter. The condition is counted in turns so that it ends with the fight, but it lapses as the fighter's
 * next turn begins.
 */
export function brace({ resolution, fighter }: ActionContext): void {
  resolution.endSilently(fighter, conditionsOf(fighter, "braced"));
  resolution.addCondition(fighter, { kind: "braced", turns: 1 });
}
