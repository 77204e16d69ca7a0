/* The data of an action in progress, and what playing it asks for and tells. */
import type { Phrase } from "../../platform/core/refusal";
import type { Rating } from "./abilities";
import type { Kind } from "./conditions";
import type { Fighter } from "./fighter";
import type { Side } from "./manoeuvres";
import type { Grade, Result, Role } from "./rolls";

/** A d100 that was rolled, with the skill as it stood then. */
export interface Test extends Rating {
  id: string;
  actor: string;
  roll: number;
}

/** What was declared, rolled and chosen. Everything else is worked out again from it. */
export interface Play {
  action: string;
  actor: string;
  target: string;
  /** The id of the weapon, skill or condition that the action is about. */
  ref: string;
  grade: Grade;
  /** The turn in which it was declared; empty outside a combat. */
  turn: string;
  tests: Test[];
  dice: { id: string; faces: number[] }[];
  answers: { id: string; value: string }[];
}

export type Label = Phrase | string;

export interface World {
  /** A copy to change, or null if there is no such fighter. */
  fighter(id: string): Fighter | null;
  /** Whom a deflected blow could strike. */
  bystanders(): { id: string; name: string }[];
  /** What the ids of new conditions derive from. */
  seed: string;
  /** The world time, in seconds. */
  now: number;
  /** Whether Herculean is a tenth of the skill. */
  tenth: boolean;
}

export interface Graded extends Test, Result {
  name: string;
  purpose: Phrase;
  /** What a skill above 100 in the same contest took away. */
  excess: number;
}

export interface Told {
  phrase: Phrase;
  /** Numbers that only those who know the fighter `about` may read. */
  detail?: Phrase | undefined;
  about?: string;
  /** What it is about, which sets its look. */
  mark?: Role | Side | Kind | "damage" | "wound";
}

export type Line = Told | { test: Graded };

export interface Option {
  value: string;
  label: Label;
  /** Why it is not allowed. */
  bar?: string | undefined;
  /** Whether it takes an action point. */
  costs?: boolean;
  /** The skill that it rolls. */
  chance?: number;
}

/** What a play waits for. */
export type Need =
  | { kind: "dice"; id: string; dice: number[] }
  | { kind: "test"; id: string; actor: string; purpose: Phrase; rating: Rating; chance: number }
  | { kind: "choice"; id: string; actor: string; question: Phrase; options: Option[] };

/** A figure that stands unless the GM, or its `owner`, changes it before the play is applied. */
export interface Tweak {
  id: string;
  label: Phrase;
  value: string;
  /** None for a whole number. */
  options?: Option[];
  owner?: string;
}
