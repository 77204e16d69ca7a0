import type { Requirement } from "./legality";

/** The rows of the picker, from the least demanding conditions to the most. */
export const GROUPS = ["free", "critical", "fumble", "weapon", "unarmed"] as const;

export type Side = "offensive" | "defensive" | "both";

/** `stacks` and `resisted` are marks; the rest are conditions, checked in this order. */
type Row = readonly [
  side: Side,
  group: (typeof GROUPS)[number],
  ...notes: (Requirement | "stacks" | "resisted")[],
];

const TABLE = {
  pressAdvantage: ["offensive", "free"],
  damageWeapon: ["both", "free", "parry", "contact", "breakable"],
  trip: ["both", "free", "resisted", "contact", "standing"],
  closeRange: ["both", "free", "melee", "far", "mobile"],
  compelSurrender: ["both", "free", "resisted"],
  disarm: ["both", "free", "resisted", "contact", "armed", "strength"],
  standFast: ["defensive", "free"],
  openRange: ["defensive", "free", "melee", "near", "mobile"],
  overextend: ["defensive", "free", "stacks"],
  withdraw: ["defensive", "free", "melee", "mobile"],
  arise: ["defensive", "free", "down", "legs"],

  bypassArmour: ["offensive", "critical", "stacks", "critical", "blow", "layers"],
  maximiseDamage: ["offensive", "critical", "stacks", "critical", "dice"],
  circumventParry: ["offensive", "critical", "critical", "parried", "blow"],
  pinWeapon: ["both", "critical", "critical", "melee", "armed"],
  enhanceParry: ["defensive", "critical", "critical", "parried"],
  slipFree: ["defensive", "critical", "critical", "held"],
  blind: ["defensive", "critical", "resisted", "critical"],

  forceFailure: ["both", "fumble", "fumble", "paired"],
  selectTarget: ["defensive", "fumble", "fumble", "bystander"],
  accidentalInjury: ["defensive", "fumble", "fumble"],

  stunLocation: ["offensive", "weapon", "resisted", "bludgeoning", "blow"],
  bleed: ["offensive", "weapon", "resisted", "cutting", "blow"],
  impale: ["offensive", "weapon", "impaling", "blow"],
  bash: ["offensive", "weapon", "bashing", "size", "blow"],
  sunder: ["offensive", "weapon", "twoHanded", "blow"],
  chooseLocation: ["offensive", "weapon", "aimed", "blow"],
  rapidReload: ["offensive", "weapon", "stacks", "ranged", "load"],
  killSilently: ["offensive", "weapon", "assassin", "ambush", "blow"],
  entangle: ["both", "weapon", "entangling", "contact"],

  flurry: ["offensive", "unarmed", "stacks", "unarmed", "points"],
  grip: ["offensive", "unarmed", "unarmed", "freeHand", "blow"],
  takeWeapon: ["both", "unarmed", "resisted", "unarmed", "melee", "armed", "strength"],
} as const satisfies Record<string, Row>;

export type ManoeuvreId = keyof typeof TABLE;

export interface Manoeuvre {
  id: ManoeuvreId;
  side: Side;
  group: (typeof GROUPS)[number];
  stackable: boolean;
  /** Whether its target gets an opposed roll, which Force Failure can take away. */
  resisted: boolean;
  needs: Requirement[];
}

const isId = (id: string): id is ManoeuvreId => id in TABLE;

export const manoeuvres: readonly Manoeuvre[] = Object.keys(TABLE)
  .filter(isId)
  .map((id) => {
    const [side, group, ...notes]: Row = TABLE[id];
    const needs = notes.filter((note) => note !== "stacks" && note !== "resisted");
    return {
      id,
      side,
      group,
      stackable: notes.includes("stacks"),
      resisted: notes.includes("resisted"),
      needs,
    };
  });

export const manoeuvreName = (id: string): { key: string } => ({
  key: `BM.D100.Manoeuvre.${id}.name`,
});
