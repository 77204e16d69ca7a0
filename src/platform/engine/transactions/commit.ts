/* From a finished draft to the world: the plan on its card, then all its writes at once, then the plan is cleared. */
import type { Data } from "../../core/data";
import type { ActorName } from "../../core/names";
import { phrase, refuse, type Phrase } from "../../core/refusal";
import { documentNameOf } from "../../core/uuid";
import { mayRewrite, readCard } from "./card-record";
import { isGone, isTakerGone, requireWritable } from "./guards";
import { isPosted, postingWrite } from "./new-card";
import {
  changesOf,
  planToText,
  reversal,
  type Change,
  type Plan,
  type Step,
  type Update,
} from "./plan";
import { holdsReceipt, receiptUpdate } from "./receipts";
import { giveWay, watchForRivals } from "./rivals";
import type { ScrollingText, ShownDice, Store } from "./store";
import { cardUpdate, closePlan, writeChanges } from "./writing";

/** What a card's history becomes. */
export interface History {
  steps: Step[];
  cancelled: boolean;
  /** Whether a deleted document has been left out. */
  skipped?: boolean;
}

export interface CardCommit {
  /** The UUID of the card that holds the plan. */
  card: string;
  /** The message to create, if the card is new. */
  message?: Data & { system: object };
  plan: Plan;
  history: History;
  scrollingTexts?: ScrollingText[];
  dice?: ShownDice;
}

/** What to call the document of a change that was not written. */
export function nameOfChanged(store: Store, change: Change): string | ActorName {
  const isActor = change.op !== "create" && documentNameOf(change.uuid) === "Actor";
  if (isActor) return { actor: change.uuid, publicName: "" };
  const name =
    store.read(change.uuid)?.name ?? (change.op === "create" ? change.data.name : undefined);
  return typeof name === "string" ? name : change.uuid;
}

/** Saves the plan on its card, with the card's own share of it. Returns what is left to write. */
async function savePlan(store: Store, commit: CardCommit): Promise<Plan> {
  const { card, message, plan, history, dice } = commit;
  const rest = { ...plan, changes: plan.changes.filter(({ uuid }) => uuid !== card) };
  const fields = { ...history, pending: planToText(rest) };
  const hints = { more: rest.changes.length > 0, dice };
  if (message) {
    const data = { ...message, _id: plan.id, system: { ...message.system, ...fields } };
    await store.write([postingWrite(store, card, data)], hints);
    if (!isPosted(store, card)) refuse("cardNotSaved");
    return rest;
  }
  const ownEdits = plan.changes.flatMap((change) =>
    change.uuid === card && change.op === "update" ? change.edits : [],
  );
  const update = {
    ...cardUpdate(store, card, ownEdits, fields),
    ...receiptUpdate(store, card, plan.id),
  };
  await store.write([{ op: "update", uuid: card, update }], hints);
  if (!holdsReceipt(store, card, plan.id)) refuse(store.read(card) ? "cardNotSaved" : "cardGone");
  return rest;
}

/** Several changes to one document become one, as it is written once. */
function merged(changes: readonly Change[]): Change[] {
  const byUuid = new Map<string, Change>();
  for (const change of changes) {
    const earlier = byUuid.get(change.uuid);
    const bothUpdate = earlier?.op === "update" && change.op === "update";
    byUuid.set(
      change.uuid,
      bothUpdate
        ? ({ ...change, edits: [...earlier.edits, ...change.edits] } satisfies Update)
        : change,
    );
  }
  return [...byUuid.values()];
}

/**
 * Some writes have not landed: takes back the targets that they concerned, or else the whole command, so that nothing
 * is half done. Returns whether some of the command stands.
 */
async function takeBack(
  store: Store,
  commit: CardCommit,
  before: History,
  blocked: Change[],
): Promise<boolean> {
  const { card, plan, history } = commit;
  const isBlocked = ({ uuid }: Change): boolean => blocked.some((change) => change.uuid === uuid);
  const ownSteps = history.steps.filter(({ id }) => id === plan.id);
  const failed = ownSteps.filter((step) => changesOf(step).some(isBlocked));
  const standing = ownSteps.filter((step) => step.target && !failed.includes(step));
  const isPartial = standing.length > 0 && failed.every((step) => step.target);
  const undone = isPartial ? failed.flatMap(changesOf) : plan.changes;
  const rest = await savePlan(store, {
    card,
    plan: {
      id: `${plan.id}-back`,
      plannedAt: store.worldTime(),
      changes: merged(reversal(undone.filter((change) => !isBlocked(change)))),
    },
    history: isPartial
      ? { ...history, steps: history.steps.filter((step) => !failed.includes(step)) }
      : before,
  });
  await writeChanges(store, rest, { more: true });
  await closePlan(store, card, rest);
  return isPartial;
}

/** Gives back what a transfer has taken from its giver, as its taker has been deleted. */
export async function returnToGiver(
  store: Store,
  commit: CardCommit,
  before: History,
  blocked: Change[],
): Promise<void> {
  const lost = commit.plan.changes.filter(
    (change) => change.op !== "delete" && isGone(store, change),
  );
  await takeBack(store, commit, before, [...blocked, ...lost]);
}

/** Writes a command that a card records. Returns the warnings for its sender. */
export async function commitOnCard(store: Store, commit: CardCommit): Promise<Phrase[]> {
  const { card, plan, scrollingTexts } = commit;
  const record = commit.message ? null : readCard(store, card);
  requireWritable(
    store,
    record ? [...plan.changes, { op: "update", uuid: card, edits: [] }] : plan.changes,
  );
  if (record && !mayRewrite(store, store.user(), record)) refuse("needsGm");

  const isOvertaken = watchForRivals(store, plan);
  const rest = await savePlan(store, commit);
  if (rest.changes.length === 0) return [];
  if (commit.message && isOvertaken()) await giveWay(store, card);
  const blocked = await writeChanges(store, rest, { more: true, scrollingTexts });
  const before = { steps: record?.steps ?? [], cancelled: record?.cancelled ?? true };
  if (store.read(card) && isTakerGone(store, rest.changes)) {
    await returnToGiver(store, commit, before, blocked);
    refuse("takerGone");
  }
  const [firstBlocked] = blocked;
  if (!firstBlocked || !store.read(card)) {
    await closePlan(store, card, rest);
    return [];
  }
  const name = nameOfChanged(store, firstBlocked);
  if (!(await takeBack(store, commit, before, blocked))) refuse("writeCancelled", { name });
  return [phrase("BM.Warning.targetNotWritten", { name })];
}

/** Writes a command that changes one document at most, and so needs no card to hold its plan. */
export async function commitAlone(
  store: Store,
  plan: Plan,
  scrollingTexts?: ScrollingText[],
): Promise<void> {
  requireWritable(store, plan.changes);
  const [blocked] = await writeChanges(store, plan, { more: false, scrollingTexts });
  if (blocked) refuse("writeCancelled", { name: nameOfChanged(store, blocked) });
  await store.writeDerived();
}
