/* Who may write what. */
import { refuse } from "../../core/refusal";
import { documentNameOf, parentOf } from "../../core/uuid";
import type { Change } from "./plan";
import type { Store, StoreUser } from "./store";

/** The fields that a player can change by clicking, on a document that they own. */
const PLAYERS_FIELDS = [
  "system",
  "flags",
  "name",
  "img",
  "prototypeToken",
  "whisper",
  "blind",
  "disabled",
];

/** What a player can create and delete in a document that they own. */
const PLAYERS_EMBEDDED = ["Item", "ActiveEffect"];

export function mayWrite(store: Store, user: StoreUser, change: Change): boolean {
  if (user.isGM) return true;
  if (change.op === "update") {
    const isPlayersField = change.edits.every(({ path: [field = ""] }) =>
      PLAYERS_FIELDS.includes(field),
    );
    return isPlayersField && store.playerMayUpdate(user, change.uuid);
  }
  const parent = parentOf(change.uuid);
  return (
    PLAYERS_EMBEDDED.includes(documentNameOf(change.uuid)) &&
    parent !== null &&
    store.playerMayUpdate(user, parent)
  );
}

/** Whether what a change bears on has been deleted. */
export function isGone(store: Store, change: Change): boolean {
  const needed = change.op === "create" ? parentOf(change.uuid) : change.uuid;
  return needed !== null && store.read(needed) === null;
}

/** Whether a transfer has lost the document that was to receive it. */
export const isTakerGone = (store: Store, changes: readonly Change[]): boolean =>
  changes.some((change) => change.role === "takes" && isGone(store, change));

/** Refuses unless this tab's user may make all these changes. */
export function requireWritable(store: Store, changes: readonly Change[]): void {
  const isAllowed = (change: Change): boolean =>
    isGone(store, change) || mayWrite(store, store.user(), change);
  if (!changes.every(isAllowed)) refuse("needsGm");
}
