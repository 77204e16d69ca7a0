import type { Phrase } from "../../platform/core/refusal";
import { isArm, woundAt, type Location } from "./body";
import { conditionsOf, tiesTo } from "./conditions";
import { SIZES, type Size } from "./damage";
import type { Fighter, Skill, Style } from "./fighter";

export const REACHES = ["touch", "short", "medium", "long", "veryLong"] as const;

export const TRAITS = [
  ...([
    "cutting",
    "bludgeoning",
    "impaling",
    "barbed",
    "entangling",
    "shield",
    "twoHanded",
  ] as const),
  ...(["ranged", "thrown", "noModifier", "natural"] as const),
];
export type Trait = (typeof TRAITS)[number];

/** A weapon for two hands takes both, whichever of them is named. */
export const HANDS = ["right", "left", "stowed"] as const;

export interface WeaponData {
  damage: string;
  /** For a ranged weapon, the Force of its missile. */
  size: Size;
  /** The size of a missile once it is in a wound. */
  missileSize: Size;
  reach: (typeof REACHES)[number];
  traits: Trait[];
  armourPoints: number;
  hitPoints: number;
  /** The hit points that it has lost. */
  wear: number;
  /** The actions that it takes to reload. */
  load: number;
  hand: (typeof HANDS)[number];
  /** The id of its bearer's combat style; empty for the first. */
  style: string;
}

export interface Weapon extends WeaponData {
  id: string;
  name: string;
  /** Where it was, if it has just changed hands. */
  from?: { fighter: string; id: string };
}

export const FIST: Weapon = {
  ...{
    id: "unarmed",
    name: "",
    damage: "1d3",
    size: "small",
    missileSize: "small",
    reach: "touch",
  },
  ...{
    traits: ["natural"],
    armourPoints: 0,
    hitPoints: 0,
    wear: 0,
    load: 0,
    hand: "right",
    style: "",
  },
};

export const is = (weapon: Weapon, trait: Trait): boolean => weapon.traits.includes(trait);

export const weaponName = ({ name }: Weapon): Phrase | string => name || { key: "BM.D100.fist" };

export const weaponOf = (fighter: Fighter, id: string): Weapon | undefined =>
  [...fighter.weapons, FIST].find((weapon) => weapon.id === id);

const UNTRAINED: Style = { id: "", name: "", training: 0, assassination: false, daredevil: false };

export const styleOf = ({ styles }: Fighter, weapon: Weapon): Style =>
  styles.find(({ id }) => id === weapon.style) ?? styles[0] ?? UNTRAINED;

export const skillWith = (fighter: Fighter, weapon: Weapon): Skill | Style =>
  is(weapon, "natural") && !weapon.style ? "unarmed" : styleOf(fighter, weapon);

export const isDisabled = (fighter: Fighter, location: Location): boolean =>
  woundAt(fighter, location) === "major" ||
  conditionsOf(fighter, "useless", "stunned", "entangled").some(
    (condition) => condition.location === location.id,
  );

export const isStowed = (weapon: Weapon): boolean =>
  weapon.hand === "stowed" && !is(weapon, "natural");

export const isInHand = (weapon: Weapon): boolean =>
  weapon.hand !== "stowed" && !is(weapon, "natural");

export const isHeldBy = (weapon: Weapon, arm: Location): boolean =>
  isInHand(weapon) && isArm(arm) && (is(weapon, "twoHanded") || arm.part.startsWith(weapon.hand));

const workingArms = (fighter: Fighter): Location[] =>
  fighter.locations.filter((arm) => isArm(arm) && !isDisabled(fighter, arm));

const freeArms = (fighter: Fighter): Location[] =>
  workingArms(fighter).filter((arm) => !fighter.weapons.some((weapon) => isHeldBy(weapon, arm)));

export const hasFreeHand = (fighter: Fighter): boolean =>
  freeArms(fighter).length > conditionsOf(fighter, "gripping").length;

/** Why a weapon can neither strike nor parry now: a code under `BM.Error.d100`. */
export function barToWield(fighter: Fighter, weapon: Weapon): string | undefined {
  if (weapon.wear > 0 && weapon.wear >= weapon.hitPoints) return "broken";
  const hindrance = conditionsOf(fighter, "dropped", "pinned", "lodged").find(
    (held) => held.weapon === weapon.id,
  );
  if (hindrance) return hindrance.kind;
  if (isStowed(weapon)) return "stowed";
  return fighter.locations.some((arm) => isHeldBy(weapon, arm) && isDisabled(fighter, arm))
    ? "armDisabled"
    : undefined;
}

/** The hand for a weapon among these arms: a shield prefers the left. */
function handAmong(arms: Location[], weapon: Weapon): Weapon["hand"] | undefined {
  const hands = is(weapon, "shield") ? (["left", "right"] as const) : (["right", "left"] as const);
  return hands.find((side) => arms.some(({ part }) => part.startsWith(side)));
}

/** Where a weapon that the fighter is given can go without displacing another. */
export function freeHandFor(fighter: Fighter, weapon: Weapon): Weapon["hand"] {
  const arms = freeArms(fighter);
  return (arms.length > Number(is(weapon, "twoHanded")) && handAmong(arms, weapon)) || "stowed";
}

/** Puts a weapon in a free hand, or else in the place of what is held. */
export function wield(fighter: Fighter, weapon: Weapon): void {
  weapon.hand = "stowed";
  const hand =
    handAmong(freeArms(fighter), weapon) ?? handAmong(workingArms(fighter), weapon) ?? "right";
  for (const held of fighter.weapons.filter(isInHand)) {
    if (held.hand === hand || is(held, "twoHanded") || is(weapon, "twoHanded"))
      held.hand = "stowed";
  }
  weapon.hand = hand;
}

const reachGap = (a: Weapon, b: Weapon): number =>
  REACHES.indexOf(a.reach) - REACHES.indexOf(b.reach);

/** What it can fight with hand to hand, the longest first and shields last. */
export function meleeWeapons(fighter: Fighter): Weapon[] {
  const ready = fighter.weapons.filter(
    (weapon) => !is(weapon, "ranged") && !barToWield(fighter, weapon),
  );
  return ready.sort((a, b) => Number(is(a, "shield")) - Number(is(b, "shield")) || reachGap(b, a));
}

export const mainWeapon = (fighter: Fighter): Weapon => meleeWeapons(fighter)[0] ?? FIST;

export const isClose = (fighter: Fighter, foe: Fighter): boolean =>
  tiesTo(fighter, foe, "close").length > 0;

/** The steps by which `weapon` is longer than `other`, if reach matters: it does from two. */
export function outreach(weapon: Weapon, other: Weapon): number {
  const gap = reachGap(weapon, other);
  return gap > 1 ? gap : 0;
}

/** At the shorter reach, the steps by which a weapon is too long. Natural weapons never are. */
export const crampedBy = (weapon: Weapon, other: Weapon): number =>
  is(weapon, "natural") ? 0 : outreach(weapon, other);

/** The weapon as it strikes from too close: with its haft or pommel. */
export function shortened(weapon: Weapon, steps: number): Weapon {
  return steps
    ? { ...weapon, damage: "1d3+1", size: SIZES[SIZES.indexOf(weapon.size) - steps] ?? "small" }
    : weapon;
}
