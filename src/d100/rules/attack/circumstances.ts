/* How things stood when an attack was declared. */
import { bandAt, RANGE_BANDS, type RangeBand } from "../arithmetic/range";
import { purposePhrase } from "../engine/log";
import type { Resolution } from "../engine/resolution";
import type { Fighter } from "../fighter/fighter";
import { whyCannotDefend } from "../fighter/restrictions";
import { conditionsOf, isClose } from "../fighter/state";
import { wardingWeapons } from "../fighter/warding";
import { hasTrait, reachAdvantage, stepsTooLong, type Weapon } from "../fighter/weapon";
import { mainWeapon } from "../fighter/wielding";
import type { Ward } from "./exchange";

export interface Strike {
  fighter: Fighter;
  foe: Fighter;
  weapon: Weapon;
}

export interface Circumstances {
  /** The steps by which the attacker's weapon is too long for the range. */
  crampedBy: number;
  keptAtBayBy: Weapon | null;
  isAmbush: boolean;
  wards: Ward[];
  /** The range band of a shot; null in melee. */
  band: RangeBand | null;
}

/** The id of the answer that holds a band chosen by hand. */
export const RANGE = "range";

/** The range band that the map gives. Null with no tokens to measure between, or no ranges on the weapon. */
export const measuredBand = (weapon: Weapon, metres: number | null): RangeBand | "beyond" | null =>
  metres === null ? null : bandAt(weapon.range, metres);

/** A shot's range band. Only the GM may adjust a band that was measured; otherwise the shooter chooses it. */
function bandOf(resolution: Resolution, { fighter, foe, weapon }: Strike): RangeBand {
  const present = resolution.world.distance(fighter.id, foe.id);
  const distance = resolution.textAsDeclared("distance", String(present ?? ""));
  const metres = distance === "" ? null : Number(distance);
  const measured = measuredBand(weapon, metres);
  const answer = resolution.adjustable({
    id: RANGE,
    label: purposePhrase("range"),
    value: measured === "beyond" ? "long" : (measured ?? "effective"),
    options: RANGE_BANDS.map((value) => ({ value, label: { key: `BM.D100.Band.${value}` } })),
    ...(!measured && { owner: fighter.id }),
  });
  const band = RANGE_BANDS.find((known) => known === answer) ?? "effective";
  const label = { key: `BM.D100.Band.${band}` };
  if (metres !== null) resolution.log("measured", { band: label, metres });
  else if (band !== "effective") resolution.log("band", { band: label });
  if (band === "long") resolution.log("longRange");
  return band;
}

function wardsOf(resolution: Resolution, foe: Fighter): Ward[] {
  const present = wardingWeapons(foe).flatMap(({ id, wards }) =>
    wards.map((location) => `${id} ${location}`),
  );
  const declared = resolution.textAsDeclared("wards", present.join()).split(",");
  return declared.filter(Boolean).map((pair) => {
    const [weapon = "", location = ""] = pair.split(" ");
    return { weapon, location };
  });
}

export function circumstancesOf(resolution: Resolution, strike: Strike): Circumstances {
  const { fighter, foe, weapon } = strike;
  const isMelee = !hasTrait(weapon, "ranged");
  const close = isClose(fighter, foe);
  const foeWeapon = mainWeapon(foe);
  const tooLong = isMelee && close ? stepsTooLong(weapon, foeWeapon) : 0;
  // Only a foe who can still fight keeps anyone at a distance, and only with a weapon.
  const keepsDistance =
    isMelee && !close && !whyCannotDefend(foe) && !hasTrait(foeWeapon, "natural");
  const tooShort = keepsDistance ? reachAdvantage(foeWeapon, weapon) : 0;
  const freshSurprises = conditionsOf(foe, "surprised").filter(
    ({ attacksSuffered }) => attacksSuffered === 0,
  );
  const band = isMelee ? null : bandOf(resolution, strike);
  return {
    crampedBy: resolution.asDeclared("cramp", tooLong),
    keptAtBayBy: resolution.asDeclared("atBay", tooShort) > 0 ? foeWeapon : null,
    isAmbush: resolution.asDeclared("ambush", freshSurprises.length) > 0,
    wards: wardsOf(resolution, foe),
    band,
  };
}
