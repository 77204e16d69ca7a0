/* How much of a number each Active Effect accounts for. Foundry has already applied them: this only explains. */
import { sum } from "../../core/numbers";

/** An effect's share of a number. It is 0 when it cannot be counted, as for a formula that is replaced. */
export interface Share {
  label: string;
  value: number;
}

/** The shares of each changed field, by its path within `system`. */
export type SharesByPath = Record<string, Share[]>;

/** One effect's change to a field. `added` is null if it does anything but add a number. */
export interface FieldChange {
  label: string;
  added: number | null;
}

/** One share for each label. */
export function mergeShares(shares: readonly Share[]): Share[] {
  const totals = new Map<string, number>();
  for (const { label, value } of shares) totals.set(label, (totals.get(label) ?? 0) + value);
  return [...totals].map(([label, value]) => ({ label, value }));
}

/** The same effects, for a number that follows from theirs by no simple sum. */
export const uncounted = (shares: readonly Share[] = []): Share[] =>
  shares.map(({ label }) => ({ label, value: 0 }));

/** One share under the names of all these effects. */
function jointShare(effects: readonly { label: string }[], value: number): Share[] {
  const labels = new Set(effects.map(({ label }) => label));
  return labels.size > 0 && value !== 0 ? [{ label: [...labels].join(" & "), value }] : [];
}

/**
 * Splits `difference`, by which a field has moved from its stored value, between its changes. An addition counts for what
 * it adds, and the other changes share the rest. If the additions alone do not add up, as when Foundry caps the field,
 * they share the whole.
 */
export function splitDifference(changes: readonly FieldChange[], difference: number): Share[] {
  const additions = mergeShares(
    changes.flatMap(({ label, added }) => (added === null ? [] : { label, value: added })),
  );
  const others = changes.filter(({ added }) => added === null);
  const rest = difference - sum(additions.map(({ value }) => value));
  if (others.length === 0 && rest !== 0) return jointShare(changes, difference);
  return mergeShares([...additions, ...jointShare(others, rest)]).filter(
    ({ value }) => value !== 0,
  );
}

/** The shares of these fields together. A path that is given twice counts twice. */
export const sharesAt = (shares: SharesByPath | undefined, paths: readonly string[]): Share[] =>
  mergeShares(paths.flatMap((path) => shares?.[path] ?? []));
