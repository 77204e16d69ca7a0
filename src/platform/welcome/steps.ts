/* The steps of the demo fight. They are read from the world and never stored, so Undo unticks them. */
import { CardModel } from "../cards/card-model";
import { messagesInOrder } from "../cards/chat-order";
import { CombatModel, type CombatantModel } from "../combat/models";
import { t } from "../foundry/i18n";
import { modelIn } from "../models/lookup";
import { worldRuleset } from "../models/rulesets";
import { demoId } from "./demo";

/** What to click next. */
export interface Cue {
  text: string;
  /** A CSS selector for the buttons to point out. It goes unescaped into a `<style>`, so it may hold a document's id but no stored text. */
  buttons: string;
}

export interface DemoStep {
  title: string;
  isDone: boolean;
  cue: Cue;
}

/** A ruleset's steps, as the fight stands. There are none once it lacks whoever they are about. */
export type DemoSteps = (fight: CombatModel) => DemoStep[];

let stepsOf: DemoSteps = () => [];

export function registerDemoSteps(steps: DemoSteps): void {
  stepsOf = steps;
}

export const demoFight = (): CombatModel | null =>
  modelIn(game.combats.get(demoId(worldRuleset().id)), CombatModel);

/** The latest card that stands and passes `test`. */
export function latestCard(test: (card: CardModel) => boolean): CardModel | null {
  const latest = messagesInOrder().findLast((message) => {
    const card = modelIn(message, CardModel);
    return card !== null && !card.cancelled && test(card);
  });
  return modelIn(latest, CardModel);
}

/** Points at Apply, if the latest blow or power waits for it. */
export function applyCue(): Cue | null {
  const control = latestCard((card) => card.cast().actors.length > 0)?.applyControl();
  return control ? { text: t("BM.Demo.apply"), buttons: `[data-do="${control}"]` } : null;
}

/** Points at Next, unless `hero` may act now. */
export function turnCue({ isCurrent, spentThisTurn, parent }: CombatantModel): Cue | null {
  if (isCurrent && spentThisTurn.length === 0) return null;
  const text = t("BM.Demo.next", { name: parent.actor?.name ?? "" });
  return { text, buttons: '[data-do="nextTurn"]' };
}

interface StepView extends DemoStep {
  number: number;
  isCurrent: boolean;
}

export interface ProgressView {
  steps: StepView[];
  /** The first step that is still to do. */
  current: StepView | null;
  /** Whether every step is done, or the fight is over. */
  isOver: boolean;
}

export function progressView(): ProgressView {
  const fight = demoFight();
  const listed = fight?.isStarted ? stepsOf(fight) : [];
  const next = listed.find(({ isDone }) => !isDone);
  const steps = listed.map((step, index) => ({
    ...step,
    number: index + 1,
    isCurrent: step === next,
  }));
  return {
    steps,
    current: steps.find(({ isCurrent }) => isCurrent) ?? null,
    isOver: !fight || (steps.length > 0 && !next),
  };
}
