import { sum } from "../../platform/core/numbers";

export const COUNTERS = ["fatigue", "weakness", "tension"] as const;
export type Counter = (typeof COUNTERS)[number];

/** The threshold of each line of a counter. A counter's `lines` gives the number of boxes on each, which may be 0. */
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

/** The boxes left ticked once a full counter's last line is cleared. A counter that is not full is unchanged. */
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
