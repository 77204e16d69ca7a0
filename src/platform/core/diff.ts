import { childOf, isData, isSame, valueAt, type Data } from "./data";
import { clamp } from "./numbers";
import { refuse } from "./refusal";

/**
 * One difference in a document's stored data. In a list of `{ id }` entries, a step of `path` is the entry's id, so
 * that a change still finds its entry after others came and went. A missing `before` adds the entry; a missing
 * `after` removes it.
 */
export interface Edit {
  path: string[];
  before?: unknown;
  after?: unknown;
  /** Where an added or removed entry stands in its list. */
  index?: number;
  /** No undo takes it back. */
  kept?: boolean;
}

/** Bounds of a number that is counted: it changes by its difference, which keeps what others added since. */
export interface Amount {
  min: number;
  max: number;
}

export type AmountAt = (path: readonly string[]) => Amount | null;
type Entry = Data & { id: string };

const isEntryList = (value: unknown): value is Entry[] =>
  Array.isArray(value) && value.every((entry) => isData(entry) && typeof entry.id === "string");

export function diff(before: unknown, after: unknown, path: string[] = []): Edit[] {
  if (isData(before) && isData(after)) {
    return Object.keys(after).flatMap((key) => diff(before[key], after[key], [...path, key]));
  }
  if (isEntryList(before) && isEntryList(after)) {
    const earlier = new Map(before.map((entry) => [entry.id, entry]));
    const kept = new Set(after.map((entry) => entry.id));
    // Removals run from the end, so that their reversal puts each entry back at its index.
    const removed = before.flatMap((entry, index) =>
      kept.has(entry.id) ? [] : [{ path: [...path, entry.id], before: entry, index }],
    );
    const changed = after.flatMap((entry, index): Edit[] =>
      earlier.has(entry.id)
        ? diff(earlier.get(entry.id), entry, [...path, entry.id])
        : [{ path: [...path, entry.id], after: entry, index }],
    );
    return [...removed.reverse(), ...changed];
  }
  return isSame(before, after) ? [] : [{ path, before, after }];
}

export const invert = (edits: readonly Edit[]): Edit[] =>
  edits.map((edit) => ({ ...edit, before: edit.after, after: edit.before })).reverse();

function put(parent: unknown, step: string, value: unknown, index?: number): void {
  if (isData(parent)) parent[step] = value;
  if (!Array.isArray(parent)) return;
  const found = parent.indexOf(childOf(parent, step));
  if (found >= 0) parent.splice(found, 1);
  if (value !== undefined) parent.splice(index ?? found, 0, value);
}

/**
 * Returns `source` with `edits` applied. `exact` refuses an edit whose value has changed since, or would leave its
 * range; without it the edit is applied as far as it can be, which suits a plan that is already under way.
 */
export function patch(
  source: Data,
  edits: readonly Edit[],
  amountAt: AmountAt,
  exact: boolean,
): Data {
  const result = structuredClone(source);
  for (const { path, before, after, index } of edits) {
    const parent = valueAt(result, path.slice(0, -1));
    const step = path.at(-1) ?? "";
    const current = childOf(parent, step);
    const amount = amountAt(path);
    if (
      amount &&
      typeof current === "number" &&
      typeof before === "number" &&
      typeof after === "number"
    ) {
      const value = current + after - before;
      if (exact && (value < amount.min || value > amount.max)) refuse("undoOutOfRange", { value });
      put(parent, step, clamp(value, amount.min, amount.max));
    } else {
      if (exact && (parent === undefined || !isSame(current, before))) refuse("undoChangedSince");
      put(parent, step, structuredClone(after), index);
    }
  }
  return result;
}

/** The update that stores `edits` of `patched`: lists and flags go whole, as Foundry does not merge into them. */
export function toUpdate(patched: Data, edits: readonly Edit[]): Data {
  const update: Data = {};
  for (const { path } of edits) {
    const list = path.findIndex((_, depth) =>
      Array.isArray(valueAt(patched, path.slice(0, depth + 1))),
    );
    const stored = path.slice(0, path[0] === "flags" ? 3 : list < 0 ? path.length : list + 1);
    const value = valueAt(patched, stored);
    if (value !== undefined) update[stored.join(".")] = value;
  }
  return update;
}
