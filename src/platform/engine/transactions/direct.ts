/* A command that its sender's tab writes in one round trip, with no queue, no plan and no receipt. */
import { applyEdit, toUpdate } from "../../core/diff";
import { refuse } from "../../core/refusal";
import { nameOfChanged } from "./commit";
import type { Draft } from "./draft";
import { mayWrite } from "./guards";
import type { Change } from "./plan";
import type { DirectStore, Store, Write } from "./store";
import { commit, type Outcome, type Transaction } from "./transaction";

/** Whether all that a command does is one write within this user's rights: a new card, or one change and no card. */
export function isOneWrite(store: Store, draft: Draft, { recording }: Outcome): boolean {
  const changes = draft.changes();
  if (recording.kind === "newCard") return changes.length === 0;
  const isAllowed = (change: Change): boolean => mayWrite(store, store.user(), change);
  return recording.kind === "none" && changes.length <= 1 && changes.every(isAllowed);
}

export function directWrite(store: Store, change: Change): Write {
  if (change.op !== "update") return change;
  const source = structuredClone(store.read(change.uuid) ?? {});
  for (const edit of change.edits) applyEdit(source, edit);
  return { op: "update", uuid: change.uuid, update: toUpdate(source, change.edits) };
}

/** Sends its write before it first waits, so that the tab's next command is drafted on top of it. */
export async function commitDirectly(
  store: DirectStore,
  transaction: Transaction,
  outcome: Outcome,
): Promise<void> {
  const [change] = transaction.draft.changes();
  if (!change) return void (await commit(store, transaction, outcome));
  const isWritten = await store.writeDirectly(directWrite(store, change));
  const exists = store.read(change.uuid) !== null;
  if (change.op === "update" && !exists) refuse("documentGone");
  if (!isWritten || exists === (change.op === "delete"))
    refuse("writeCancelled", { name: nameOfChanged(store, change) });
  await store.writeDerived();
}
