export { conflictDamage, hitCharacter, hitFigurant } from "./damage";
export { exalDecay, exalOdds, exalTest } from "./exal";
export { figurantProfile } from "./figurant";
export { riskChart, testOdds } from "./odds";
export { automaticSuccess, buildPool, cooperationBonus } from "./pool";
export { resolveTest } from "./test";
