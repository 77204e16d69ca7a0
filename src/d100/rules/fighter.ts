import { half } from "../../platform/core/numbers";
import type { Armour, Location } from "./body";
import type { Condition } from "./conditions";
import { modifierDice } from "./formula";
import type { Grade } from "./rolls";
import type { Weapon } from "./weapons";

export const CHARACTERISTICS = ["str", "con", "siz", "dex", "int", "pow", "cha"] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];

export const SKILLS = [
  "unarmed",
  "evade",
  "brawn",
  "endurance",
  "willpower",
  "athletics",
  "acrobatics",
  "firstAid",
] as const;
export type Skill = (typeof SKILLS)[number];

export const BASES: Record<Skill | "style", [Characteristic, Characteristic]> = {
  style: ["str", "dex"],
  unarmed: ["str", "dex"],
  evade: ["dex", "dex"],
  brawn: ["str", "siz"],
  endurance: ["con", "con"],
  willpower: ["pow", "pow"],
  athletics: ["str", "dex"],
  acrobatics: ["str", "dex"],
  firstAid: ["int", "dex"],
};

export interface Style {
  id: string;
  name: string;
  training: number;
  assassination: boolean;
  daredevil: boolean;
}

/** All that the rules know of a fighter. They change copies of it, never a document. */
export interface Fighter {
  /** Its actor's UUID. */
  id: string;
  name: string;
  characteristics: Record<Characteristic, number>;
  /** What each skill adds to its base. */
  training: Record<Skill, number>;
  styles: Style[];
  /** 0 for what INT and DEX give. */
  actionPoints: number;
  /** An index into `FATIGUE`. */
  fatigue: number;
  locations: Location[];
  conditions: Condition[];
  weapons: Weapon[];
  armours: Armour[];
  /** Infinite outside a combat. */
  pointsLeft: number;
  /** Whether its initiative has come up in this round. */
  alert: boolean;
}

export const FATIGUE = [
  "fresh",
  "winded",
  "tired",
  "wearied",
  "exhausted",
  "debilitated",
  "incapacitated",
  "semiConscious",
  "comatose",
  "dead",
] as const;

export const FATIGUE_FAINTS = FATIGUE.indexOf("semiConscious");
export const FATIGUE_KILLS = FATIGUE.indexOf("dead");

const FATIGUE_GRADES: Grade[] = ["standard", "hard", "formidable"];

export function fatiguePenalties(fatigue: number): {
  grade: Grade;
  initiative: number;
  points: number;
} {
  return {
    grade: FATIGUE_GRADES[half(fatigue)] ?? "herculean",
    initiative: 2 * Math.max(0, fatigue - 2),
    points: Math.max(0, fatigue - 3),
  };
}

/** Acrobatics is a profession: with no training, a fighter does not have it. */
export const knows = (fighter: Fighter, skill: Skill): boolean =>
  skill !== "acrobatics" || fighter.training[skill] > 0;

export function skillValue({ characteristics, training }: Fighter, skill: Skill | Style): number {
  const [first, second] = BASES[typeof skill === "string" ? skill : "style"];
  const trained = typeof skill === "string" ? training[skill] : skill.training;
  return Math.max(0, characteristics[first] + characteristics[second] + trained);
}

export function actionPoints({ characteristics: { int, dex }, ...fighter }: Fighter): number {
  return Math.max(
    0,
    (fighter.actionPoints || Math.ceil((int + dex) / 12)) -
      fatiguePenalties(fighter.fatigue).points,
  );
}

export const damageModifier = ({ characteristics: { str, siz } }: Fighter): number[] =>
  modifierDice(str + siz);

export const healingRate = ({ characteristics }: Fighter): number =>
  Math.ceil(characteristics.con / 6);
