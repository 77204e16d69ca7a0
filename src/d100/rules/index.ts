export { damageWeapon, impalementPenalty, sunder } from "./arithmetic/damage";
export { gradeRoll, manoeuvresWon } from "./arithmetic/rolls";
export { manoeuvres } from "./manoeuvres/table";
