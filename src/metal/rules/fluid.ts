import { searchKey } from "../../platform/core/text";
import type { FluidEffect } from "./exal";

export interface Harm {
  /** In metres; null for the whole zone. */
  radius: number | null;
  /** Damage to each kind of victim; null spares that kind. */
  bearers: number | null;
  others: number | null;
}

/** The effects that have victims. A Tempête deals no damage: it destroys or transforms. */
export const HARMS: Partial<Record<FluidEffect, Harm>> = {
  flashes: { radius: null, bearers: null, others: 1 },
  lightning: { radius: 15, bearers: 3, others: 5 },
  storm: { radius: 10, bearers: 0, others: 0 },
};

/** `distance` is null when it cannot be measured: the GM then picks the victims. */
export function isStruck(harm: Harm, bearer: boolean, distance: number | null): boolean {
  if ((bearer ? harm.bearers : harm.others) === null) return false;
  // The margin absorbs rounding for a token that stands exactly on the circle.
  return harm.radius === null || (distance !== null && distance <= harm.radius + 1e-6);
}

const UNITS: readonly [RegExp, number][] = [
  [/^(m|metres?|meters?)$/, 1],
  [/^(km|kilomet(re|er)s?)$/, 1000],
  [/^(ft|foot|feet|pi|pieds?|')$/, 0.3048],
  [/^(yds?|yards?)$/, 0.9144],
  [/^(mi|miles?)$/, 1609.344],
];

/** Metres in one of a scene's units, or null for a unit that is not known. */
export function metresPerUnit(units: string): number | null {
  return UNITS.find(([pattern]) => pattern.test(searchKey(units).replace(/\.$/, "")))?.[1] ?? null;
}
