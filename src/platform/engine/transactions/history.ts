/* Which recorded steps rest on which. */
import { readCard, storedSteps, type CardRecord } from "./card-record";
import { changesOf, undoableChanges, type Step } from "./plan";
import type { Store } from "./store";

export interface RecordedStep {
  card: CardRecord;
  step: Step;
  /** Its place among its card's steps. */
  index: number;
}

/** What a user asks to undo on a card: a command, by default the last, for all its targets or for one. */
export interface UndoChoice {
  step?: string;
  target?: string;
}

const recordedSteps = (card: CardRecord): RecordedStep[] =>
  card.steps.map((step, index) => ({ card, step, index }));

const byTime = (a: RecordedStep, b: RecordedStep): number =>
  a.step.at - b.step.at || a.index - b.index;

export function chosenSteps(
  card: CardRecord,
  { step: id = card.steps.at(-1)?.id, target }: UndoChoice,
): RecordedStep[] {
  return recordedSteps(card).filter(
    ({ step }) => step.id === id && (!target || step.target === target),
  );
}

/** On one card, each step follows from those before it, unless they concern different targets. */
function followsOnCard(later: RecordedStep, earlier: RecordedStep): boolean {
  if (later.card.uuid !== earlier.card.uuid) return false;
  const targets = [later.step.target, earlier.step.target];
  return targets.includes("") || targets[0] === targets[1];
}

/** The documents that a step was worked out from, besides its own card. */
function documentsUsed({ card, step }: RecordedStep): string[] {
  const changed = changesOf(step).filter((change) => change.op !== "update" || !change.independent);
  return [...step.reads, ...changed.map(({ uuid }) => uuid)].filter((uuid) => uuid !== card.uuid);
}

const documentsChanged = ({ step }: RecordedStep): string[] =>
  undoableChanges(step).map(({ uuid }) => uuid);

/** The steps of any card that were worked out from `chosen`, or from one another, oldest first. */
export function stepsRestingOn(store: Store, chosen: readonly RecordedStep[]): RecordedStep[] {
  const [first] = chosen;
  if (!first) return [];
  const isRecent = (uuid: string): boolean =>
    storedSteps(store, uuid).some(({ at }) => at > first.step.at);
  const otherCards = store.cards().filter((uuid) => uuid !== first.card.uuid && isRecent(uuid));
  const cards = [first.card, ...otherCards.flatMap((uuid) => readCard(store, uuid) ?? [])];
  const fromFirst = cards
    .flatMap(recordedSteps)
    .filter((each) => byTime(each, first) >= 0)
    .sort(byTime);

  const undone: RecordedStep[] = [];
  const changed = new Set<string>();
  const resting: RecordedStep[] = [];
  const restsOnUndone = (each: RecordedStep): boolean =>
    undone.some((earlier) => followsOnCard(each, earlier)) ||
    documentsUsed(each).some((uuid) => changed.has(uuid));
  for (const each of fromFirst) {
    const isChosen = chosen.some(({ step }) => step === each.step);
    // A later command goes whole, as that is how the user is told of it.
    const together =
      each.step.id === first.step.id
        ? [each]
        : fromFirst.filter(({ step }) => step.id === each.step.id);
    if (!isChosen && !together.some(restsOnUndone)) continue;
    if (!isChosen) resting.push(each);
    undone.push(each);
    for (const uuid of documentsChanged(each)) changed.add(uuid);
  }
  return resting;
}

export const oldestFirst = (steps: readonly RecordedStep[]): RecordedStep[] =>
  steps.toSorted(byTime);
