import { publicRule } from "../../platform/core/public";
import * as damage from "./damage";
import * as exal from "./exal";
import * as figurant from "./figurant";
import * as odds from "./odds";
import * as pool from "./pool";
import * as test from "./test";

export const conflictDamage: typeof damage.conflictDamage = publicRule(damage.conflictDamage);
export const hitCharacter: typeof damage.hitCharacter = publicRule(damage.hitCharacter);
export const hitFigurant: typeof damage.hitFigurant = publicRule(damage.hitFigurant);
export const exalDecay: typeof exal.exalDecay = publicRule(exal.exalDecay);
export const exalOdds: typeof exal.exalOdds = publicRule(exal.exalOdds);
export const exalTest: typeof exal.exalTest = publicRule(exal.exalTest);
export const figurantProfile: typeof figurant.figurantProfile = publicRule(
  figurant.figurantProfile,
);
export const riskChart: typeof odds.riskChart = publicRule(odds.riskChart);
export const testOdds: typeof odds.testOdds = publicRule(odds.testOdds);
export const automaticSuccess: typeof pool.automaticSuccess = publicRule(pool.automaticSuccess);
export const buildPool: typeof pool.buildPool = publicRule(pool.buildPool);
export const cooperationBonus: typeof pool.cooperationBonus = publicRule(pool.cooperationBonus);
export const resolveTest: typeof test.resolveTest = publicRule(test.resolveTest);
