/* What an action asks of the dice and of people. */
import type { ActorName } from "../../../platform/core/names";
import type { Phrase } from "../../../platform/core/refusal";
import type { Rating } from "../fighter/rating";
import type { Restriction } from "../fighter/restrictions";

export type Label = Phrase | ActorName | string;

/** Chances out of a hundred. */
export interface DefenceOdds {
  /** That some of the blow gets past the defence, before any manoeuvre. */
  hit: number;
  /** That the defender, or the attacker, gets to pick a manoeuvre. */
  wins: number;
  concedes: number;
}

export interface ChoiceOption {
  /** What the record stores if it is chosen. */
  value: string;
  label: Label;
  restriction?: Restriction | undefined;
  costsActionPoint?: boolean;
  /** The skill that it rolls. */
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
  /** Each by its number of faces. */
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

/** A figure that stands unless someone changes it before the action is applied. */
export interface Adjustment {
  id: string;
  label: Phrase;
  value: string;
  /** None for a whole number. */
  options?: ChoiceOption[];
  /** The fighter whose player may change it. The GM always may. */
  owner?: string;
}
