import type { Luck } from "../luck";
import type { Seat } from "../seat";

/** One thing that a user can do now. */
export interface Offer {
  do: string;
  on: string;
  /** What the evening counts to favour the rare. By default, `do`. */
  kind?: string;
  /** How often it is wanted, against the other kinds in its place. By default, 1. */
  weight?: number;
  /** Set on Foundry's acts that take something from under the system's feet. */
  upsets?: boolean;
  element?: HTMLElement;
  /** Makes up what the user types or chooses. */
  invent?(luck: Luck): string | undefined;
  /** Resolves to false if `value` names something that is not there. */
  play(value: string): Promise<unknown>;
}

/** A part of a user's screen, or Foundry itself. */
export interface Place {
  seat: Seat;
  name: string;
  kind: "foundry" | "tracker" | "card" | "sheet" | "window";
  root?: HTMLElement;
  offers(): Offer[];
}
