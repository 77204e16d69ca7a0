import type { Phrase } from "../../../src/platform/core/refusal";
import type { Offer, Place } from "../moves/offer";
import type { Step } from "../script";
import type { Seat } from "../seat";
import type { World } from "../world";

/** A step that is about to be played. */
export interface Move {
  step: Step;
  place: Place;
  offer: Offer;
  before: World;
}

/** The same step, once the table is quiet again. */
export interface Played extends Move {
  after: World;
  seats: Seat[];
  /** The commands that any tab sent. */
  commands: string[];
  /** What the system told any user. */
  told: Phrase[];
  errors: string[];
}

/** `kind` is the same wherever a fault is met, so that it is reported once. */
export type Breach = [kind: string, detail: string];

/** Made anew for each evening. It may look at the screen before a step, and returns what judges the step afterwards. */
export type Rule = (move: Move) => (played: Played) => Iterable<Breach>;

export const refusalIn = ({ told }: Played): Phrase | undefined =>
  told.find(({ key }) => key.startsWith("BM.Error."));

/** What a step is blamed on: its first command, or else the control or the act. */
export const causeOf = ({ commands, step }: Played): string =>
  step.in === "foundry" ? step.do : (commands[0] ?? step.do);

/** The recorded steps that an undo has just taken back. */
export function undoneBy({ before, after, commands }: Played) {
  if (!commands.includes("undoSteps")) return [];
  const left = new Set(after.steps.map(({ id, target }) => id + target));
  return before.steps.filter(({ id, target }) => !left.has(id + target));
}
