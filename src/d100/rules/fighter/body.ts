/* A fighter's hit points and armour, location by location. */
import { refuse } from "../../../platform/core/refusal";
import { woundLevel, type Wound } from "../arithmetic/damage";
import type { Fighter } from "./fighter";
import type { Armour, ArmourLayer, HitLocation } from "./location";

export const locationOf = (fighter: Fighter, id: string): HitLocation | undefined =>
  fighter.locations.find((location) => location.id === id);

export const locationsInD20Order = (fighter: Fighter): HitLocation[] =>
  fighter.locations.toSorted((a, b) => a.upTo - b.upTo);

/** The location that a d20 face strikes. A face above every range strikes the last location. */
export function locationAt(fighter: Fighter, face: number): HitLocation {
  const sorted = locationsInD20Order(fighter);
  const struck = sorted.find(({ upTo }) => face <= upTo) ?? sorted.at(-1);
  return struck ?? refuse("d100.noBody", { name: fighter.name });
}

export function hitPointsByFormula(fighter: Fighter, location: HitLocation): number {
  const { con, siz } = fighter.characteristics;
  return Math.max(1, Math.ceil((con + siz) / 5) + location.bonus);
}

export const maxHitPoints = (fighter: Fighter, location: HitLocation): number =>
  location.printed ?? hitPointsByFormula(fighter, location);

export const hitPoints = (fighter: Fighter, location: HitLocation): number =>
  maxHitPoints(fighter, location) - location.damage;

export const woundAt = (fighter: Fighter, location: HitLocation): Wound =>
  woundLevel(hitPoints(fighter, location), maxHitPoints(fighter, location));

const armoursOn = (fighter: Fighter, location: HitLocation): Armour[] =>
  fighter.armours.filter(({ worn, covers }) => worn && covers.includes(location.part));

/** A location's armour points, by layer. Of several armours worn there, only the best counts. */
export function armourAt(fighter: Fighter, location: HitLocation): Record<ArmourLayer, number> {
  const worn = armoursOn(fighter, location).map(({ points, lost }) => points - lost[location.part]);
  const own = Math.max(0, location.natural - location.sundered);
  if (!fighter.naturalArmour) return { worn: Math.max(own, ...worn), natural: 0 };
  return { worn: Math.max(0, ...worn), natural: own };
}

export const isSundered = (fighter: Fighter, location: HitLocation): boolean =>
  location.sundered > 0 || armoursOn(fighter, location).some(({ lost }) => lost[location.part] > 0);

/** Takes `points` off a location's armour for good: first off the `worn` points that met the blow, then the natural. */
export function stripArmour(
  fighter: Fighter,
  location: HitLocation,
  { points, worn }: { points: number; worn: number },
): void {
  location.sundered += Math.max(0, points - worn);
  if (worn === 0) return;
  const wornLeft = Math.max(0, worn - points);
  if (!fighter.naturalArmour)
    location.sundered = Math.max(location.sundered, location.natural - wornLeft);
  for (const armour of armoursOn(fighter, location)) {
    armour.lost[location.part] = Math.max(armour.lost[location.part], armour.points - wornLeft);
  }
}

/** The location with the smallest share of its hit points left; of equals, the sturdiest. */
export function worstLocation(fighter: Fighter): HitLocation | undefined {
  const max = (location: HitLocation): number => maxHitPoints(fighter, location);
  const lost = (location: HitLocation): number => location.damage / max(location);
  return fighter.locations.toSorted((a, b) => lost(b) - lost(a) || max(b) - max(a))[0];
}
