/* Each write leaves a receipt on its document, so that finishing a plan never writes it twice. */
import { valueAt, type Data } from "../core/data";
import { SYSTEM_ID } from "../core/system";
import { stableId } from "../core/text";
import type { Store } from "./store";

const RECEIPTS_KEPT = 16;

export function receiptsOf(store: Store, uuid: string): unknown[] {
  const receipts = valueAt(store.read(uuid), ["flags", SYSTEM_ID, "receipts"]);
  return Array.isArray(receipts) ? receipts : [];
}

// An unlinked token inherits its base actor's flags, so a receipt names its document too.
const receiptFor = (planId: string, uuid: string): string => stableId(planId + uuid);

export function holdsReceipt(store: Store, uuid: string, planId: string): boolean {
  return receiptsOf(store, uuid).includes(receiptFor(planId, uuid));
}

/** The update that adds a plan's receipt to a document. */
export function receiptUpdate(store: Store, uuid: string, planId: string): Data {
  const receipts = [...receiptsOf(store, uuid), receiptFor(planId, uuid)];
  return { [`flags.${SYSTEM_ID}.receipts`]: receipts.slice(-RECEIPTS_KEPT) };
}
