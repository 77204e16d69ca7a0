/* Plans that a tab saved and did not see through. */
import { idOf } from "../../core/uuid";
import { readCard } from "./card-record";
import { returnToGiver } from "./commit";
import { isTakerGone, mayWrite } from "./guards";
import type { Change, Plan } from "./plan";
import { untilOthersFinish } from "./rivals";
import type { Store } from "./store";
import { closePlan, writeChanges } from "./writing";

async function finishPlan(store: Store, card: string, plan: Plan): Promise<void> {
  const blocked = await writeChanges(store, plan, { more: true });
  const history = readCard(store, card);
  if (!history || !isTakerGone(store, plan.changes)) return closePlan(store, card, plan);
  const steps = history.steps.filter(({ id }) => id !== plan.id);
  const before = { steps, cancelled: history.cancelled || idOf(card) === plan.id };
  await returnToGiver(store, { card, plan, history }, before, blocked);
}

/**
 * Finishes the plans that a tab left unfinished. A player's tab writes only the updates of its own documents, so that
 * it can go on using them. Returns the UUIDs of the documents that stay half written.
 */
export async function finishPlans(store: Store): Promise<string[]> {
  await untilOthersFinish(store);
  const user = store.user();
  const isAllowed = (change: Change): boolean => mayWrite(store, user, change);
  const halfWritten: string[] = [];
  for (const card of store.cardsWithPlans()) {
    const plan = readCard(store, card)?.plan;
    if (!plan) continue;
    const isWriter = user.isGM || store.lastWriter(card).id === user.id;
    const closing: Change = { op: "update", uuid: card, edits: [] };
    if (isWriter && [...plan.changes, closing].every(isAllowed)) {
      await finishPlan(store, card, plan);
      continue;
    }
    // A player's plan may yet give way. What is created or deleted leaves no receipt, so it waits for the whole plan.
    const isGms = store.lastWriter(card).isGM;
    const own = plan.changes.filter(
      (change) => isGms && change.op === "update" && isAllowed(change),
    );
    const blocked = await writeChanges(store, { ...plan, changes: own }, { more: false });
    const left = plan.changes.filter((change) => !own.includes(change) || blocked.includes(change));
    halfWritten.push(card, ...left.map(({ uuid }) => uuid));
  }
  return halfWritten;
}
