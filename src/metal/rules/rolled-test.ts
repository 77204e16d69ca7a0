import { sum } from "../../platform/core/numbers";
import { refuse } from "../../platform/core/refusal";
import { aspectsCost, automaticSuccess, buildPool, MAX_ASPECTS, type ActiveAspect } from "./pool";
import { facilitiesNeeded, isEven, resolveTest, type TestResult } from "./test";

export interface TestAspect extends ActiveAspect {
  id: string;
  name: string;
  /** How many of the dice that the aspect gives as a boost are blood dice. */
  blood: number;
  /** Whether the aspect's reroll has been used. */
  spent: boolean;
}

export interface Die {
  face: number;
  /** The face before a reroll, or `NOT_REROLLED`. */
  was: number;
}

/** The value of `was` for a die that has not been rerolled. Cards store it. */
export const NOT_REROLLED = 0;

export const wasRerolled = (die: Die): boolean => die.was !== NOT_REROLLED;

/** Dice that the situation gives or takes: help, a preparation, several targets. */
export interface PoolPart {
  source: string;
  dice: number;
  /** The name of the power that gives the dice. */
  label?: string | undefined;
}

/** A test with all that made it, so that it can be corrected after the roll. Its result is never stored. */
export interface RolledTest {
  base: number;
  aspects: TestAspect[];
  difficulty: number;
  parts: PoolPart[];
  risks: number;
  /** Blood dice besides those of aspects. */
  blood: number;
  threshold: number;
  automatic: boolean;
  /** The dice, in the order rolled. Blood dice come first. */
  dice: Die[];
  facilities: number;
  /** Qualities that the GM adds to a success, or takes from it. */
  grantedQualities?: number;
}

/** A test's pool, split into the dice that are risked and those that are rolled. */
export interface PoolSplit {
  pool: number;
  risks: number;
  bloodDice: number;
  rolled: number;
  threshold: number;
}

/**
 * Splits a test's pool into risked and rolled dice. If the pool has shrunk, risks are lowered so that one die is still
 * rolled.
 */
export function splitPool(test: RolledTest): PoolSplit {
  const modifier = test.difficulty + sum(test.parts.map((part) => part.dice));
  const { pool } = buildPool({ skill: test.base, aspects: test.aspects, modifier });
  const risks = test.automatic ? 0 : Math.max(0, Math.min(test.risks, pool - 1));
  const rolled = test.automatic ? 0 : pool - risks;
  const blood =
    test.blood + sum(test.aspects.map((a) => (a.use === "boost" ? Math.min(a.blood, a.score) : 0)));
  return { pool, risks, rolled, bloodDice: Math.min(blood, rolled), threshold: test.threshold };
}

const facesOf = (test: RolledTest): number[] => test.dice.map((die) => die.face);

function resultOfDice(test: RolledTest): TestResult {
  const { pool, risks, bloodDice, threshold } = splitPool(test);
  const faces = facesOf(test);
  if (!faces.length) {
    const { possible, qualities } = automaticSuccess({
      pool: test.automatic ? pool : 0,
      threshold,
    });
    return { total: 0, success: possible, critical: false, qualities };
  }
  const { facilities } = test;
  return resolveTest({
    dice: faces.slice(bloodDice),
    bloodDice: faces.slice(0, bloodDice),
    risks,
    facilities,
    threshold,
  });
}

export function resultOf(test: RolledTest): TestResult {
  const result = resultOfDice(test);
  if (!result.success || !test.grantedQualities) return result;
  return { ...result, qualities: Math.max(0, result.qualities + test.grantedQualities) };
}

/** Drops the last dice or adds `fresh` ones until the test has as many as its pool asks for. */
export function fitDice<T extends RolledTest>(test: T, fresh: readonly number[]): T {
  const all = [...test.dice, ...fresh.map((face) => ({ face, was: NOT_REROLLED }))];
  const fitted = { ...test, dice: all.slice(0, splitPool(test).rolled) };
  if (!test.facilities) return fitted;
  return { ...fitted, facilities: facilitiesNeeded(facesOf(fitted), test.threshold) ?? 0 };
}

export const missingDice = (test: RolledTest): number =>
  Math.max(0, splitPool(test).rolled - test.dice.length);

/** An automatic success that a correction has put out of reach becomes a test to roll, with no risks. */
export function withoutLostAutomatic<T extends RolledTest>(test: T): T {
  const isLost = test.automatic && !automaticSuccess(splitPool(test)).possible;
  return isLost ? { ...test, automatic: false, risks: 0 } : test;
}

/** Adds an aspect after the roll. A flaw that would be the fourth displaces the weakest boost. */
export function withAspect<T extends RolledTest>(
  test: T,
  aspect: TestAspect,
): { test: T; cost: number } {
  if (test.aspects.some(({ id }) => id === aspect.id)) refuse("aspectInUse", { name: aspect.name });
  const boosts = aspect.use === "flaw" ? test.aspects.filter(({ use }) => use === "boost") : [];
  const weakest = boosts.sort((a, b) => b.score - a.score).at(-1);
  const displaced = test.aspects.length < MAX_ASPECTS ? null : (weakest ?? refuse("fourthAspect"));
  const aspects = [...test.aspects.filter((kept) => kept !== displaced), aspect];
  return { test: { ...test, aspects }, cost: aspectsCost(aspects) - aspectsCost(test.aspects) };
}

/** Refuses a reroll of the dice at `picks` that the rules do not allow. */
export function checkReroll(test: RolledTest, aspectId: string, picks: readonly number[]): void {
  const aspect = test.aspects.find(
    ({ id, use, spent }) => id === aspectId && use === "reroll" && !spent,
  );
  if (!aspect) refuse("noReroll");
  if (test.facilities) refuse("rerollAfterFacilities");
  if (!picks.length) refuse("noDicePicked");
  if (picks.length > aspect.score)
    refuse("tooManyRerolls", { name: aspect.name, max: aspect.score });
  const rerollable = test.dice.filter((die, at) => picks.includes(at) && !wasRerolled(die));
  if (rerollable.length < picks.length) refuse("rerolledOnce");
}

export function reroll<T extends RolledTest>(
  test: T,
  aspectId: string,
  picks: readonly number[],
  faces: readonly number[],
): T {
  checkReroll(test, aspectId, picks);
  const dice = test.dice.map((die, at) => {
    const face = faces[picks.indexOf(at)];
    return face ? { face, was: die.face } : die;
  });
  return {
    ...test,
    dice,
    aspects: test.aspects.map((a) => (a.id === aspectId ? { ...a, spent: true } : a)),
  };
}

export function withFacilities<T extends RolledTest>(test: T): T {
  if (resultOf(test).success) refuse("alreadyPassed");
  return {
    ...test,
    facilities: facilitiesNeeded(facesOf(test), test.threshold) ?? refuse("tooFewEvenDice"),
  };
}

/** The positions of the dice given up as facilities: the last even ones, so blood dice go last. */
export function sacrificedDice(test: RolledTest): number[] {
  const evens = test.dice.flatMap((die, at) => (isEven(die.face) ? [at] : []));
  return evens.slice(evens.length - test.facilities);
}
