/* What goes into the replay of an action. */
import type { ActorName } from "../../../platform/core/names";
import type { Grade } from "../arithmetic/rolls";
import type { Fighter } from "../fighter/fighter";
import type { Rating } from "../fighter/rating";

/** A d100 that was rolled, with the skill as it stood then. */
export interface RolledTest extends Rating {
  id: string;
  actor: string;
  roll: number;
}

/** A choice, an adjustment or a circumstance, under the id that the script gives it. */
export interface Answer {
  id: string;
  value: string;
}

/**
 * Marks a failed action that applied itself while luck could still save it. Spending a point takes its outcome back,
 * then replays it from its start.
 */
export const REOPENABLE: Answer = { id: "reopenable", value: "yes" };

/** What was declared, rolled and chosen. Everything else is worked out again from it. */
export interface ActionRecord {
  action: string;
  actor: string;
  /** The id of the action's target; empty if it has none. */
  target: string;
  /** The id of the weapon, skill or condition that the action is about. */
  ref: string;
  grade: Grade;
  /** The turn in which the action was declared; empty outside a combat. */
  turn: string;
  tests: RolledTest[];
  dice: { id: string; faces: number[] }[];
  answers: Answer[];
}

/** All that the rules may ask of what lies outside the record. */
export interface World {
  /** A working copy of a fighter, which the rules may change. Null if there is no such fighter. */
  fighter(id: string): Fighter | null;
  /** Whom a deflected blow could strike. */
  bystanders(): { id: string; name: ActorName }[];
  /** The distance between two fighters, in metres. Null unless both have a token on one scene. */
  distance(from: string, to: string): number | null;
  /** What the ids of new conditions derive from. */
  seed: string;
  /** The world time, in seconds. */
  now: number;
  /** Whether Herculean is a tenth of the skill. */
  herculeanIsTenth: boolean;
}

export const answerIn = ({ answers }: ActionRecord, id: string): string | undefined =>
  answers.find((answer) => answer.id === id)?.value;
