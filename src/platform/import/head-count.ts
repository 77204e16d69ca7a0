/* Bringing a fight into line with the counts that are now written. */
import type { CombatModel } from "../combat/models";
import { awaitedActors, deleteSpentCopies } from "../combat/spent-copies";
import { sum } from "../core/numbers";
import { phrase } from "../core/refusal";
import type { CommandDraft } from "../engine/commands/command-draft";
import { isUntouchedCopy, originalIdOf } from "../models/copies";

interface HeadCount {
  /** The id of an entry's actor. */
  id: string;
  count: number;
}

interface Row {
  actor: Actor | null;
}

const isRowOf = ({ actor }: Row, id: string): boolean =>
  actor ? originalIdOf(actor) === id : false;

/** How many of an entry have yet to join the combat whose rows these are. It is negative if there are too many. */
export const countToJoin = ({ id, count }: HeadCount, rows: readonly Row[]): number =>
  count - rows.filter((row) => isRowOf(row, id)).length;

/** Removes the copies that are too many, from the highest number down. Those that play has touched stay. */
export function dismissSurplus(
  draft: CommandDraft,
  { parent: { turns: rows }, ruleset }: CombatModel,
  entries: readonly HeadCount[],
): void {
  const surplusOf = (entry: HeadCount): number => Math.max(0, -countToJoin(entry, rows));
  const surplus = sum(entries.map(surplusOf));
  if (surplus === 0) return;
  const awaited = awaitedActors(draft, ruleset);
  const spare = rows
    .filter(({ actor }) => actor && isUntouchedCopy(actor) && !awaited.has(actor.uuid))
    .sort((a, b) => (b.name ?? "").localeCompare(a.name ?? "", "en", { numeric: true }));
  const leaving = entries.flatMap((entry) =>
    spare.filter((row) => isRowOf(row, entry.id)).slice(0, surplusOf(entry)),
  );
  for (const row of leaving) draft.delete(row);
  const count = leaving.length;
  if (count > 0) draft.notice(phrase("BM.Import.dismissed", { count }), { for: "gm" });
  if (count < surplus)
    draft.notice(phrase("BM.Import.stay", { count: surplus - count }), { for: "gm" });
  const copies = leaving.flatMap(({ actor }) => actor ?? []);
  deleteSpentCopies(draft, ruleset, copies);
}
