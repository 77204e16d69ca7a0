export const RANGE_BANDS = ["close", "effective", "long"] as const;
export type RangeBand = (typeof RANGE_BANDS)[number];

/** The band of a distance, by ranges as printed: `15/100/200`. Null unless there are three of them, in order. */
export function bandAt(ranges: string, metres: number): RangeBand | "beyond" | null {
  // A thrown weapon may print a dash for a band that it lacks.
  const printed = ranges.match(/\d+(?:[.,]\d+)?|(?<=^|\/)\s*[-–—]\s*(?=\/)/g) ?? [];
  const limits = printed.map((limit) => Number(limit.replace(",", ".")) || 0);
  const isInOrder = limits.every((limit, at) => limit >= (limits[at - 1] ?? 0));
  if (limits.length !== RANGE_BANDS.length || !isInOrder) return null;
  return RANGE_BANDS[limits.findIndex((limit) => metres <= limit)] ?? "beyond";
}
