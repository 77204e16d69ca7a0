/* Bounds set well above real use, so that a slip or a bad file is refused at once. docs/data.md states them. */
import { childOf, isData } from "./data";
import { refuse } from "./refusal";

export const LIMITS = {
  /** Lengths of texts, in characters. */
  name: 200,
  text: 20_000,
  richText: 500_000,
  /** Lengths of lists, in entries. */
  list: 1000,
  targets: 200,
  /** How many duplicates of one actor can be made at once. */
  copies: 50,
  counterLines: 4,
  boxesPerLine: 40,
  /** How deep objects and lists may nest. */
  depth: 20,
  importBytes: 1024 * 1024,
  importEntries: 1000,
  /** Actors and their items, created in one step. */
  importDocuments: 5000,
} as const;

function textLimit(field: string): number {
  if (["name", "label", "reason"].includes(field)) return LIMITS.name;
  return field === "notes" ? LIMITS.richText : LIMITS.text;
}

const listLimit = (field: string): number =>
  field === "targets" || field === "actors" ? LIMITS.targets : LIMITS.list;

export function checkCount(field: string, count: number, max: number): void {
  if (count > max) refuse("tooManyEntries", { field, count, max });
}

/**
 * Refuses a text or a list that is too long, anywhere in `value`. One that `stored` already holds at that path is
 * allowed.
 */
export function checkLimits(field: string, value: unknown, stored?: unknown, depth = 0): void {
  if (depth > LIMITS.depth) refuse("badInput", { field });
  if (typeof value === "string") {
    const max = textLimit(field);
    if (value.length > max && value !== stored)
      refuse("textTooLong", { field, length: value.length, max });
  } else if (Array.isArray(value)) {
    const before: unknown[] = Array.isArray(stored) ? stored : [];
    if (value.length > before.length) checkCount(field, value.length, listLimit(field));
    for (const [index, entry] of value.entries()) {
      const sameEntry = isData(entry) ? childOf(before, String(entry.id)) : undefined;
      checkLimits(field, entry, sameEntry ?? before[index], depth + 1);
    }
  } else if (isData(value)) {
    for (const [key, child] of Object.entries(value))
      checkLimits(key, child, childOf(stored, key), depth + 1);
  }
}

/**
 * Refuses an import that is too large. Call it with a file's size before reading the file, and again with its number of
 * entries.
 */
export function checkImport({
  bytes = 0,
  entries = 0,
}: {
  bytes?: number;
  entries?: number;
}): void {
  if (bytes > LIMITS.importBytes) refuse("importTooLarge", { max: LIMITS.importBytes / 1024 ** 2 });
  if (entries > LIMITS.importEntries)
    refuse("importTooLong", { count: entries, max: LIMITS.importEntries });
}
