/* Foundry hides a whole document that has one invalid value. Removing that value lets its field take its default. */
import { isData, type Data } from "../core/data";
import { checkCount } from "../core/limits";
import { refuse } from "../core/refusal";

/** What a field accepts. */
export type Shape =
  | { kind: "group"; fields: Record<string, Shape> }
  | { kind: "list"; element: Shape; max: number; largest?: number }
  | { kind: "number" }
  | { kind: "choice"; choices: readonly unknown[] }
  | { kind: "any" };

function fits(shape: Shape, value: unknown): boolean {
  if (value === null || value === undefined) return true;
  switch (shape.kind) {
    case "group":
      return isData(value);
    case "list":
      return Array.isArray(value) && value.length <= shape.max;
    case "number":
      return typeof value !== "object" && Number.isFinite(Number(value));
    case "choice":
      return shape.choices.includes(value);
    case "any":
      return true;
  }
}

function repairGroup(fields: Record<string, Shape>, data: Data, path: string): string[] {
  return Object.entries(fields).flatMap(([key, field]) => {
    if (fits(field, data[key])) return repair(field, data[key], `${path}.${key}`);
    Reflect.deleteProperty(data, key);
    return [`${path}.${key}`];
  });
}

function repairList(element: Shape, entries: unknown[], path: string): string[] {
  const removed = entries.flatMap((entry, index) =>
    fits(element, entry) ? repair(element, entry, `${path}.${index}`) : [`${path}.${index}`],
  );
  if (removed.length > 0)
    entries.splice(0, entries.length, ...entries.filter((entry) => fits(element, entry)));
  return removed;
}

/** Removes from `value` what its fields cannot hold, and returns the paths of these fields. */
export function repair(shape: Shape, value: unknown, path = "system"): string[] {
  if (shape.kind === "group" && isData(value)) return repairGroup(shape.fields, value, path);
  if (shape.kind === "list" && Array.isArray(value)) return repairList(shape.element, value, path);
  return [];
}

/**
 * Refuses a list that passes its field's limits. Otherwise `repair` would reset it, or Foundry would clamp it silently.
 */
export function checkLists(shape: Shape, value: unknown, path = "system"): void {
  if (shape.kind === "list" && Array.isArray(value)) {
    const { max, largest = Infinity } = shape;
    checkCount(path, value.length, max);
    const tooLarge = value.find(
      (entry): entry is number => typeof entry === "number" && entry > largest,
    );
    if (tooLarge) refuse("tooLarge", { field: path, value: tooLarge, max: largest });
  }
  if (shape.kind !== "group" || !isData(value)) return;
  for (const [key, field] of Object.entries(shape.fields))
    checkLists(field, value[key], `${path}.${key}`);
}
