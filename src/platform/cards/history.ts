import { valueAt, type Data } from "../core/data";
import { refuse } from "../core/refusal";
import { findDocument, sourceOf, updateDocument } from "../foundry/adapter";
import { documentHolder } from "../foundry/document-store";
import type { Change, Plan, WriteHints } from "../transactions/plan";
import {
  carryOut,
  checkExact,
  checkUnused,
  hinted,
  isListed,
  mayWrite,
  reversal,
  stamp,
  updateFor,
} from "../transactions/plan";
import { changesOf, type CardModel, type Step } from "./card-model";

type HintsFor = (uuid: string) => WriteHints;

/** The actor that a change bears on: itself, or the one that holds the item or stands as the combatant. */
function actorOf(change: Change): string | null {
  if (change.op !== "update") return change.parent;
  const document = findDocument(change.uuid);
  if (document instanceof Combatant) return document.actor?.uuid ?? "";
  if (document instanceof Item) return document.parent?.uuid ?? "";
  return document instanceof Actor ? document.uuid : null;
}

/** Authors can rewrite their own cards: what a player's card has recorded is checked before it is believed. */
function checkRecorded(card: CardModel, changes: readonly Change[]): void {
  const participants = card.parent.author?.isGM ? null : card.participants();
  const isParticipant = (actor: string | null): boolean =>
    actor === null || (participants?.includes(actor) ?? true);
  if (!changes.every((change) => isListed(change) && isParticipant(actorOf(change))))
    refuse("cardAltered");
}

export function requireWritable(changes: readonly Change[]): void {
  if (!changes.every((change) => mayWrite(game.user, change))) refuse("needsGm");
}

/** Writes the documents of a plan that is saved on `card`, then marks it as done. */
export async function finish(
  card: CardModel,
  plan: Plan,
  hintsFor: HintsFor = () => ({}),
): Promise<void> {
  if (!plan.changes.length) return;
  await carryOut(plan, (uuid) => ({ ...hintsFor(uuid), more: true }));
  if (findDocument(card.parent.uuid))
    await updateDocument(card.parent, { "system.pending": "" }, hinted({}));
}

/** Finishes the plan that a closed or reloaded tab left on `card`. */
export async function resume(card: CardModel): Promise<void> {
  const plan = card.pendingPlan;
  if (!plan) return;
  checkRecorded(card, plan.changes);
  const writer = game.users.get(
    String(valueAt(sourceOf(card.parent), ["_stats", "lastModifiedBy"])),
  );
  if (!writer || !plan.changes.every((change) => mayWrite(writer, change))) refuse("cardAltered");
  requireWritable(plan.changes);
  await finish(card, plan);
}

export const pendingText = (plan: Plan): string =>
  plan.changes.length ? JSON.stringify(plan) : "";

/** Saves a plan on `card` along with the card's own share of it, then writes the rest. */
export async function advance(
  card: CardModel,
  { id, changes }: Plan,
  history: Data,
  hintsFor?: HintsFor,
): Promise<void> {
  const { uuid } = card.parent;
  const holder = documentHolder(card.parent);
  const edits = changes.flatMap((change) =>
    change.uuid === uuid && change.op === "update" ? change.edits : [],
  );
  const plan = { id, changes: changes.filter((change) => change.uuid !== uuid) };
  if (!holder.canWrite(game.user)) refuse("needsGm");
  requireWritable(plan.changes);
  const update = {
    ...updateFor(holder, edits, false),
    ...history,
    "system.pending": pendingText(plan),
    ...stamp(uuid, id),
  };
  if (!(await holder.write(update, hinted({ more: plan.changes.length > 0 }))))
    refuse("writeCancelled", { name: uuid });
  await finish(card, plan, hintsFor);
}

/** A player undoes their own steps, on their own documents; only the GM undoes a roll. */
export function mayUndo(user: User, card: CardModel, step: Step): boolean {
  const isTheirs = (change: Change): boolean =>
    change.uuid === card.parent.uuid || mayWrite(user, change);
  return user.isGM || (step.user === user.id && !step.rolled && changesOf(step).every(isTheirs));
}

/** Takes back the card's last step exactly, or changes nothing. */
export async function undoLast(card: CardModel, sender: User, id: string): Promise<void> {
  const step = card.lastStep ?? refuse("nothingToUndo");
  if (!mayUndo(sender, card, step)) refuse("gmUndoes");
  const changes = reversal(changesOf(step));
  const others = changes.filter((change) => change.uuid !== card.parent.uuid);
  others.forEach(checkExact);
  changes.forEach(checkUnused);
  checkRecorded(card, others);
  const steps = card._source.steps.slice(0, -1);
  // The first step of a card is the one that posted it.
  await advance(
    card,
    { id, changes },
    { "system.steps": steps, "system.cancelled": step.id === card.parent.id },
  );
}
