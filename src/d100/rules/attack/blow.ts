/* A blow, from its damage roll through parry and armour. */
import { damageWeapon, pastParry, sunder } from "../arithmetic/damage";
import { linePhrase, purposePhrase } from "../engine/log";
import type { ChoiceOption } from "../engine/pending";
import type { Resolution } from "../engine/resolution";
import {
  armourAt,
  locationAt,
  locationOf,
  locationsInD20Order,
  stripArmour,
} from "../fighter/body";
import type { Fighter } from "../fighter/fighter";
import { locationName, type ArmourLayer, type HitLocation } from "../fighter/location";
import { hasTrait, weaponName, type Weapon } from "../fighter/weapon";
import { weaponOf } from "../fighter/wielding";
import { rollDamage } from "./damage-roll";
import {
  bypassedLayers,
  dealsDamage,
  isParried,
  isPicked,
  picksOf,
  type Blow,
  type Contender,
  type Exchange,
  type Injury,
} from "./exchange";
import { loseHitPoints, sufferWound } from "./wounds";

export const locationOptions = (fighter: Fighter): ChoiceOption[] =>
  locationsInD20Order(fighter).map((location) => ({
    value: location.id,
    label: locationName(location),
  }));

interface LocationRequest {
  id: string;
  striker: Fighter;
  chosen?: string | null | undefined;
}

/** The location that a blow strikes. No die is rolled if `chosen` is one of the victim's locations. */
export function rollLocation(
  resolution: Resolution,
  victim: Fighter,
  { id, striker, chosen }: LocationRequest,
): HitLocation {
  const name = `location ${id}`;
  const purpose = purposePhrase("location");
  const aimedAt = chosen ? locationOf(victim, chosen) : undefined;
  const struck =
    aimedAt ?? locationAt(victim, resolution.rollOwn(striker, { name, dice: [20], purpose }));
  const adjusted = resolution.adjustable({
    id: name,
    label: purpose,
    value: struck.id,
    options: locationOptions(victim),
  });
  return locationOf(victim, adjusted) ?? struck;
}

export function strikeWeapon(
  resolution: Resolution,
  bearer: Fighter,
  struck: Weapon,
  damage: number,
): void {
  // `struck` may be the weapon as `shortened` returns it, so look up the real one.
  const weapon = weaponOf(bearer, struck.id);
  if (!weapon || weapon.hitPoints === 0) return;
  const { armourPoints, hitPoints: max, wear: wearBefore } = weapon;
  const { hitPoints: left, broken } = damageWeapon({
    damage,
    armourPoints,
    hitPoints: Math.max(0, max - wearBefore),
  });
  weapon.wear = max - left;
  const isHurt = weapon.wear > wearBefore;
  if (isHurt) resolution.harmed.add(bearer.id);

  const data = { weapon: weapon.name };
  const notes = {
    about: bearer.id,
    detail: linePhrase("weaponPoints", { armourPoints, left, max }),
  };
  if (broken) {
    resolution.log("weaponBroken", data, notes);
    resolution.endHoldsOf(bearer, weapon);
  } else {
    resolution.log(isHurt ? "weaponHurt" : "weaponHolds", data, notes);
  }
}

interface Impact extends Omit<Injury, "id"> {
  bypassed: readonly ArmourLayer[];
  sunders?: boolean;
}

/** What gets past a location's armour. */
function afterArmour(resolution: Resolution, impact: Impact): number {
  const { victim, location, damage, bypassed, sunders } = impact;
  const layers = armourAt(victim, location);
  for (const layer of bypassed) layers[layer] = 0;
  const armourPoints = layers.worn + layers.natural;
  if (damage === 0 || armourPoints === 0) return damage;

  const data = { location: locationName(location) };
  if (!sunders || damage <= armourPoints) {
    resolution.log("armour", data, {
      about: victim.id,
      detail: linePhrase("armourPoints", { armourPoints }),
    });
    return Math.max(0, damage - armourPoints);
  }
  const { armourPoints: left, wound } = sunder({ damage, armourPoints });
  stripArmour(victim, location, { points: armourPoints - left, worn: layers.worn });
  resolution.harmed.add(victim.id);
  resolution.log("sundered", data, {
    mark: "sundered",
    about: victim.id,
    detail: linePhrase("armourLeft", { armourPoints, left }),
  });
  return wound;
}

