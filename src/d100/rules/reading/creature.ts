/* A fighter as a stat block gives it: names and totals as printed, and null for what is not. */
import { parseWhole } from "../../../platform/core/typed-numbers";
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
  /** The combat rules' id for this skill, if they know it. */
  id: Skill | null;
}

export interface ReadWeapon {
  name: string;
  /** The weapon's own damage, without the damage modifier. */
  damage: string;
  size: Size;
  reach: Reach | null;
  traits: Trait[];
  armourPoints: number | null;
  hitPoints: number | null;
  range: string;
  load: number;
  /** How many locations the weapon wards; null to use its size. */
  blocks: number | null;
  /** The name of the weapon's combat style; empty if the source does not say. */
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
  | "noTotal"
  | "formula"
  | "otherSkills"
  | "reach"
  | "noLocations";

export interface ReadFighter {
  /** The line of the source at which the creature starts, from 1. */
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
  /** The hit locations, in d20 order. */
  locations: ReadLocation[];
  /** Whether the locations' armour is the creature's own hide; null if the source does not say. */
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

/** Reads a number within the bounds of its kind. `label` is the source's own word for it, which a refusal quotes. */
export const readNumber = (kind: keyof typeof BOUNDS, label: string, typed: string): number =>
  parseWhole(label, typed, BOUNDS[kind].min, BOUNDS[kind].max);

/** The most entries that one creature's list may have. */
const MAX_LIST = 200;

export function checkRoom(list: readonly unknown[]): void {
  if (list.length >= MAX_LIST) refuse("reading.longList", { max: MAX_LIST });
}
