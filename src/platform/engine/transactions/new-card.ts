/* The card that a command posts, which may already be there as a provisional one. */
import { isData, valueAt, type Data } from "../../core/data";
import type { Store, Write } from "./store";

export const isProvisional = (store: Store, card: string): boolean =>
  valueAt(store.read(card), ["system", "provisional"]) === true;

export const isPosted = (store: Store, card: string): boolean =>
  store.read(card) !== null && !isProvisional(store, card);

/** Creates the card, or replaces all that its provisional one holds: its author could have written anything there. */
export function postingWrite(store: Store, card: string, data: Data): Write {
  const provisional = store.readWhole(card);
  if (!provisional || provisional.type !== data.type) return { op: "create", uuid: card, data };
  const { system, whisper, blind } = store.withDefaults(card, data);
  const fields = Object.entries(isData(system) ? system : {});
  const update = Object.fromEntries(fields.map(([field, value]) => [`system.${field}`, value]));
  return { op: "update", uuid: card, update: { ...update, whisper, blind } };
}

export async function discardProvisional(store: Store, card: string): Promise<void> {
  if (isProvisional(store, card))
    await store.write([{ op: "delete", uuid: card }], { more: false });
}
