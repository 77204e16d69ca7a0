/* A figurant as notes and spreadsheets give it, and the checks that both share. */
import { checkLimits, LIMITS } from "../../../platform/core/limits";
import { parseWhole } from "../../../platform/core/typed-numbers";
import { phrase, refuse, type Phrase } from "../../../platform/core/refusal";
import type { Condition } from "../conditions";
import type { Guess } from "./catalogue";
import type { SIDE_WORDS } from "./vocabulary";

export interface FigurantWeapon {
  name: string;
  menace: number;
  cover: number;
  /** The id of the catalogue's weapon of that name, which gives its skill, range and icon. */
  catalogueId?: string;
  guess?: Guess;
  /** Set if its name is that of a bow, a sling or the like. */
  projectile?: boolean;
  inflicts?: Condition;
}

export interface FigurantEntry {
  name: string;
  count: number;
  value: number;
  dramaticBonus: number;
  armour: number;
  speciality: string;
  extra: string;
  weapons: FigurantWeapon[];
  /** The id of the catalogue's armour that gave `armour`. */
  armourId?: string;
  armourGuess?: Guess;
  side?: keyof typeof SIDE_WORDS;
  /** What was not understood. */
  unread?: string[];
  /** A spreadsheet's column of notes, then what is `unread`. */
  description?: string;
}

export interface ReadFigurant extends FigurantEntry {
  /** The line of the source at which the figurant starts, from 1. */
  line: number;
}

/** The fields of a figurant that have been read so far. */
export type FigurantDraft = Partial<FigurantEntry> & Pick<FigurantEntry, "weapons">;

const BOUNDS = {
  count: { min: 1, max: LIMITS.importEntries },
  value: { min: 1, max: 5 },
  dramaticBonus: { min: 0, max: 5 },
  armour: { min: 0, max: 20 },
  menace: { min: 0, max: 20 },
  cover: { min: 0, max: 20 },
};

export type NumberField = keyof typeof BOUNDS;
type SingleField = "name" | "count" | "value" | "dramaticBonus" | "armour" | "speciality" | "extra";

export const fieldName = (field: NumberField | SingleField): Phrase =>
  phrase(`BM.Reading.Figurant.${field}`);

export const readNumber = (field: NumberField, typed: string): number =>
  parseWhole(fieldName(field), typed, BOUNDS[field].min, BOUNDS[field].max);

export function setOnce<Field extends SingleField>(
  draft: FigurantDraft,
  field: Field,
  value: FigurantDraft[Field],
): void {
  if (draft[field] !== undefined) refuse("reading.twice", { field: fieldName(field) });
  draft[field] = value;
}

export function leaveUnread(draft: FigurantDraft, text: string): void {
  (draft.unread ??= []).push(text);
}

export function completed(draft: FigurantDraft): FigurantEntry {
  const { name, value, unread = [] } = draft;
  if (!name) refuse("reading.noName");
  if (value === undefined) refuse("reading.noValue");
  const description = [draft.description, ...unread].filter(Boolean).join("\n");
  const defaults = { count: 1, dramaticBonus: 0, armour: 0, speciality: "", extra: "" };
  const figurant = { ...defaults, ...draft, name, value, ...(description && { description }) };
  checkLimits("figurant", figurant);
  return figurant;
}
