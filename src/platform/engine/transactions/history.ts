/* Which recorded steps rest on which. */
import { documentNameOf } from "../../core/uuid";
import { readCard, type CardRecord } from "./card-record";
import { changesOf, undoableChanges, type Step } from "./plan";
import type { Store } from "./store";

export interface RecordedStep {
  card: CardRecord;
  step: Step;
  /** The step's place among those of its card. */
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

/** The documents that a step was worked out from, besides its own card. */
function documentsUsed({ card, step }: RecordedStep): string[] {
  const changed = changesOf(step).filter((change) => change.op !== "update" || !change.independent);
  return [...step.reads, ...changed.map(({ uuid }) => uuid)].filter((uuid) => uuid !== card.uuid);
}

const documentsChanged = ({ step }: RecordedStep): string[] =>
  undoableChanges(step).map(({ uuid }) => uuid);

/** What the steps that an undo takes back have touched, and so what rests on them. */
class Undone {
  readonly #documents = new Set<string>();
  readonly #createdTokens: string[] = [];
  /** By card. The empty target stands for the whole card. */
  readonly #targets = new Map<string, Set<string>>();

  add(undone: RecordedStep): void {
    const { card, step } = undone;
    for (const uuid of documentsChanged(undone)) this.#documents.add(uuid);
    for (const { op, uuid } of undoableChanges(step))
      if (op === "create" && documentNameOf(uuid) === "Token") this.#createdTokens.push(uuid);
    this.#targets.set(
      card.uuid,
      (this.#targets.get(card.uuid) ?? new Set<string>()).add(step.target),
    );
  }

  supports(later: RecordedStep): boolean {
    return this.#precedesOnCard(later) || documentsUsed(later).some((uuid) => this.#touches(uuid));
  }

  /** A token that is taken back takes its actor with it. */
  #touches(uuid: string): boolean {
    return (
      this.#documents.has(uuid) || this.#createdTokens.some((token) => uuid.startsWith(`${token}.`))
    );
  }

  /** On one card, each step follows from those before it, unless they concern different targets. */
  #precedesOnCard({ card, step }: RecordedStep): boolean {
    const targets = this.#targets.get(card.uuid);
    return targets !== undefined && (!step.target || targets.has("") || targets.has(step.target));
  }
}

/** The steps of every card from `first` on, oldest first. */
function stepsFrom(store: Store, first: RecordedStep): RecordedStep[] {
  const otherCards = store
    .cardsWithStepsAfter(first.step.at)
    .filter((uuid) => uuid !== first.card.uuid)
    .flatMap((uuid) => readCard(store, uuid) ?? []);
  return [first.card, ...otherCards]
    .flatMap(recordedSteps)
    .filter((each) => byTime(each, first) >= 0)
    .sort(byTime);
}

/**
 * Groups steps by what an undo takes or leaves at once. A later command goes whole, as that is how the user is told of
 * it; the steps of the `chosenCommand` go one by one.
 */
function undoUnits(steps: readonly RecordedStep[], chosenCommand: string): RecordedStep[][] {
  const units = new Map<string | Step, RecordedStep[]>();
  for (const each of steps) {
    const key = each.step.id === chosenCommand ? each.step : each.step.id;
    const unit = units.get(key) ?? [];
    unit.push(each);
    units.set(key, unit);
  }
  return [...units.values()];
}

/** The steps of any card that were worked out from `chosen`, or from one another, oldest first. */
export function stepsRestingOn(store: Store, chosen: readonly RecordedStep[]): RecordedStep[] {
  const [first] = chosen;
  if (!first) return [];
  const picked = new Set(chosen.map(({ step }) => step));
  const undone = new Undone();
  const resting: RecordedStep[] = [];
  for (const unit of undoUnits(stepsFrom(store, first), first.step.id)) {
    const isChosen = unit.some(({ step }) => picked.has(step));
    if (!isChosen && !unit.some((each) => undone.supports(each))) continue;
    if (!isChosen) resting.push(...unit);
    for (const each of unit) undone.add(each);
  }
  return resting;
}

export const oldestFirst = (steps: readonly RecordedStep[]): RecordedStep[] =>
  steps.toSorted(byTime);