function afterParry(exchange: Exchange, rolled: number): number {
  const { resolution, attacker, defender } = exchange;
  if (!isParried(exchange) || isPicked(exchange, "circumventParry")) return rolled;
  const left = isPicked(exchange, "enhanceParry")
    ? 0
    : pastParry(rolled, attacker.weapon.size, defender.weapon.size);
  const isTooSmall = left > 0 && left === rolled;
  resolution.log(isTooSmall ? "parryTooSmall" : "parried", {
    weapon: weaponName(defender.weapon),
    stopped: rolled - left,
  });
  return left;
}

/**
 * The damage left after a weapon that wards the location. It stops what it would by parrying, unless it was used to
 * parry.
 */
function afterWards(exchange: Exchange, struck: HitLocation, damage: number): number {
  const { resolution, attacker, defender, defence, isRanged, wards } = exchange;
  let left = damage;
  for (const ward of wards.filter(({ location }) => location === struck.id)) {
    const weapon = weaponOf(defender.fighter, ward.weapon);
    if (!weapon || left === 0 || (defence === "parry" && weapon.id === defender.weapon.id))
      continue;
    if (isRanged && !hasTrait(weapon, "shield")) continue;
    const stopped = left - pastParry(left, attacker.weapon.size, weapon.size);
    resolution.log(stopped > 0 ? "warded" : "parryTooSmall", { weapon: weapon.name, stopped });
    left -= stopped;
  }
  return left;
}

/**
 * Rolls the attacker's damage and takes it off the defender. A weapon takes the blow instead if the attacker picked
 * Damage Weapon, or is kept at bay by a longer one. Otherwise a location is rolled or chosen, and the damage goes
 * through the parry, any warding weapon and the armour, in that order. Returns the blow, or null if the body was not
 * struck.
 */
export function landBlow(exchange: Exchange): Blow | null {
  if (!dealsDamage(exchange)) return null;
  const { resolution, attacker, defender, keptAtBayBy } = exchange;
  const id = "blow";
  const victim = defender.fighter;
  const rolled = rollDamage(resolution, attacker, {
    id,
    victim,
    maximised: picksOf(exchange, "maximiseDamage").length,
    twice: isPicked(exchange, "impale"),
  });
  if (isPicked(exchange, "damageWeapon", "attacker")) {
    strikeWeapon(resolution, victim, defender.weapon, rolled);
    return null;
  }
  if (keptAtBayBy) {
    strikeWeapon(resolution, victim, keptAtBayBy, afterParry(exchange, rolled));
    return null;
  }
  const chosen = picksOf(exchange, "chooseLocation")[0]?.target;
  const location = rollLocation(resolution, victim, { id, striker: attacker.fighter, chosen });
  const damage = afterArmour(resolution, {
    victim,
    location,
    damage: afterWards(exchange, location, afterParry(exchange, rolled)),
    bypassed: bypassedLayers(exchange),
    sunders: isPicked(exchange, "sunder"),
  });
  const blow = { id, victim, location, damage, rolled };
  loseHitPoints(resolution, blow);
  return blow;
}

interface StrayBlow {
  id: string;
  victim: Fighter;
  bypassed?: readonly ArmourLayer[];
}

/** A fumbled blow that lands on someone, with no defence and no manoeuvre. */
export function landStrayBlow(
  resolution: Resolution,
  attacker: Contender,
  { id, victim, bypassed = [] }: StrayBlow,
): void {
  const rolled = rollDamage(resolution, attacker, { id, victim });
  const location = rollLocation(resolution, victim, { id, striker: attacker.fighter });
  const damage = afterArmour(resolution, { victim, location, damage: rolled, bypassed });
  const injury = { id, victim, location, damage };
  loseHitPoints(resolution, injury);
  sufferWound(resolution, injury, { against: null });
}
