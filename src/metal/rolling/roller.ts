/* An actor as its tests see it: plain data, which a model gives as `roller`. */
import { refuse } from "../../platform/core/refusal";
import { type ActorName } from "../../platform/core/secrecy";
import type { Pools, Stance } from "../rules/figurant";
import type { Skill } from "../rules/skills";
import type { Exchange } from "./exchange";
import type { Reserves } from "./reserves";

export interface Aspect {
  id: string;
  name: string;
  score: number;
  flaw: boolean;
  blood: number;
}

export const POWER_KINDS = ["instant", "maintained", "permanent"] as const;

export interface Power {
  id: string;
  name: string;
  description: string;
  kind: (typeof POWER_KINDS)[number];
  rolled: boolean;
  skill: Skill;
  effort: number;
  dice: number;
  damage: number;
  /** Maintained now; for an instant power, triggered with its bonus dice still to use. */
  active: boolean;
}

export interface Preparation {
  id: string;
  dice: number;
  /** The dice that opponents have taken off it. */
  blocked: number;
  /** What it was made with, which the prepared test cannot use again. */
  skill: string;
  aspects: string[];
}

export interface Weapon {
  uuid: string;
  name: string;
  skill: Skill;
  menace: number;
  range: number;
  projectile: boolean;
  /** A god-weapon's bonus to its own attacks. */
  combatDice: number;
}

export interface GodWeaponGifts {
  equipped: boolean;
  combatDice: number;
  /** The bonus to each of `skills`. */
  skillDice: number;
  skills: readonly Skill[];
}

/** Where its dice come from. */
export type Traits =
  | {
      kind: "character";
      skills: Record<Skill, number>;
      circumstance: { physical: Skill; social: Skill };
    }
  | { kind: "figurant"; pools: Pools; attack: Stance; defence: Stance };

export interface Roller {
  uuid: string;
  name: ActorName;
  traits: Traits;
  reserves: Reserves;
  aspects: Aspect[];
  powers: Power[];
  weapons: Weapon[];
  godWeapons: GodWeaponGifts[];
  /** Its Menace with no weapon. */
  menace: { unarmed: number; social: number };
  preparation: Preparation | null;
  isHelpless: boolean;
  isOut: boolean;
  /** Null outside a conflict. `projectiles` counts those that it has defended against this passe. */
  conflict: { social: boolean; projectiles: number } | null;
}

/** What an attack is made with. */
export type Arm = { menace: number } & (
  { kind: "unarmed" | "social" } | { kind: "weapon"; weapon: Weapon }
);

/** The highest of some bonuses, which do not add up; 0 with none. */
export const highest = (values: number[]): number => Math.max(0, ...values);

export function armOf(roller: Roller, id: string): Arm {
  if (id === "social" || id === "unarmed") return { kind: id, menace: roller.menace[id] };
  const weapon =
    roller.weapons.find(({ uuid }) => uuid === id) ?? refuse("weaponGone", { name: roller.name });
  return { kind: "weapon", weapon, menace: weapon.menace };
}

export const isThrowable = (arm: Arm): boolean =>
  arm.kind === "weapon" && !arm.weapon.projectile && arm.weapon.range > 0;

/** What a defence needs to know of an attack. */
export type AttackKind = Pick<Exchange, "social" | "projectile">;

export function attackKindOf(arm: Arm, thrown: boolean): AttackKind {
  const shoots = arm.kind === "weapon" && arm.weapon.projectile;
  return { social: arm.kind === "social", projectile: shoots || (thrown && isThrowable(arm)) };
}

export function powerOf(bearer: Pick<Roller, "name" | "powers">, id: string): Power {
  return (
    bearer.powers.find((power) => power.id === id) ?? refuse("powerGone", { name: bearer.name })
  );
}

/** Whether its bonus dice go to other tests, rather than to its own roll. */
const lendsDice = ({ dice, rolled }: Power): boolean => dice > 0 && !rolled;

/** The powers whose bonus dice a test may take now. */
export const lendingPowers = ({ powers }: Roller): Power[] =>
  powers.filter((power) => lendsDice(power) && (power.active || power.kind === "permanent"));

/** Whether a power stays at work once triggered. */
export const staysActive = (power: Power): boolean =>
  power.kind === "maintained" || (power.kind === "instant" && lendsDice(power));

export const preparedDice = ({ preparation }: Pick<Roller, "preparation">): number =>
  preparation ? Math.max(0, preparation.dice - preparation.blocked) : 0;
