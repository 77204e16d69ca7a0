import { sum } from "../../platform/core/numbers";

export const COUNTERS = ["fatigue", "weakness", "tension"] as const;
export type Counter = (typeof COUNTERS)[number];

/** A counter's lines are its number of boxes at each of these thresholds; a line may have none. */
export const THRESHOLDS = [6, 9, 12, 15] as const;
export const SIMPLE_THRESHOLD = 6;
export const DEFAULT_LINES: readonly number[] = [0, 11, 9, 5];
export const EFFORT_PER_BOX = 6;

/** The number of boxes up to the end of each line. */
export const lineEnds = (lines: readonly number[]): number[] =>
  lines.map((_, at) => sum(lines.slice(0, at + 1)));

export function counterThreshold(lines: readonly number[], ticked: number): number {
  if (ticked <= 0) return SIMPLE_THRESHOLD;
  let left = Math.min(ticked, sum(lines));
  for (const [at, boxes] of lines.entries()) {
    left -= boxes;
    if (left <= 0) return THRESHOLDS[at] ?? SIMPLE_THRESHOLD;
  }
  return SIMPLE_THRESHOLD;
}

/** What is left ticked of a full counter once its last line is cleared. */
export function withLastLineCleared(lines: readonly number[], ticked: number): number {
  const size = sum(lines);
  return ticked < size ? ticked : size - (lines.findLast((boxes) => boxes > 0) ?? 0);
}

export const startingEffort = (fatigue: number): number => Math.max(0, 10 - fatigue);

/** Takes `cost` off Effort, ticking as few Fatigue boxes as cover the rest. */
export function payEffort(effort: number, cost: number): { effort: number; boxes: number } {
  const boxes = Math.ceil(Math.max(0, cost - effort) / EFFORT_PER_BOX);
  return { effort: effort + boxes * EFFORT_PER_BOX - cost, boxes };
}
