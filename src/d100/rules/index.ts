export { damageWeapon, impalementPenalty, sunder } from "./damage";
export { manoeuvres } from "./manoeuvres";
export { gradeRoll, manoeuvresWon } from "./rolls";
