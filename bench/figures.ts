/** A row of the table. */
export interface Figure {
  measure: string;
  value: string;
  target?: { text: string; met: boolean };
}

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

export const ms = (time: number): string => `${time.toFixed(time < 10 ? 2 : 1)} ms`;

export const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;

export const atMost = (limit: number, value: number, unit = ""): Figure["target"] => ({
  text: limit ? `at most ${limit}${unit}` : "0",
  met: value <= limit,
});

export function tableOf(figures: Figure[]): string {
  const rows = figures.map(({ measure, value, target }) => [
    measure,
    value,
    target?.text ?? "",
    target ? (target.met ? "yes" : "**no**") : "",
  ]);
  return [["Measure", "Figure", "Target", "Met"], ["-", "-", "-", "-"], ...rows]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}
