/* A fighter as a stat block gives it: names and totals as printed, and null for what is not. */
import { parseWhole } from "../../../platform/core/numbers";
import { phrase, refuse, type Phrase } from "../../../platform/core/refusal";
import type { Problem } from "../../../platform/import/rules/problems";
import type { Size } from "../arithmetic/damage";
import type { Characteristic, Skill } from "../fighter/fighter";
import type { Part } from "../fighter/location";
import type { Reach, Trait } from "../fighter/weapon";

export interface ReadStyle {
  name: string;
  value: number;
}

export interface ReadSkill extends ReadStyle {
  /** The skill that the combat rules know it as, if any. */
  id: Skill | null;
}

export interface ReadWeapon {
  name: string;
  /** Without the damage modifier. */
  damage: string;
  size: Size;
  reach: Reach | null;
  traits: Trait[];
  armourPoints: number | null;
  hitPoints: number | null;
  range: string;
  load: number;
  /** How many locations it wards; null for what its size gives. */
  blocks: number | null;
  /** The name of its combat style; empty if nothing says which. */
  style: string;
}

export interface ReadLocation {
  name: string;
  part: Part;
  upTo: number;
  armour: number;
  hitPoints: number;
}

/** Something that the text does not say outright, for the preview to show. */
export interface Assumption {
  line: number;
  code: AssumptionCode;
  message: Phrase;
}

type AssumptionCode =
  | "name"
  | "part"
  | "trait"
  | "noTraits"
  | "size"
  | "largestSize"
  | "wholeDamage"
  | "load"
  | "noDice"
  | "notSkills"
  | "noLocations";

export interface ReadFighter {
  /** Where it starts in the source, from 1. */
  line: number;
  name: string;
  characteristics: Partial<Record<Characteristic, number>>;
  actionPoints: number | null;
  initiative: number | null;
  /** Such as `+1d4`, or `0`. */
  damageModifier: string | null;
  luckPoints: number | null;
  movement: string;
  abilities: string[];
  skills: ReadSkill[];
  styles: ReadStyle[];
  weapons: ReadWeapon[];
  /** In d20 order. */
  locations: ReadLocation[];
  /** Whether the locations' armour is its own hide; null if nothing says. */
  naturalArmour: boolean | null;
  /** All that is not modelled: plain text, a line for each thing. */
  notes: string;
  assumptions: Assumption[];
}

export interface FighterReading {
  fighters: ReadFighter[];
  problems: Problem[];
}

export const newFighter = (line: number, name: string): ReadFighter => ({
  line,
  name,
  characteristics: {},
  actionPoints: null,
  initiative: null,
  damageModifier: null,
  luckPoints: null,
  movement: "",
  abilities: [],
  skills: [],
  styles: [],
  weapons: [],
  locations: [],
  naturalArmour: null,
  notes: "",
  assumptions: [],
});

export function addNote(fighter: ReadFighter, note: string): void {
  if (note) fighter.notes += fighter.notes ? `\n${note}` : note;
}

export function assume(
  fighter: ReadFighter,
  line: number,
  code: AssumptionCode,
  data?: Phrase["data"],
): void {
  fighter.assumptions.push({ line, code, message: phrase(`BM.Reading.Assumed.${code}`, data) });
}

const BOUNDS = {
  characteristic: { min: 1, max: 999 },
  actionPoints: { min: 1, max: 20 },
  initiative: { min: -99, max: 99 },
  luckPoints: { min: 0, max: 99 },
  skill: { min: 0, max: 500 },
  face: { min: 1, max: 20 },
  armour: { min: 0, max: 99 },
  hitPoints: { min: 1, max: 999 },
  load: { min: 0, max: 20 },
  blocks: { min: 1, max: 20 },
  weaponHitPoints: { min: 0, max: 999 },
};

/** `label` is the user's own word for it. */
export const readNumber = (kind: keyof typeof BOUNDS, label: string, typed: string): number =>
  parseWhole(label, typed, BOUNDS[kind].min, BOUNDS[kind].max);

/** Past this, a list is not one creature's. */
const MAX_LIST = 200;

export function checkRoom(list: readonly unknown[]): void {
  if (list.length >= MAX_LIST) refuse("reading.longList", { max: MAX_LIST });
}
