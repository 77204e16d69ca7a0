import { isPartOf } from "../core/data";
import { patch } from "../core/diff";
import { refuse } from "../core/refusal";
import { idOf } from "../core/uuid";
import { commitOnCard } from "./commit";
import { checkRecorded, mayWrite } from "./guards";
import { changesOf, reversal, type Change, type Step, type StoredCard } from "./plan";
import type { Store, StoreUser } from "./store";
import { amountsOf } from "./tracked";

/** A player undoes their own steps, on their own documents; only the GM undoes a roll. */
export function mayUndo(store: Store, user: StoreUser, card: string, step: Step): boolean {
  if (user.isGM) return true;
  if (step.user !== user.id || step.rolled) return false;
  return changesOf(step).every((change) => change.uuid === card || mayWrite(store, user, change));
}

/** Refuses unless `change` can be made exactly as it is recorded. */
function checkExact(store: Store, change: Change): void {
  const stored = store.read(change.uuid);
  if (change.op === "update") {
    patch(stored ?? refuse("undoGone"), change.edits, amountsOf(change.uuid), true);
  } else if (change.op === "create") {
    if (change.parent && !store.read(change.parent)) refuse("undoGone");
    if (stored) refuse("undoChangedSince");
  } else {
    if (!stored) refuse("undoGone");
    const { name, system = {} } = change.data;
    if (stored.name !== name || !isPartOf(system, stored.system)) refuse("undoChangedSince");
  }
}

function checkUnused(store: Store, change: Change): void {
  const stored = store.read(change.uuid);
  if (!stored || change.op !== "update") return;
  const { system } = patch(stored, change.edits, amountsOf(change.uuid), false);
  if (!store.allowsUndo(change.uuid, system)) refuse("undoUsedSince");
}

/** Takes back a card's last step exactly, or changes nothing. */
export async function undoLast(
  store: Store,
  card: StoredCard,
  sender: StoreUser,
  id: string,
): Promise<void> {
  const step = card.steps.at(-1) ?? refuse("nothingToUndo");
  if (!mayUndo(store, sender, card.uuid, step)) refuse("gmUndoes");
  // What a deleted combat had marked as played no longer matters, and must not hold up the rest.
  const isMoot = (change: Change): boolean =>
    change.op === "update" && change.edits.some((edit) => edit.kept) && !store.read(change.uuid);
  const changes = reversal(changesOf(step).filter((change) => !isMoot(change)));
  const others = changes.filter((change) => change.uuid !== card.uuid);
  for (const change of others) checkExact(store, change);
  for (const change of changes) checkUnused(store, change);
  checkRecorded(store, card, others);
  // The first step of a card is the one that posted it.
  const history = {
    "system.steps": card.steps.slice(0, -1),
    "system.cancelled": step.id === idOf(card.uuid),
  };
  await commitOnCard(store, card.uuid, { id, changes }, history);
}
