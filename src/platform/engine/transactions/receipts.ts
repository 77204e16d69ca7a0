/* Each update leaves a receipt on its document, so that no command writes it twice. */
import { valueAt, type Data } from "../../core/data";
import { SYSTEM_ID } from "../../core/system";
import { stableId } from "../../core/text";
import { readCard } from "./card-record";
import type { Store } from "./store";

/** Enough for a command that is sent again after a change of leader. */
const RECEIPTS_KEPT = 16;

export const RECEIPTS_PATH = ["flags", SYSTEM_ID, "receipts"];

export function receiptsOf(store: Store, uuid: string): unknown[] {
  const receipts = valueAt(store.read(uuid), RECEIPTS_PATH);
  return Array.isArray(receipts) ? receipts : [];
}

// An unlinked token inherits its base actor's flags, so a receipt names its document too.
const receiptFor = (planId: string, uuid: string): string => stableId(planId + uuid);

export function holdsReceipt(store: Store, uuid: string, planId: string): boolean {
  return receiptsOf(store, uuid).includes(receiptFor(planId, uuid));
}

export const pendingPlanIds = (store: Store): string[] =>
  store.cardsWithPlans().flatMap((card) => readCard(store, card)?.plan?.id ?? []);

/**
 * The update that adds a plan's receipt. Older ones stay for as long as their plan is pending. Finding those plans parses
 * them whole, so a caller with many documents passes `pending`.
 */
export function receiptUpdate(
  store: Store,
  uuid: string,
  planId: string,
  pending = pendingPlanIds(store),
): Data {
  const receipts = [...receiptsOf(store, uuid), receiptFor(planId, uuid)];
  const older = receipts.slice(0, -RECEIPTS_KEPT);
  const stillNeeded = pending
    .map((id) => receiptFor(id, uuid))
    .filter((receipt) => older.includes(receipt));
  return { [RECEIPTS_PATH.join(".")]: [...stillNeeded, ...receipts.slice(-RECEIPTS_KEPT)] };
}
