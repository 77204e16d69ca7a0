/** How a test's values and scripts cross into a tab. */
import type { HeadlessPage } from "./page";

/** How long an action or an assertion waits, on the table's clock. */
export const PATIENCE_MS = 10_000;

export type Script = string | ((...args: never[]) => unknown);

/** A value that stays in its tab. */
export class Handle {
  constructor(
    private readonly page: HeadlessPage,
    readonly value: unknown,
  ) {}

  async evaluate(script: Script, argument?: unknown): Promise<unknown> {
    return copy(await this.page.run(script, this, argument));
  }

  async jsonValue(): Promise<unknown> {
    return copy(this.value);
  }
}

/** What crosses between a test and a tab is plain data, as it is with a browser. */
export function copy(value: unknown, seen = new Map<unknown, unknown>()): unknown {
  if (value instanceof Handle) return value.value;
  if (typeof value === "function") return undefined;
  if (typeof value !== "object" || value === null || value instanceof RegExp) return value;
  if (seen.has(value)) return seen.get(value);
  const copied = Array.isArray(value) ? [] : {};
  seen.set(value, copied);
  for (const [key, inner] of Object.entries(value)) copied[key] = copy(inner, seen);
  return copied;
}
