import type { Luck } from "../luck";
import { labelOf, type Seat } from "../seat";
import type { Offer } from "./offer";

/** Something that Foundry itself lets a user do, to one of several subjects. */
export interface Act {
  name: string;
  weight?: number;

  /** Set if each subject leads somewhere else, and so counts as a kind of its own. */
  isVaried?: boolean;
  /** Each subject with its label. */
  subjects(seat: Seat): [label: string, subject?: unknown][];
  invent?(luck: Luck, seat: Seat): string;
  /** Set if `run` lets the table's clock run by itself, as a gesture or a new tab does. */
  runsClock?: boolean;
  run(subject, value: string, seat: Seat): unknown;
}

type Subjects = Act["subjects"];

export const named = (documents): [string, unknown][] =>
  [...documents].map((document) => [document.name, document]);

export const labelled = (actors): [string, unknown][] =>
  actors.map((actor) => [labelOf(actor), actor]);

export const forGm =
  (subjects: Subjects): Subjects =>
  (seat) =>
    seat.isGM ? subjects(seat) : [];

export function offersOf(seat: Seat, act: Act): Offer[] {
  return act.subjects(seat).map(([on, subject]) => ({
    do: act.name,
    on,
    kind: act.isVaried ? `${act.name} ${on}` : act.name,
    weight: act.weight,
    upsets: /^(delete|remove|hide|rename|import|place|write|set rights|duplicate)/.test(act.name),
    invent: (luck) => act.invent?.(luck, seat),
    async play(value) {
      const doing = act.run(subject, value, seat);
      return act.runsClock ? doing : seat.finish(doing);
    },
  }));
}
