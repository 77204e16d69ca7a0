/* A weapon as data, and what follows from it alone. */
import type { Phrase } from "../../../platform/core/refusal";
import { resized, type Size } from "../arithmetic/damage";

export const REACHES = ["touch", "short", "medium", "long", "veryLong"] as const;
export type Reach = (typeof REACHES)[number];

export const TRAITS = [
  "cutting",
  "bludgeoning",
  "impaling",
  "barbed",
  "entangling",
  "gripping",
  "shield",
  "twoHanded",
  "ranged",
  "thrown",
  "noModifier",
  "natural",
] as const;
export type Trait = (typeof TRAITS)[number];

/** Where a weapon can be. A two-handed one takes both hands, whichever is named. */
export const HANDS = ["right", "left", "stowed"] as const;
export type Hand = (typeof HANDS)[number];

export interface Weapon {
  id: string;
  name: string;
  damage: string;
  /** The weapon's size; for a ranged weapon, the Force of its missile. */
  size: Size;
  /** The size of a missile once it is in a wound. */
  missileSize: Size;
  reach: Reach;
  traits: Trait[];
  armourPoints: number;
  hitPoints: number;
  /** The hit points that the weapon has lost. */
  wear: number;
  /** The actions that the weapon takes to reload. */
  load: number;
  /** The weapon's close, effective and long ranges in metres, as printed: `15/100/200`. */
  range: string;
  hand: Hand;
  /** The id of the bearer's combat style that the weapon uses, or `UNARMED`; empty for the first style. */
  style: string;
  /** How many locations the weapon can ward, as printed; null to use its size. */
  blocks: number | null;
  /** The ids of the locations that the weapon wards, or warded last. */
  wards: string[];
  warding: boolean;
  /** The weapon's former holder and id, if it has just changed hands. */
  takenFrom?: { fighter: string; weapon: string };
}

/** In place of a style, for a weapon that goes with the Unarmed skill. */
export const UNARMED = "unarmed";

export const FIST: Weapon = {
  id: "unarmed",
  name: "",
  damage: "1d3",
  size: "small",
  missileSize: "small",
  reach: "touch",
  traits: ["natural"],
  armourPoints: 0,
  hitPoints: 0,
  wear: 0,
  load: 0,
  range: "",
  hand: "right",
  style: UNARMED,
  blocks: null,
  wards: [],
  warding: false,
};

/** What a condition stores to name a weapon: nothing for bare hands, which are no item. */
export const itemIdOf = ({ id }: Weapon): string => (id === FIST.id ? "" : id);

export const hasTrait = (weapon: Weapon, trait: Trait): boolean => weapon.traits.includes(trait);

export const weaponName = ({ name }: Weapon): Phrase | string => name || { key: "BM.D100.fist" };

export const isBroken = ({ wear, hitPoints }: Weapon): boolean => wear > 0 && wear >= hitPoints;

export const isStowed = (weapon: Weapon): boolean =>
  weapon.hand === "stowed" && !hasTrait(weapon, "natural");

export const isInHand = (weapon: Weapon): boolean =>
  weapon.hand !== "stowed" && !hasTrait(weapon, "natural");

export const reachGap = (a: Weapon, b: Weapon): number =>
  REACHES.indexOf(a.reach) - REACHES.indexOf(b.reach);

/** The steps of reach by which `weapon` is longer than `other`. A gap of less than two counts as 0. */
export function reachAdvantage(weapon: Weapon, other: Weapon): number {
  const gap = reachGap(weapon, other);
  return gap > 1 ? gap : 0;
}

/** At the shorter reach, the steps by which a weapon is too long. Natural weapons never are. */
export const stepsTooLong = (weapon: Weapon, other: Weapon): number =>
  hasTrait(weapon, "natural") ? 0 : reachAdvantage(weapon, other);

/** The weapon as it strikes from too close: with its haft or pommel. */
export function shortened(weapon: Weapon, steps: number): Weapon {
  if (steps === 0) return weapon;
  return { ...weapon, damage: "1d3+1", size: resized(weapon.size, -steps) };
}
