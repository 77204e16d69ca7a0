/* What a power does besides its dice and its damage, and what its card remembers of it. */
import { sum } from "../../../platform/core/numbers";
import type { Skill } from "../skills";

/** The numbers that a power or a condition changes for as long as it lasts. */
export const STATS = ["menace", "cover", "rupture", "initiative", "actions", "skill"] as const;
export type Stat = (typeof STATS)[number];

/** What a power gives back, once. */
export const RESTORED = ["effort", "fatigue", "weakness", "tension"] as const;
export type Restored = (typeof RESTORED)[number];

/** A `test` is asked of the targets, with `value` as its difficulty. */
export const EFFECT_KINDS = [...STATS, ...RESTORED, "test"] as const;

/** The table settles a `note`. */
export const AUGMENTATION_KINDS = ["note", "damage", ...EFFECT_KINDS] as const;

export interface PowerEffect {
  id: string;
  kind: (typeof AUGMENTATION_KINDS)[number];
  value: number;
  /** The skill that gains dice, or that the targets test. */
  skill: Skill;
  /** Whether the effect restores the targets rather than the bearer. */
  onTargets: boolean;
}

/** An effect that is bought with the qualities of the power's test. */
export interface Augmentation extends PowerEffect {
  name: string;
  cost: number;
}

/** What one source, such as a power or a condition, changes in an actor's numbers. */
export interface Modifier {
  label: string;
  /** A change of the kind `skill` gives dice to the tests of its `skill`, or to every test if that is empty. */
  changes: readonly { kind: PowerEffect["kind"]; value: number; skill: Skill | "" }[];
}

/** One modifier's share of a number. */
export interface Bonus {
  label: string;
  value: number;
}

/** One triggering of a power, which its bearer stores. Cards name it by its id, so none reaches a later one. */
export interface Activation {
  id: string;
  /** The id of the power's item. */
  power: string;
  on: boolean;
  /** The ids of its augmentations. */
  bought: string[];
  /** Set on a maintained power that has outlasted its scene: its card takes no more corrections or purchases. */
  closed: boolean;
}

/** What a power has given back to one actor. */
export interface Restoration {
  id: string;
  actor: string;
  name: string;
  kind: Restored;
  amount: number;
}

/** A power as it was when it was triggered, and what has come of it: its card outlives the weapon's changes. */
export interface PowerUse {
  description: string;
  feedsExal: boolean;
  targets: string[];
  effects: PowerEffect[];
  augmentations: Augmentation[];
  bought: string[];
  restored: Restoration[];
}

export const isLasting = ({ kind }: PowerEffect): boolean => STATS.some((stat) => stat === kind);

export const restoredBy = ({ kind }: PowerEffect): Restored | undefined =>
  RESTORED.find((restored) => restored === kind);

export function needsTargets(effect: PowerEffect): boolean {
  if (restoredBy(effect)) return effect.onTargets;
  return effect.kind === "test" || effect.kind === "damage";
}

export const totalOf = (bonuses: readonly { value: number }[]): number =>
  sum(bonuses.map(({ value }) => value));

/** A number with its bonuses, which cannot take it below 0. */
export const withBonuses = (base: number, bonuses: readonly Bonus[]): number =>
  Math.max(0, base + totalOf(bonuses));

export function qualitiesLeft({ augmentations, bought }: PowerUse, qualities: number): number {
  const paid = augmentations.filter(({ id }) => bought.includes(id));
  return qualities - sum(paid.map(({ cost }) => cost));
}
