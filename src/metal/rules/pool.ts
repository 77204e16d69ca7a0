import { checkChoice, checkList, checkWhole, half, sum } from "../../platform/core/numbers";
import { refuse } from "../../platform/core/refusal";

export const MAX_DICE = 200;
export const MAX_ASPECTS = 3;
export const ASPECT_COST = 3;
export const ASPECT_USES = ["boost", "flaw", "reroll"] as const;

export type AspectUse = (typeof ASPECT_USES)[number];

export interface ActiveAspect {
  score: number;
  use: AspectUse;
}

export interface PoolInput {
  skill: number;
  aspects?: readonly ActiveAspect[];
  modifier?: number;
  bonus?: number;
}

export interface Pool {
  pool: number;
  effortCost: number;
  rerolls: number;
}

export function checkDice(field: string, count: number): number {
  return checkWhole(field, count) > MAX_DICE
    ? refuse("tooManyDice", { count, max: MAX_DICE })
    : count;
}

/** The Effort that a test's aspects cost. Flaws are free, and so is the first of the others. */
export const aspectsCost = (aspects: readonly ActiveAspect[]): number =>
  Math.max(0, aspects.filter((aspect) => aspect.use !== "flaw").length - 1) * ASPECT_COST;

export function buildPool({ skill, aspects = [], modifier = 0, bonus = 0 }: PoolInput): Pool {
  if (checkList("aspects", aspects).length > MAX_ASPECTS) refuse("fourthAspect");
  for (const aspect of aspects) {
    checkWhole("score", aspect?.score, 1, 5);
    checkChoice("use", aspect.use, ASPECT_USES);
  }
  const scores = (use: AspectUse): number =>
    sum(aspects.filter((a) => a.use === use).map((a) => a.score));
  const dice =
    checkWhole("skill", skill) +
    checkWhole("modifier", modifier, -Infinity) +
    checkWhole("bonus", bonus);
  const pool = checkDice("pool", Math.max(0, dice + scores("boost") - scores("flaw")));
  return { pool, effortCost: aspectsCost(aspects), rerolls: scores("reroll") };
}

/** Dice given up for an automatic success, by threshold. */
export const AUTOMATIC_COST: Readonly<Record<number, number>> = { 6: 3, 9: 5, 12: 7 };

export function automaticSuccess(input: { pool: number; threshold: number }): {
  possible: boolean;
  qualities: number;
} {
  const left =
    checkDice("pool", input.pool) -
    (AUTOMATIC_COST[checkWhole("threshold", input.threshold, 1)] ?? Infinity);
  return { possible: left >= 0, qualities: Math.max(0, left) };
}

export function cooperationBonus({
  skill,
  helperPools,
}: {
  skill: number;
  helperPools: readonly number[];
}): number {
  checkWhole("skill", skill);
  const pools = checkList("helperPools", helperPools).filter(
    (pool) => checkDice("helperPools", pool) > 0,
  );
  return sum(pools.sort((a, b) => b - a).map((pool, index) => (index < skill ? half(pool) : 1)));
}

export const preparationBonus = (pool: number): number => half(pool);
