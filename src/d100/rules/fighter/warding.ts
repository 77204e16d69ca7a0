/* Passive blocking: a weapon held over some locations. */
import { refuse } from "../../../platform/core/refusal";
import { SIZES } from "../arithmetic/damage";
import { locationOf } from "./body";
import type { Fighter } from "./fighter";
import type { Restriction } from "./restrictions";
import { isOut } from "./state";
import { hasTrait, type Weapon } from "./weapon";
import { whyCannotWield } from "./wielding";

/** How many locations a weapon can ward. A small shield covers one, and each size above it one more. */
export const locationsCovered = (weapon: Weapon): number =>
  weapon.blocks ?? (hasTrait(weapon, "shield") ? SIZES.indexOf(weapon.size) + 1 : 1);

export function whyCannotWard(fighter: Fighter, weapon: Weapon): Restriction | undefined {
  if (isOut(fighter)) return "out";
  if (hasTrait(weapon, "ranged") || hasTrait(weapon, "natural")) return "cannotWard";
  return whyCannotWield(fighter, weapon);
}

export const weaponsThatMayWard = (fighter: Fighter): Weapon[] =>
  fighter.weapons.filter((weapon) => !whyCannotWard(fighter, weapon));

export const wardingWeapons = (fighter: Fighter): Weapon[] =>
  weaponsThatMayWard(fighter).filter(({ warding }) => warding);

/** Sets the locations that a weapon wards. An empty list ends the ward. */
export function ward(fighter: Fighter, weapon: Weapon, locations: string[]): void {
  const wards = [...new Set(locations)].filter((id) => locationOf(fighter, id));
  weapon.warding = wards.length > 0;
  if (!weapon.warding) return;
  const restriction = whyCannotWard(fighter, weapon);
  if (restriction) refuse(`d100.${restriction}`);
  const max = locationsCovered(weapon);
  if (wards.length > max) refuse("d100.tooManyWards", { weapon: weapon.name, max });
  weapon.wards = wards;
}

/** Ends a weapon's ward, as happens when it attacks or parries. */
export function endWard(fighter: Fighter, id: string): void {
  for (const weapon of fighter.weapons) if (weapon.id === id) weapon.warding = false;
}
