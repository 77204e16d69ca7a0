/* What a ruleset gives the import window. */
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
  system: Data;
  items: NewItem[];
}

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
}

export interface ImportReading {
  entries: ImportEntry[];
  problems: Problem[];
}

export interface Importer {
  /** In the user's language. `folder` is the name that is offered. */
  texts: Record<"title" | "hint" | "example" | "folder", string>;
  /** Refuses a text that is past the limits. */
  read(text: string): ImportReading;
}
