/*
 * What an attack uses up, however it ends. That is stored as soon as it is declared, so that nobody has it again while
 * its card waits. A card that does not say so yet spends it on Apply.
 */
import type { FighterChanges } from "../engine/fighter-changes";
import { answerIn, type ActionRecord, type Answer } from "../engine/record";
import { conditionsOf } from "../fighter/state";
import { endWard } from "../fighter/warding";
import { hasTrait } from "../fighter/weapon";
import type { Strike } from "./circumstances";
import { picksOf, type Exchange } from "./exchange";

export const SPENT: Answer = { id: "spent", value: "yes" };

export const isSpent = (record: ActionRecord): boolean => answerIn(record, SPENT.id) !== undefined;

/** The foe's surprise, the weapon's ward, and the missile: a shot leaves its weapon to reload, a throw on the ground. */
export function spendStrike(changes: FighterChanges, { fighter, foe, weapon }: Strike): void {
  for (const surprise of conditionsOf(foe, "surprised")) surprise.attacksSuffered += 1;
  endWard(fighter, weapon.id);
  if (!hasTrait(weapon, "ranged")) return;
  const logged = changes.entries.length;
  if (weapon.load > 0) {
    const { id, name, load: actionsLeft } = weapon;
    changes.addCondition(fighter, { kind: "reloading", weapon: id, name, actionsLeft });
  }
  if (hasTrait(weapon, "thrown")) changes.dropWeapon(fighter, weapon);
  // `settleMissile` says what is left of it.
  changes.entries.length = logged;
}

/** What the exchange has changed for a missile that is already spent. */
export function settleMissile(exchange: Exchange): void {
  const { resolution, attacker } = exchange;
  const { fighter, weapon } = attacker;
  const [lodged] = conditionsOf(fighter, "lodged").filter((tie) => tie.weapon === weapon.id);
  const tasks = conditionsOf(fighter, "reloading", "dropped");
  for (const task of tasks.filter((each) => each.weapon === weapon.id)) {
    if (task.kind === "reloading") task.actionsLeft -= picksOf(exchange, "rapidReload").length;
    // One that is lodged in its victim is not there to pick up.
    const isOver = task.kind === "dropped" ? lodged !== undefined : task.actionsLeft < 1;
    if (isOver) resolution.endSilently(fighter, [task]);
    else resolution.logCondition(fighter, task);
  }
}
