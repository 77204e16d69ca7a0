/* The manoeuvres that a fighter can pick, and how a pick is recorded. */
import type { Phrase } from "../../../platform/core/refusal";
import type { Role } from "../arithmetic/rolls";

/** Every manoeuvre, in the order of the picker. Each table of manoeuvres has an entry for each id. */
export const MANOEUVRE_IDS = [
  "pressAdvantage",
  "damageWeapon",
  "trip",
  "closeRange",
  "compelSurrender",
  "disarm",
  "standFast",
  "openRange",
  "overextend",
  "withdraw",
  "arise",
  "bypassArmour",
  "maximiseDamage",
  "circumventParry",
  "pinWeapon",
  "enhanceParry",
  "slipFree",
  "blind",
  "forceFailure",
  "selectTarget",
  "accidentalInjury",
  "stunLocation",
  "bleed",
  "impale",
  "bash",
  "sunder",
  "chooseLocation",
  "rapidReload",
  "killSilently",
  "entangle",
  "flurry",
  "grip",
  "takeWeapon",
] as const;
export type ManoeuvreId = (typeof MANOEUVRE_IDS)[number];

export const manoeuvreName = (id: ManoeuvreId): Phrase => ({ key: `BM.D100.Manoeuvre.${id}.name` });

export interface ManoeuvrePick {
  manoeuvre: ManoeuvreId;
  /** The location, weapon, bystander or layer of armour that the manoeuvre names. */
  target: string | null;
}

/** A pick as an answer in the record. */
export const writePick = ({ manoeuvre, target }: ManoeuvrePick): string =>
  target === null ? manoeuvre : `${manoeuvre} ${target}`;

/** The pick that a recorded answer holds, or null if the answer names no manoeuvre. */
export function readPick(answer: string): ManoeuvrePick | null {
  const [id, target = null] = answer.split(" ");
  const manoeuvre = MANOEUVRE_IDS.find((known) => known === id);
  return manoeuvre ? { manoeuvre, target } : null;
}

/** The id of the choice by which one side makes a pick. `index` counts from 0. */
export const pickChoiceId = (role: Role, index: number): string => `pick ${role} ${index}`;

export const isPickChoice = ({ id }: { id: string }): boolean => id.startsWith("pick ");
