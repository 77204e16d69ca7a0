import { refuse } from "../core/refusal";
import { documentNameOf } from "../core/uuid";
import type { Change, StoredCard } from "./plan";
import type { Store, StoreUser } from "./store";
import { isTracked } from "./tracked";

export function mayWrite(store: Store, user: StoreUser, change: Change): boolean {
  return user.isGM || store.mayUpdate(user, change.op === "update" ? change.uuid : change.parent);
}

/** Refuses unless this tab's user may make all these changes. */
export function requireWritable(store: Store, changes: readonly Change[]): void {
  if (!changes.every((change) => mayWrite(store, store.user, change))) refuse("needsGm");
}

export function isTrackedChange(change: Change): boolean {
  if (change.op !== "update") return ["Actor", "Item", "Combat"].includes(change.documentName);
  return change.edits.every(({ path }) => isTracked(documentNameOf(change.uuid) || "Scene", path));
}

/** Authors can rewrite their own cards: what a player's card has recorded is checked before it is believed. */
export function checkRecorded(
  store: Store,
  { participants }: StoredCard,
  changes: readonly Change[],
): void {
  for (const change of changes) {
    const actor = change.op === "update" ? store.actorOf(change.uuid) : change.parent;
    const isStranger = actor !== null && participants !== null && !participants.includes(actor);
    if (isStranger || !isTrackedChange(change)) refuse("cardAltered");
  }
}
