import { refuse, type Phrase } from "./refusal";

export const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

export const clamp = (value: number, min: number, max: number): number =>
  Math.min(Math.max(value, min), max);

/** Half of a number, rounded up as both rulesets do. */
export const half = (value: number): number => Math.ceil(value / 2);

export const range = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from + 1) }, (_, index) => from + index);

/** `+2`, `0` or `−1`, with a real minus sign. */
export const signed = (value: number): string =>
  value > 0 ? `+${value}` : `${value}`.replace("-", "−");

/** A wrong value as text, for a message to quote. It must not throw on an object that has no `toString`. */
export function quoted(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "[…]" : "{…}";
  return String(value).slice(0, 40);
}

export function checkWhole(
  field: string | Phrase,
  value: unknown,
  min = 0,
  max = Infinity,
): number {
  if (typeof value !== "number" || !Number.isSafeInteger(value))
    refuse("notWhole", { field, value: quoted(value) });
  if (value < min) refuse("tooSmall", { field, value, min });
  if (value > max) refuse("tooLarge", { field, value, max });
  return value;
}

export function checkChoice<T>(field: string, value: unknown, choices: readonly T[]): T {
  return (
    choices.find((choice) => choice === value) ??
    refuse("unknownChoice", { field, value: quoted(value) })
  );
}

export function checkList<T>(field: string, value: readonly T[]): readonly T[] {
  const given: unknown = value;
  if (!Array.isArray(given)) refuse("notList", { field });
  return value;
}
