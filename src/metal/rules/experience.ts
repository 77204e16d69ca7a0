import { sum } from "../../platform/core/numbers";

export const MAX_RANK = 5;

/** The cost of raising a score to 1, 2, 3, 4 and 5. The running totals are 1, 6, 11, 21 and 41 points. */
export const DEFAULT_RANK_COSTS: readonly number[] = [1, 5, 5, 10, 20];

export interface ExperienceEntry {
  id: string;
  /** Earned if positive, spent if negative. */
  points: number;
  /** Whether negative points take back some that were earned, rather than spend them. */
  corrects: boolean;
  /** What the points were earned for, or spent on. */
  name: string;
  /** The skill that was raised, which each viewer reads in their language. */
  skill: string;
  /** The score that was reached; 0 if none was raised. */
  rank: number;
  /** World time, in seconds. */
  at: number;
}

export interface Experience {
  /** The points that the actor held before its ledger began. */
  experience: number;
  experienceLedger: readonly Pick<ExperienceEntry, "points" | "corrects">[];
}

export const isExpense = ({ points, corrects }: Experience["experienceLedger"][number]): boolean =>
  points < 0 && !corrects;

export const earnedExperience = ({ experience, experienceLedger }: Experience): number =>
  experience + sum(experienceLedger.map((entry) => (isExpense(entry) ? 0 : entry.points)));

export const experienceLeft = ({ experience, experienceLedger }: Experience): number =>
  experience + sum(experienceLedger.map(({ points }) => points));

/** The suggested cost of raising a score by one, from the value `rank`. */
export const raiseCost = (
  { rank, costFactor }: { rank: number; costFactor: number },
  costs = DEFAULT_RANK_COSTS,
): number => (costs[rank] ?? 0) * costFactor;
