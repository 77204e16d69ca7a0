/* What a ruleset gives the import window. */
import type { Side } from "../core/sides";
import type { Data } from "../core/data";
import type { Problem } from "./rules/problems";

export interface NewItem {
  type: string;
  name: string;
  img?: string;
  system: Data;
}

export interface NewActor {
  type: string;
  name: string;
  /** The actor's portrait and token, if not the usual one for its type. */
  img?: string;
  side?: Side;
  system: Data;
  items: NewItem[];
}

/** Something that the text leaves open, with the answers that the user may pick among. */
export interface Choice {
  /** Stays the same while the rest of the text changes. */
  key: string;
  label: string;
  options: { id: string; label: string; isPicked: boolean }[];
}

/** The id of the option that the user has picked, by the key of its choice. */
export type Picks = ReadonlyMap<string, string>;

/** One actor that the text describes. */
export interface ImportEntry {
  /** The line of the text on which the entry starts, from 1. */
  line: number;
  actor: NewActor;
  /** How many of this actor join a fight. */
  count: number;
  /** What was understood, and what was only assumed, in the user's language. */
  facts: string[];
  assumptions: string[];
  choices?: Choice[];
  /** What was not understood, and goes to the actor's notes. */
  unread?: string[];
}

export interface ImportReading {
  entries: ImportEntry[];
  problems: Problem[];
}

export interface Importer {
  /** In the user's language. `folder` is the name that is offered. */
  texts: Record<"title" | "hint" | "example" | "folder", string>;
  /** Refuses a text that is past the limits. */
  read(text: string, picks: Picks): ImportReading;
}
