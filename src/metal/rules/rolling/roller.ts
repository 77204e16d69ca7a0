/* An actor as its tests see it: plain data, which a model gives as `roller`. */
import type { ActorName } from "../../../platform/core/names";
import { refuse } from "../../../platform/core/refusal";
import {
  isLegacyPowerRef,
  isLegacyWeaponRef,
  type LegacyWeaponId,
} from "../../migrations/rules/legacy-ids";
import type { Condition } from "../conditions";
import type { Pools, Stance } from "../figurant";
import type { Skill } from "../skills";
import type { Exchange } from "./exchange";
import type { UsualChoices } from "./order";
import {
  isLasting,
  needsTargets,
  totalOf,
  type Bonus,
  type Modifier,
  type PowerEffect,
  type Stat,
} from "./power-effects";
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
  inflicts: Condition | null;
  effects: readonly PowerEffect[];
  /** The augmentations bought for the power's last activation. */
  bought: readonly PowerEffect[];
  /** `usesLeft` is null when `uses` is 0, for no limit. */
  uses: number;
  usesLeft: number | null;
  /** Maintained now; for another kind, triggered with its bonus dice or its changes still at work. */
  active: boolean;
  /** The id of the power's last activation. */
  activation: string;
}

export interface Preparation {
  id: string;
  dice: number;
  /** The dice that opponents have taken off it. */
  blocked: number;
  /** The skill or the pool, and the aspects, that it was made with, which the prepared test cannot use again. */
  skill: string;
  aspects: string[];
}

export interface Weapon extends LegacyWeaponId {
  uuid: string;
  name: string;
  skill: Skill;
  menace: number;
  range: number;
  projectile: boolean;
  inflicts: Condition | null;
  /** A god-weapon's bonus to its own attacks. */
  combatDice: number;
  /** Whether it lies on the ground, where nobody attacks with it. */
  dropped: boolean;
}

export interface GodWeaponGifts {
  equipped: boolean;
  combatDice: number;
  /** The bonus to each of `skills`. */
  skillDice: number;
  skills: readonly Skill[];
}

/** Where an actor's dice come from: a character's skills, or a figurant's pools. */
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
  /** What Active Effects count for in those traits, by skill or by pool. */
  traitShares?: Record<string, Bonus[]>;
  reserves: Reserves;
  aspects: Aspect[];
  powers: Power[];
  /** What changes the actor's numbers besides its powers, such as its conditions. */
  modifiers: Modifier[];
  weapons: Weapon[];
  godWeapons: GodWeaponGifts[];
  /** The actor's Menace with fists and with words. Like that of its weapons, it includes what powers and modifiers add. */
  menace: { unarmed: number; social: number };
  preparation: Preparation | null;
  usual: readonly UsualChoices[];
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
    roller.weapons.find(({ uuid }) => uuid === id) ??
    roller.weapons.find((each) => isLegacyWeaponRef(each, id)) ??
    refuse("weaponGone", { name: roller.name });
  if (weapon.dropped) refuse("weaponDropped", { weapon: weapon.name });
  return { kind: "weapon", weapon, menace: weapon.menace };
}

/** The id by which `armOf` finds an arm. */
export const armId = (arm: Arm): string => (arm.kind === "weapon" ? arm.weapon.uuid : arm.kind);

/** This roller's own arm of the same kind and name, if it has one: a band's members each have their own spear. */
export function likeArm(roller: Roller, arm: Arm): Arm | null {
  if (arm.kind !== "weapon") return armOf(roller, arm.kind);
  const { name, projectile } = arm.weapon;
  const weapon = roller.weapons.find(
    (own) => own.name === name && own.projectile === projectile && !own.dropped,
  );
  return weapon ? armOf(roller, weapon.uuid) : null;
}

export const isThrowable = (arm: Arm): boolean =>
  arm.kind === "weapon" && !arm.weapon.projectile && arm.weapon.range > 0;

/** What a defence needs to know of an attack. */
export type AttackKind = Pick<Exchange, "social" | "projectile">;

export function attackKindOf(arm: Arm, thrown: boolean): AttackKind {
  const shoots = arm.kind === "weapon" && arm.weapon.projectile;
  return { social: arm.kind === "social", projectile: shoots || (thrown && isThrowable(arm)) };
}

/** Whether `ref` names a power: by its id, by its item's, or by a legacy id. */
export const answersTo = ({ id }: Power, ref: string): boolean =>
  id === ref || id.endsWith(`-${ref}`) || isLegacyPowerRef(id, ref);

export function powerOf<P extends Power>(
  bearer: { name: ActorName; powers: readonly P[] },
  ref: string,
): P {
  return (
    bearer.powers.find((power) => answersTo(power, ref)) ??
    refuse("powerGone", { name: bearer.name })
  );
}

export const aimsAtTargets = ({ damage, inflicts, effects }: Power): boolean =>
  damage > 0 || Boolean(inflicts) || effects.some(needsTargets);

/** Whether a power's bonus dice go to other tests, rather than to its own roll. */
const lendsDice = ({ dice, rolled }: Power): boolean => dice > 0 && !rolled;

/** The powers whose bonus dice a test may take now. */
export const lendingPowers = ({ powers }: Roller): Power[] =>
  powers.filter((power) => lendsDice(power) && (power.active || power.kind === "permanent"));

/** Whether a power stays at work once triggered. */
export const staysActive = (power: Power): boolean =>
  power.kind === "maintained" ||
  (power.kind === "instant" && (lendsDice(power) || power.effects.some(isLasting)));

function effectsAtWork({ kind, active, effects, bought }: Power): readonly PowerEffect[] {
  if (active) return [...effects, ...bought];
  return kind === "permanent" ? effects : [];
}

/** Whether a power is changing a number until the end of the passe only. */
export const isFleeting = (power: Power): boolean =>
  power.active && power.kind !== "maintained" && effectsAtWork(power).some(isLasting);

/** What each power at work, and each other modifier, adds to a number. `skill` says which test, for dice. */
export function bonusesOf(
  { powers, modifiers }: Pick<Roller, "powers" | "modifiers">,
  stat: Stat,
  skill = "",
): Bonus[] {
  const applies = (change: Modifier["changes"][number]): boolean =>
    change.kind === stat && (stat !== "skill" || change.skill === "" || change.skill === skill);
  const ofPowers = powers.map((power) => ({ label: power.name, changes: effectsAtWork(power) }));
  return [...ofPowers, ...modifiers]
    .map(({ label, changes }) => ({ label, value: totalOf(changes.filter(applies)) }))
    .filter(({ value }) => value !== 0);
}

/** The condition that a blow of this arm inflicts, if it deals damage. */
export const inflictedBy = (arm: Arm): Condition | null =>
  arm.kind === "weapon" ? arm.weapon.inflicts : null;

export const preparedDice = ({ preparation }: Pick<Roller, "preparation">): number =>
  preparation ? Math.max(0, preparation.dice - preparation.blocked) : 0;
