/* Undo leaves the world as if a step had never been, or refuses. */
import { isData, isSame, type Data } from "../../core/data";
import { applyEdit, canApply } from "../../core/diff";
import { refuse } from "../../core/refusal";
import { documentNameOf, idOf, parentOf } from "../../core/uuid";
import { readCard, type CardRecord } from "./card-record";
import type { History } from "./commit";
import type { Draft } from "./draft";
import { isGone, mayWrite } from "./guards";
import {
  chosenSteps,
  oldestFirst,
  stepsRestingOn,
  type RecordedStep,
  type UndoChoice,
} from "./history";
import { isEdited, isInUse } from "./keeping";
import { tieLooseEnds } from "./loose-ends";
import {
  changesOf,
  reversal,
  undoableChanges,
  type Change,
  type Step,
  type Update,
  type WholeDocument,
} from "./plan";
import type { Store, StoreUser } from "./store";
import type { Recording } from "./transaction";
import { isLostEnd } from "./transfers";

export interface UndoRequest extends UndoChoice {
  card: string;
  /** The ids of the later commands that the user has agreed to undo as well. */
  along: readonly string[];
}

/** The names of the commands that say `senderUndoes`. */
export const undoneBySender = new Set<string>();

/** A player undoes their own steps on their own documents, but no roll. On a card for their eyes alone, they undo anything of theirs. */
export function mayUndo(store: Store, user: StoreUser, card: string, step: Step): boolean {
  if (user.isGM) return true;
  if (step.user !== user.id) return false;
  if (isSame(store.read(card)?.whisper, [user.id])) return true;
  const isTheirs = (change: Change): boolean =>
    change.uuid === card || isGone(store, change) || mayWrite(store, user, change);
  if (step.rolled) return false;
  return undoneBySender.has(step.command) || changesOf(step).every(isTheirs);
}

function deleteUnlessEdited(store: Store, draft: Draft, { uuid, data }: WholeDocument): void {
  const now = store.withDefaults(uuid, { ...store.readWhole(uuid), ...draft.source(uuid) });
  // Foundry and modules may choose the portrait of a document that is created with none.
  const created = store.withDefaults(uuid, { img: now.img, ...data });
  if (isEdited(now, created)) refuse("undoEditedSince", { name: String(now.name) });
  draft.delete({ uuid });
}

/** Refuses to delete what has come into use. A folder that others have filled just stays. */
function spareWhatIsInUse(store: Store, draft: Draft): void {
  const changes = draft.changes();
  for (const change of changes) {
    const { uuid } = change;
    if (change.op !== "delete" || !isInUse(store, uuid, changes)) continue;
    if (documentNameOf(uuid) !== "Folder") refuse("undoInUse", { name: String(change.data.name) });
    draft.restore({ uuid });
  }
}

function applyExactly(source: Data, { edits }: Update): void {
  for (const edit of edits) {
    if (!canApply(source, edit)) refuse("undoChangedSince");
    applyEdit(source, edit);
  }
}

/** The field of its parent's data that lists each kind of embedded document that commands change. */
const EMBEDDED_IN: Record<string, string> = {
  ActiveEffect: "effects",
  Combatant: "combatants",
  Item: "items",
};

/** Makes a change to an embedded document in the data of its parent, which the same undo brings back. False if it is not there. */
function changeWithin(parent: Data, change: Change): boolean {
  const siblings = parent[EMBEDDED_IN[documentNameOf(change.uuid)] ?? ""];
  if (!Array.isArray(siblings)) return false;
  const id = idOf(change.uuid);
  const source = siblings.filter(isData).find(({ _id }) => _id === id);
  if (change.op === "create") {
    if (source) refuse("undoChangedSince");
    siblings.push({ ...change.data, _id: id });
    return true;
  }
  if (!source) return false;
  if (change.op === "update") applyExactly(source, change);
  else siblings.splice(siblings.indexOf(source), 1);
  return true;
}

/** Drafts one change exactly as it is recorded. False if what it bears on is gone. */
function draftExactly(store: Store, draft: Draft, change: Change): boolean {
  const { uuid } = change;
  const parent = parentOf(uuid);
  if (parent !== null && !store.read(parent))
    return draft.exists(parent) && changeWithin(draft.source(parent), change);
  if (change.op === "create") {
    if (draft.exists(uuid)) refuse("undoChangedSince");
    draft.create(
      documentNameOf(uuid),
      change.data,
      parent === null ? undefined : { uuid: parent },
      idOf(uuid),
    );
    return true;
  }
  if (!draft.exists(uuid)) return false;
  if (change.op === "update") applyExactly(draft.source(uuid), change);
  else deleteUnlessEdited(store, draft, change);
  return true;
}

function historyWithout(card: CardRecord, undone: ReadonlySet<Step>): History {
  const isUndone = (step: Step): boolean => undone.has(step);
  const steps = card.steps.filter((step) => !isUndone(step));
  // A card has the id of the command that posted it.
  const isPosting = (step: Step): boolean => step.id === idOf(card.uuid) && !step.target;
  return { steps, cancelled: card.steps.some((step) => isPosting(step) && isUndone(step)) };
}

/** The steps that an undo would take back: those chosen, and those that rest on them. */
export function stepsToUndo(
  store: Store,
  uuid: string,
  choice: UndoChoice,
): { chosen: RecordedStep[]; resting: RecordedStep[] } {
  const card = readCard(store, uuid) ?? refuse("cardGone");
  if (card.isAltered) refuse("cardAltered");
  const chosen = chosenSteps(card, choice);
  if (chosen.length === 0) refuse(choice.step ? "cardMovedOn" : "nothingToUndo");
  return { chosen, resting: stepsRestingOn(store, chosen) };
}

/** Drafts the undo of a step and of all that rests on it. */
export function draftUndo(
  store: Store,
  draft: Draft,
  sender: StoreUser,
  request: UndoRequest,
): Recording {
  const { chosen, resting } = stepsToUndo(store, request.card, request);
  const undone = oldestFirst([...chosen, ...resting]);
  const isAllowed = ({ card, step }: RecordedStep): boolean =>
    mayUndo(store, sender, card.uuid, step);
  if (!undone.every(isAllowed)) refuse("gmUndoes");
  const agreed = new Set(request.along);
  if (resting.some(({ step }) => !agreed.has(step.id))) refuse("undoLaterStep");
  if (undone.some(({ step }) => changesOf(step).some(isLostEnd))) refuse("undoEndGone");

  let skipped = false;
  for (const change of reversal(undone.flatMap(({ step }) => undoableChanges(step)))) {
    const { role, uuid } = change;
    if (role)
      draft.transfer(role === "gives" ? { from: [uuid], to: [] } : { from: [], to: [uuid] });
    if (draftExactly(store, draft, change)) continue;
    if (role) refuse("undoEndGone");
    skipped = true;
  }
  spareWhatIsInUse(store, draft);
  if (tieLooseEnds(draft)) skipped = true;
  for (const { op, uuid } of draft.changes()) {
    if (op === "update")
      store.checkUndo(uuid, draft.source(uuid).system, (each) => draft.exists(each));
  }

  const undoneSteps = new Set(undone.map(({ step }) => step));
  const histories = [...new Set(undone.map(({ card }) => card))].map((card) => ({
    card: card.uuid,
    history: { ...historyWithout(card, undoneSteps), ...(skipped && { skipped }) },
  }));
  const [pressed, ...others] = histories;
  for (const { card, history } of others) {
    const { system } = draft.source(card);
    if (isData(system)) Object.assign(system, history);
  }
  return { kind: "undo", ...(pressed ?? refuse("nothingToUndo")) };
}
