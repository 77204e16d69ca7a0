import { publicRule } from "../../platform/core/public";
import * as damage from "./arithmetic/damage";
import * as rolls from "./arithmetic/rolls";

export { manoeuvres } from "./manoeuvres/table";

export const damageWeapon: typeof damage.damageWeapon = publicRule(damage.damageWeapon);
export const impalementPenalty: typeof damage.impalementPenalty = publicRule(
  damage.impalementPenalty,
);
export const sunder: typeof damage.sunder = publicRule(damage.sunder);
export const gradeRoll: typeof rolls.gradeRoll = publicRule(rolls.gradeRoll);
export const manoeuvresWon: typeof rolls.manoeuvresWon = publicRule(rolls.manoeuvresWon);
