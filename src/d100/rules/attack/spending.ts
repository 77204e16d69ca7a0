/*
 * What an attack uses up, however it ends. This is stored when the attack is declared, so that a second attack cannot
 * use it while the first card waits. If a card's record is not marked `SPENT`, Apply spends it.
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

/**
 * Uses up the foe's surprise, the weapon's ward and the missile. A bow must then be reloaded, and a thrown weapon is on
 * the ground.
 */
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
  // Drop these log lines: `settleMissile` logs the missile's final state.
  changes.entries.length = logged;
}

/**
 * Updates a spent missile with the exchange's outcome: Rapid Reload shortens the reload, and a weapon may have lodged.
 */
export function settleMissile(exchange: Exchange): void {
  const { resolution, attacker } = exchange;
  const { fighter, weapon } = attacker;
  const [lodged] = conditionsOf(fighter, "lodged").filter((tie) => tie.weapon === weapon.id);
  const tasks = conditionsOf(fighter, "reloading", "dropped");
  for (const task of tasks.filter((each) => each.weapon === weapon.id)) {
    if (task.kind === "reloading") task.actionsLeft -= picksOf(exchange, "rapidReload").length;
    // A weapon that is lodged in its victim cannot be picked up.
    const isOver = task.kind === "dropped" ? lodged !== undefined : task.actionsLeft < 1;
    if (isOver) resolution.endSilently(fighter, [task]);
    else resolution.logCondition(fighter, task);
  }
}
