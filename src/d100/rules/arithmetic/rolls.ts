import { checkChoice, checkWhole, clamp } from "../../../platform/core/numbers";

/** The levels of success, from worst to best. */
export const LEVELS = ["fumble", "failure", "success", "critical"] as const;
export type Level = (typeof LEVELS)[number];

/** The grades of difficulty, from easiest to hardest. */
export const GRADES = ["veryEasy", "easy", "standard", "hard", "formidable", "herculean"] as const;
export type Grade = (typeof GRADES)[number];

/** The share of a skill that each grade leaves. In thirtieths, so that two thirds of a skill is exact before it is rounded. */
const THIRTIETHS: Record<Grade, number> = {
  veryEasy: 60,
  easy: 45,
  standard: 30,
  hard: 20,
  formidable: 15,
  herculean: 6,
};

export interface RollResult {
  target: number;
  roll: number;
  level: Level;
}

export const succeeds = ({ level }: { level: Level }): boolean =>
  level === "success" || level === "critical";

/**
 * The grade of a roll. Penalties do not add up: the worst applies, and is then moved `steps` harder, or easier if
 * negative.
 */
export function combineGrades(grades: readonly Grade[], steps = 0): Grade {
  const worst = Math.max(...grades.map((grade) => GRADES.indexOf(grade)));
  return GRADES[clamp(worst + steps, 0, GRADES.length - 1)] ?? "standard";
}

/** A skill at a grade. `tenth` makes Herculean a tenth of the skill rather than a fifth. */
export function gradedSkill(skill: number, grade: Grade, tenth = false): number {
  const thirtieths = tenth && grade === "herculean" ? 3 : THIRTIETHS[grade];
  return Math.ceil((skill * thirtieths) / 30);
}

export function levelOf(target: number, roll: number): Level {
  if (roll >= (target > 100 ? 100 : 99)) return "fumble";
  if (roll >= 96) return "failure";
  if (roll <= Math.ceil(target / 10)) return "critical";
  return roll <= Math.max(target, 5) ? "success" : "failure";
}

/** What everyone in a contest loses: the best skill's excess over 100. */
export const excessOf = (...targets: number[]): number => Math.max(100, ...targets) - 100;

/** A roll graded again, with `excess` taken off its skill. */
export function lessExcess({ target, roll }: RollResult, excess: number): RollResult {
  const lowered = Math.max(0, target - excess);
  return { target: lowered, roll, level: levelOf(lowered, roll) };
}

/** Swaps the tens and the units of a d100. 100 is read as 00, and 5 as 05. */
export function swapDigits(roll: number): number {
  const swapped = (roll % 10) * 10 + (Math.floor(roll / 10) % 10);
  return swapped === 0 ? 100 : swapped;
}

export function gradeRoll(input: {
  skill: number;
  grade?: Grade;
  roll: number;
  tenth?: boolean;
}): RollResult {
  const grade = checkChoice("grade", input.grade ?? "standard", GRADES);
  const target = gradedSkill(checkWhole("skill", input.skill), grade, input.tenth);
  const roll = checkWhole("roll", input.roll, 1, 100);
  return { target, roll, level: levelOf(target, roll) };
}

const levelIndex = (level: Level): number => LEVELS.indexOf(level);

/** Whether `a` wins an opposed roll outright: by the better level, then by the higher die. */
export function beats(a: RollResult, b: RollResult): boolean {
  if (!succeeds(a)) return false;
  if (a.level === b.level) return a.roll > b.roll;
  return levelIndex(a.level) > levelIndex(b.level);
}

export type Role = "attacker" | "defender";

export function manoeuvresWon(input: { attack: Level; defence: Level }): {
  side: Role | null;
  count: number;
} {
  const attack = checkChoice("attack", input.attack, LEVELS);
  const defence = checkChoice("defence", input.defence, LEVELS);
  const gap = levelIndex(attack) - levelIndex(defence);
  const better = gap > 0 ? attack : defence;
  if (gap === 0 || !succeeds({ level: better })) return { side: null, count: 0 };
  return { side: gap > 0 ? "attacker" : "defender", count: Math.abs(gap) };
}
