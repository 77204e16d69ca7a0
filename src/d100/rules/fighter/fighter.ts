import { half, sum } from "../../../platform/core/numbers";
import type { Phrase } from "../../../platform/core/refusal";
import { type ActorName } from "../../../platform/core/secrecy";
import { modifierDice } from "../arithmetic/formula";
import type { Grade } from "../arithmetic/rolls";
import type { Condition } from "./condition";
import type { Armour, HitLocation } from "./location";
import type { Weapon } from "./weapon";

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

/** The characteristics whose sum is a skill's base. */
export const SKILL_BASES: Record<Skill | "style", Characteristic[]> = {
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

export interface CombatStyle {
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
  name: ActorName;
  characteristics: Record<Characteristic, number>;
  /** What each skill adds to its base. */
  training: Record<Skill, number>;
  styles: CombatStyle[];
  /** Action points a round, if they are set by hand; null for what INT and DEX give. */
  fixedActionPoints: number | null;
  /** An index into `FATIGUE`. */
  fatigue: number;
  locations: HitLocation[];
  conditions: Condition[];
  weapons: Weapon[];
  armours: Armour[];
  /** Infinite outside a combat. */
  actionPointsLeft: number;
  /** Whether its initiative has come up in this round. */
  hasHadTurn: boolean;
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

export const fatigueName = (fatigue: number): Phrase => ({
  key: `BM.D100.Fatigue.${FATIGUE[fatigue]}`,
});

/** Rolls get one grade harder every two levels. */
const FATIGUE_GRADES: Grade[] = ["standard", "hard", "formidable"];

interface FatiguePenalties {
  grade: Grade;
  initiative: number;
  actionPoints: number;
}

export function fatiguePenalties(fatigue: number): FatiguePenalties {
  return {
    grade: FATIGUE_GRADES[half(fatigue)] ?? "herculean",
    initiative: 2 * Math.max(0, fatigue - 2),
    actionPoints: Math.max(0, fatigue - 3),
  };
}

export const isStyle = (skill: Skill | CombatStyle): skill is CombatStyle =>
  typeof skill !== "string";

/** Acrobatics is a profession: with no training, a fighter does not have it. */
export const hasSkill = (fighter: Fighter, skill: Skill | CombatStyle): boolean =>
  skill !== "acrobatics" || fighter.training[skill] > 0;

export function skillValue(fighter: Fighter, skill: Skill | CombatStyle): number {
  const bases = SKILL_BASES[isStyle(skill) ? "style" : skill];
  const base = sum(bases.map((id) => fighter.characteristics[id]));
  const training = isStyle(skill) ? skill.training : fighter.training[skill];
  return Math.max(0, base + training);
}

export function actionPoints(fighter: Fighter): number {
  const { int, dex } = fighter.characteristics;
  const whenFresh = fighter.fixedActionPoints ?? Math.ceil((int + dex) / 12);
  return Math.max(0, whenFresh - fatiguePenalties(fighter.fatigue).actionPoints);
}

export const damageModifier = ({ characteristics }: Fighter): number[] =>
  modifierDice(characteristics.str + characteristics.siz);

export const healingRate = ({ characteristics }: Fighter): number =>
  Math.ceil(characteristics.con / 6);
