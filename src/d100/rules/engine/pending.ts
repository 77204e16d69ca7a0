/* What an action asks of the dice and of people. */
import type { ActorName } from "../../../platform/core/names";
import type { Phrase } from "../../../platform/core/refusal";
import type { Rating } from "../fighter/rating";
import type { Restriction } from "../fighter/restrictions";

export type Label = Phrase | ActorName | string;

/** The odds of a defence, as chances out of a hundred. */
export interface DefenceOdds {
  /** The chance that some of the blow gets past the defence, before any manoeuvre. */
  hit: number;
  /** The chance that the defender gets to pick a manoeuvre. `concedes` is the chance that the attacker does. */
  wins: number;
  concedes: number;
}

export interface ChoiceOption {
  /** What the record stores if this option is chosen. */
  value: string;
  label: Label;
  restriction?: Restriction | undefined;
  costsActionPoint?: boolean;
  /** The skill that this option would roll. */
  chance?: number;
  odds?: DefenceOdds;
}

/** The answer that declines a choice. */
export const DECLINE = "none";

export const optionLabel = (key: string): Phrase => ({ key: `BM.D100.Option.${key}` });

export const YES_OR_NO: ChoiceOption[] = [
  { value: "no", label: optionLabel("no") },
  { value: "yes", label: optionLabel("yes") },
];

export interface PendingDice {
  kind: "dice";
  id: string;
  /** The dice to roll, each by its number of faces. */
  dice: number[];
}

export interface PendingTest {
  kind: "test";
  id: string;
  actor: string;
  purpose: Phrase;
  rating: Rating;
  chance: number;
}

export interface PendingChoice {
  kind: "choice";
  id: string;
  actor: string;
  question: Phrase;
  options: ChoiceOption[];
}

/** What an action waits for. */
export type Pending = PendingDice | PendingTest | PendingChoice;

/** Thrown to stop a script where it asks for something that the record does not hold yet. */
export class AwaitingInput extends Error {
  constructor(readonly pending: Pending) {
    super(pending.id);
  }
}

/** A figure with a default, which someone may change before the action is applied. */
export interface Adjustment {
  id: string;
  label: Phrase;
  value: string;
  /** The values to choose from. Absent if the figure is any whole number. */
  options?: ChoiceOption[];
  /** The fighter whose player may change the figure. The GM always may. */
  owner?: string;
}
