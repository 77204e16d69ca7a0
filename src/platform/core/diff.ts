import { childOf, isData, isPartOf, isSame, valueAt, type Data } from "./data";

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
  /** Whether undo leaves this edit in place. */
  kept?: boolean;
}

type Entry = Data & { id: string };

/** Whether `value` is a list of objects with distinct ids. `diff` treats any other list as one value. */
function isEntryList(value: unknown): value is Entry[] {
  if (!Array.isArray(value)) return false;
  const ids = value.map((entry: unknown) => (isData(entry) ? entry.id : undefined));
  return ids.every((id) => typeof id === "string") && new Set(ids).size === ids.length;
}

/**
 * The edits that turn `before` into `after`. Objects are compared key by key, and only on the keys of `after`. Lists of
 * `{ id }` entries are compared entry by entry, so that a change to one row does not touch the others; a change of
 * order alone gives no edit. Any other two values give one edit if they differ.
 */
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
 * Whether the value at the edit's path still matches `before`. Extra fields are allowed, as a model may have gained
 * some since.
 */
export function canApply(data: Data, { path, before }: Edit): boolean {
  return valueAt(data, path.slice(0, -1)) !== undefined && isPartOf(before, valueAt(data, path));
}

/** Applies an edit to `data`, in place. If a number no longer equals `before`, the edit's difference is added to it. */
export function applyEdit(data: Data, { path, before, after, index }: Edit): void {
  const parent = valueAt(data, path.slice(0, -1));
  const key = path.at(-1) ?? "";
  const current = childOf(parent, key);
  const isCounted =
    typeof current === "number" && typeof before === "number" && typeof after === "number";
  const value = isCounted && current !== before ? current + after - before : structuredClone(after);
  put(parent, key, value, index);
}

/**
 * The Foundry update that stores `edits`, read from the edited data. Lists and flags are sent whole, as Foundry does
 * not merge into them.
 */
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
