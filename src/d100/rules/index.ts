import { publicRule } from "../../platform/core/public";
import * as damage from "./arithmetic/damage";
import * as rolls from "./arithmetic/rolls";

export { manoeuvres } from "./manoeuvres/table";

export const damageWeapon = publicRule(damage.damageWeapon);
export const impalementPenalty = publicRule(damage.impalementPenalty);
export const sunder = publicRule(damage.sunder);
export const gradeRoll = publicRule(rolls.gradeRoll);
export const manoeuvresWon = publicRule(rolls.manoeuvresWon);
