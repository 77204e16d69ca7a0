/* Writing a plan that is saved, or small enough not to need it. Running any of this again finishes what is left. */
import { isData, type Data } from "../../core/data";
import { applyEdit, toUpdate } from "../../core/diff";
import { believedFields, readCard } from "./card-record";
import { isGone } from "./guards";
import type { Change, Plan, Update } from "./plan";
import { holdsReceipt, pendingPlanIds, receiptUpdate } from "./receipts";
import type { ScrollingText, Store, Write } from "./store";

/**
 * The update that makes some edits to a card and sets some of its `system` fields. A player's card is written whole,
 * so that nothing they have slipped into it meanwhile passes for this user's.
 */
export function cardUpdate(store: Store, uuid: string, edits: Update["edits"], fields: Data): Data {
  const source = structuredClone(store.read(uuid) ?? {});
  const card = readCard(store, uuid);
  if (card && isData(source.system)) Object.assign(source.system, believedFields(card));
  for (const edit of edits) applyEdit(source, edit);
  const update = toUpdate(source, edits);
  const whole = store.isPlayersCard(uuid) && isData(source.system) ? source.system : {};
  const written = { ...whole, ...fields };
  for (const [field, value] of Object.entries(written)) update[`system.${field}`] = value;
  const isInWrittenField = (path: string): boolean =>
    Object.keys(written).some((field) => path.startsWith(`system.${field}.`));
  return Object.fromEntries(Object.entries(update).filter(([path]) => !isInWrittenField(path)));
}

function updateFor(store: Store, { uuid, edits }: Update): Data {
  if (readCard(store, uuid)) return cardUpdate(store, uuid, edits, {});
  const source = structuredClone(store.read(uuid) ?? {});
  for (const edit of edits) applyEdit(source, edit);
  return toUpdate(source, edits);
}

function writeFor(store: Store, planId: string, change: Change, pending: string[]): Write {
  if (change.op !== "update") return change;
  const update = {
    ...updateFor(store, change),
    ...receiptUpdate(store, change.uuid, planId, pending),
  };
  return { op: "update", uuid: change.uuid, update };
}

function isLeftToWrite(store: Store, planId: string, change: Change): boolean {
  if (isGone(store, change)) return false;
  if (change.op === "update") return !holdsReceipt(store, change.uuid, planId);
  return change.op === "delete" || store.read(change.uuid) === null;
}

/** Writes each document once, all at the same time. Returns the changes that something kept from being written. */
export async function writeChanges(
  store: Store,
  plan: Plan,
  hints: { more: boolean; scrollingTexts?: ScrollingText[] },
): Promise<Change[]> {
  const left = plan.changes.filter((change) => isLeftToWrite(store, plan.id, change));
  if (left.length === 0) return [];
  const pending = pendingPlanIds(store);
  const writes = left.map((change) => writeFor(store, plan.id, change, pending));
  await store.write(writes, { ...hints, plannedAt: plan.plannedAt });
  const unwritten = left.filter((change) => isLeftToWrite(store, plan.id, change));
  // One document that is deleted on the way fails the whole call that it was in.
  const mayHaveFailedOthers = unwritten.length > 0 && left.some((change) => isGone(store, change));
  return mayHaveFailedOthers
    ? writeChanges(store, { ...plan, changes: unwritten }, hints)
    : unwritten;
}

/** Marks a card's plan as done, and notes on it whether a deleted document was left out. */
export async function closePlan(store: Store, card: string, plan: Plan): Promise<void> {
  const skipped = plan.changes.some((change) => change.op !== "delete" && isGone(store, change));
  const writes: Write[] = [];
  if (store.read(card)) {
    const update = cardUpdate(
      store,
      card,
      [],
      skipped ? { pending: "", skipped } : { pending: "" },
    );
    writes.push({ op: "update", uuid: card, update });
  }
  await Promise.all([store.write(writes, { more: false }), store.writeDerived()]);
}
