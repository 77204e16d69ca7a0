import { checkList, checkWhole, half, sum } from "../../platform/core/numbers";
import { refuse } from "../../platform/core/refusal";
import { checkDice } from "./pool";

export const FACILITY_BONUS = 2;

export interface TestInput {
  dice: readonly number[];
  bloodDice?: readonly number[];
  risks?: number;
  facilities?: number;
  threshold: number;
}

export interface Outcome {
  success: boolean;
  qualities: number;
}

export interface TestResult extends Outcome {
  total: number;
  critical: boolean;
}

export const isEven = (face: number): boolean => face % 2 === 0;

export function checkFaces(field: string, faces: readonly number[]): readonly number[] {
  for (const face of checkList(field, faces)) checkWhole(field, face, 1, 6);
  return faces;
}

export function resolveTest({
  dice,
  bloodDice = [],
  risks = 0,
  facilities = 0,
  threshold,
}: TestInput): TestResult {
  const faces = [...checkFaces("dice", dice), ...checkFaces("bloodDice", bloodDice)];
  if (!faces.length) refuse("emptyPool");
  checkDice("pool", faces.length + checkWhole("risks", risks));
  checkWhole("threshold", threshold, 1);
  if (checkWhole("facilities", facilities) > 0 && sum(faces) >= threshold) refuse("alreadyPassed");
  if (facilities > faces.filter(isEven).length) refuse("tooFewEvenDice");
  return judgeTest({ dice, bloodDice, risks, facilities, threshold });
}

/** Like `resolveTest`, but does not check its input. A forecast calls it a million times, so it builds no list. */
export function judgeTest(test: Required<TestInput>): TestResult {
  const { dice, bloodDice, risks, facilities, threshold } = test;
  let total = facilities * FACILITY_BONUS;
  let ones = 0;
  let qualities = facilities ? -facilities : risks;
  for (const face of dice) {
    total += face;
    ones += Number(face === 1);
    qualities += Number(isEven(face));
  }
  for (const face of bloodDice) {
    total += face;
    ones += Number(face === 1);
    qualities += 1;
  }
  const success = total >= threshold;
  const critical = !success && ones > (dice.length + bloodDice.length) / 2;
  return { total, success, critical, qualities: success ? qualities : 0 };
}

/** The fewest facilities that turn a failure into a success, or null if the even dice are too few. */
export function facilitiesNeeded(faces: readonly number[], threshold: number): number | null {
  const needed = Math.max(0, half(threshold - sum(faces)));
  return needed <= faces.filter(isEven).length ? needed : null;
}
