import { isData, valueAt, type Data } from "../core/data";
import { patch, toUpdate, type Edit } from "../core/diff";
import { refuse } from "../core/refusal";
import { SYSTEM_ID } from "../core/system";
import { checkRecorded, mayWrite, requireWritable } from "./guards";
import { planFromText, planToText, type Change, type Plan, type StoredCard } from "./plan";
import { holdsReceipt, receiptUpdate } from "./receipts";
import type { Store, Write, WriteHints } from "./store";
import { amountsOf } from "./tracked";

type ScrollingTexts = WriteHints["scrollingTexts"];

function updateFor(store: Store, planId: string, uuid: string, edits: readonly Edit[]): Data {
  const patched = patch(store.read(uuid) ?? {}, edits, amountsOf(uuid), false);
  return { ...toUpdate(patched, edits), ...receiptUpdate(store, uuid, planId) };
}

/** The write that makes a change; null if it is already made, or if its document is gone. */
function writeFor(store: Store, planId: string, change: Change): Write | null {
  const { uuid } = change;
  const exists = store.read(uuid) !== null;
  if (change.op === "update") {
    if (!exists || holdsReceipt(store, uuid, planId)) return null;
    return { op: "update", uuid, update: updateFor(store, planId, uuid, change.edits) };
  }
  if (change.op === "delete") return exists ? { op: "delete", uuid } : null;
  if (exists || (change.parent && !store.read(change.parent))) return null;
  // With its old receipts, a restored document would give the command that deleted it the same id again.
  const [receipts] = Object.values(receiptUpdate(store, uuid, planId));
  const flags = isData(change.data.flags) ? change.data.flags : {};
  const own = valueAt(flags, [SYSTEM_ID]);
  const data = {
    ...change.data,
    flags: { ...flags, [SYSTEM_ID]: { ...(isData(own) && own), receipts } },
  };
  return { op: "create", uuid, data };
}

/** Writes each document once. Running it again finishes what is left. */
export async function carryOut(store: Store, plan: Plan, hints: WriteHints): Promise<void> {
  for (const change of plan.changes) {
    const write = writeFor(store, plan.id, change);
    if (!write || (await store.write(write, hints))) continue;
    const name = store.read(change.uuid)?.name;
    refuse("writeCancelled", { name: typeof name === "string" ? name : change.uuid });
  }
}

/** Writes the documents of a plan that is saved on a card, then marks it as done. */
export async function finish(
  store: Store,
  card: string,
  plan: Plan,
  scrollingTexts?: ScrollingTexts,
): Promise<void> {
  if (plan.changes.length === 0) return;
  await carryOut(store, plan, { more: true, scrollingTexts });
  if (!store.read(card)) return;
  await store.write(
    { op: "update", uuid: card, update: { "system.pending": "" } },
    { more: false },
  );
}

/** Finishes the plan that a closed or reloaded tab left on a card. */
export async function resume(store: Store, card: StoredCard): Promise<void> {
  const plan = planFromText(card.pending);
  if (!plan) return;
  checkRecorded(store, card, plan.changes);
  const writer = store.lastWriter(card.uuid);
  if (!writer || !plan.changes.every((change) => mayWrite(store, writer, change)))
    refuse("cardAltered");
  requireWritable(store, plan.changes);
  await finish(store, card.uuid, plan);
}

/** Saves a plan on a card, with the card's own share of it and its new `history`, then writes the rest. */
export async function commitOnCard(
  store: Store,
  card: string,
  { id, changes }: Plan,
  history: Data,
  scrollingTexts?: ScrollingTexts,
): Promise<void> {
  const ownEdits = changes.flatMap((change) =>
    change.uuid === card && change.op === "update" ? change.edits : [],
  );
  const rest = { id, changes: changes.filter((change) => change.uuid !== card) };
  if (!store.mayUpdate(store.user, card)) refuse("needsGm");
  requireWritable(store, rest.changes);
  const update = {
    ...updateFor(store, id, card, ownEdits),
    ...history,
    "system.pending": planToText(rest),
  };
  const saved = await store.write(
    { op: "update", uuid: card, update },
    { more: rest.changes.length > 0 },
  );
  if (!saved) refuse("writeCancelled", { name: card });
  await finish(store, card, rest, scrollingTexts);
}
