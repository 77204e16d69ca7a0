import { checkChoice, checkWhole, clamp, half } from "../../../platform/core/numbers";

export const SIZES = ["small", "medium", "large", "huge", "enormous"] as const;
export type Size = (typeof SIZES)[number];

export const sizeGap = (a: Size, b: Size): number => SIZES.indexOf(a) - SIZES.indexOf(b);

export const resized = (size: Size, steps: number): Size =>
  SIZES[clamp(SIZES.indexOf(size) + steps, 0, SIZES.length - 1)] ?? size;

/** What a successful parry lets through. */
export function pastParry(damage: number, attack: Size, parry: Size): number {
  const gap = sizeGap(attack, parry);
  if (gap <= 0) return 0;
  return gap === 1 ? half(damage) : damage;
}

/** The penalties of an impalement, from none to the worst. */
export const IMPALEMENTS = ["none", "hard", "formidable", "herculean", "incapacitated"] as const;
export type Impalement = (typeof IMPALEMENTS)[number];

export function impalementPenalty(input: { victimSize: number; weaponSize: Size }): Impalement {
  const weapon = SIZES.indexOf(checkChoice("weaponSize", input.weaponSize, SIZES));
  const severity = weapon + 3 - Math.ceil(checkWhole("victimSize", input.victimSize, 1) / 10);
  return IMPALEMENTS[Math.max(0, severity)] ?? "incapacitated";
}

interface DamageOnArmour {
  damage: number;
  armourPoints: number;
}

const pastArmour = ({ damage, armourPoints }: DamageOnArmour): number =>
  Math.max(0, checkWhole("damage", damage) - checkWhole("armourPoints", armourPoints));

export function damageWeapon(input: DamageOnArmour & { hitPoints: number }): {
  hitPoints: number;
  broken: boolean;
} {
  const hitPoints = Math.max(0, checkWhole("hitPoints", input.hitPoints) - pastArmour(input));
  return { hitPoints, broken: hitPoints === 0 };
}

/** A sundering blow: damage past the armour wears that armour down, and wounds only once none is left. */
export function sunder(input: DamageOnArmour): { armourPoints: number; wound: number } {
  const left = input.armourPoints - pastArmour(input);
  return { armourPoints: Math.max(0, left), wound: Math.max(0, -left) };
}

/** The distance of a knockback in metres, from the damage before parry and armour. */
export const knockback = (damage: number, size: number): number =>
  Math.ceil(Math.max(0, damage - size) / 5);

export const bashDistance = (damage: number, shield: boolean): number =>
  Math.ceil(damage / (shield ? 2 : 3));

export type Wound = "minor" | "serious" | "major";

export function woundLevel(hitPoints: number, maximum: number): Wound {
  if (hitPoints > 0) return "minor";
  return hitPoints > -maximum ? "serious" : "major";
}
