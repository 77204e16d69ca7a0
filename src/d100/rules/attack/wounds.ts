/* From lost hit points to what a wound brings. */
import type { Phrase } from "../../../platform/core/refusal";
import type { FighterChanges } from "../engine/fighter-changes";
import { linePhrase, purposePhrase } from "../engine/log";
import type { KeptRoll, Resolution } from "../engine/resolution";
import { hitPoints, maxHitPoints, woundAt } from "../fighter/body";
import { healingRate, type Fighter } from "../fighter/fighter";
import { isLeg, isVital, locationName, type HitLocation } from "../fighter/location";
import {
  conditionsOf,
  hasConditionAt,
  hasMajorWound,
  isDead,
  MINUTE_SECONDS,
  ROUND_SECONDS,
} from "../fighter/state";
import { hasTrait } from "../fighter/weapon";
import { isHeldBy } from "../fighter/wielding";
import type { Injury } from "./exchange";

export const hitPointsDetail = (victim: Fighter, location: HitLocation): Phrase =>
  linePhrase("hitPoints", {
    left: String(hitPoints(victim, location)).replace("-", "−"),
    max: maxHitPoints(victim, location),
  });

/** A luck point stops an injury one hit point short of a major wound. */
function softenByLuck(resolution: Resolution, injury: Injury): void {
  const { id, victim, location } = injury;
  const bearable = hitPoints(victim, location) + maxHitPoints(victim, location) - 1;
  if (bearable < 0 || injury.damage <= bearable) return;
  const label = { key: "BM.D100.Luck.wound" };
  resolution.luckOpenings.push({ actor: victim.id, kind: "wound", subject: id, label });
  const [use] = resolution.luckSpentOn(id, "wound");
  if (!use) return;
  resolution.logLuck(use);
  injury.damage = bearable;
}

export function loseHitPoints(resolution: Resolution, injury: Injury): void {
  softenByLuck(resolution, injury);
  const { victim, location, damage } = injury;
  const data = { name: victim.name, location: locationName(location), damage };
  if (damage === 0) {
    resolution.log("unhurt", data);
    return;
  }
  location.damage += damage;
  location.treated = false;
  resolution.harmed.add(victim.id);
  resolution.wounds.push({ actor: victim.id, damage, location: location.id });
  resolution.log(woundAt(victim, location), data, {
    mark: "wound",
    about: victim.id,
    detail: hitPointsDetail(victim, location),
  });
}

export function disableLimb(changes: FighterChanges, victim: Fighter, location: HitLocation): void {
  if (!hasConditionAt(victim, location, "useless"))
    changes.inflict(victim, { kind: "useless", location: location.id });
  if (isLeg(location)) changes.inflictOnce(victim, "prone");
  for (const weapon of victim.weapons) {
    // A shield is strapped on, so it does not fall.
    if (isHeldBy(weapon, location) && !hasTrait(weapon, "shield"))
      changes.dropWeapon(victim, weapon);
  }
}

function sufferSeriousWound(resolution: Resolution, injury: Injury, endures: boolean): void {
  const { id, victim, location, damage } = injury;
  const purpose = purposePhrase("shock");
  const turns = resolution.rollOwn(victim, { name: `shock ${id}`, dice: [3], purpose, best: 1 });
  resolution.inflict(victim, { kind: "noAttack", turns });
  if (endures) return;
  if (isVital(location)) {
    resolution.inflict(victim, {
      kind: "unconscious",
      until: resolution.world.now + damage * MINUTE_SECONDS,
    });
    resolution.inflictOnce(victim, "prone");
  } else {
    disableLimb(resolution, victim, location);
  }
}

/** Starts the time in which an untreated major wound kills. */
export function startDying(changes: FighterChanges, victim: Fighter, location: HitLocation): void {
  const period = isVital(location) ? 2 * ROUND_SECONDS : 5 * MINUTE_SECONDS;
  const until = changes.world.now + healingRate(victim) * period;
  changes.inflict(victim, { kind: "dying", location: location.id, until });
}

function sufferMajorWound(
  resolution: Resolution,
  { victim, location }: Injury,
  endures: boolean,
): void {
  const vital = isVital(location);
  if (vital && !endures) {
    resolution.inflictOnce(victim, "dead");
    return;
  }
  // A second wound to the same location does not restart the time left to live.
  if (!hasConditionAt(victim, location, "dying")) startDying(resolution, victim, location);
  if (!vital) disableLimb(resolution, victim, location);
  if (vital || !endures) resolution.inflictOnce(victim, "unconscious");
  resolution.inflictOnce(victim, "prone");
}

interface EnduranceTerms {
  /** The roll that Endurance is opposed to. If null, Endurance is a plain test. */
  against: KeptRoll | null;
  failsUnrolled?: boolean;
}

/** Plays the effects of a serious or major wound. */
export function sufferWound(
  resolution: Resolution,
  injury: Injury,
  { against, failsUnrolled = false }: EnduranceTerms,
): void {
  const { id, victim, location, damage } = injury;
  const wound = woundAt(victim, location);
  if (damage === 0 || wound === "minor" || isDead(victim)) return;
  const endures =
    !failsUnrolled &&
    resolution.resists(victim, {
      id: `wound ${id}`,
      purpose: purposePhrase(wound),
      attempts: [{ skill: "endurance" }],
      against,
    });
  if (endures) resolution.log("endures", { name: victim.name });
  if (wound === "serious") sufferSeriousWound(resolution, injury, endures);
  else sufferMajorWound(resolution, injury, endures);
}

/**
 * Updates a fighter whose wound is no longer major. A limb stays useless until its hit points are positive, and the
 * victim may wake.
 */
export function recoverFromMajorWound(
  changes: FighterChanges,
  patient: Fighter,
  location: HitLocation,
): void {
  const wound = woundAt(patient, location);
  if (wound === "major" || isDead(patient)) return;
  if (wound === "serious" && !isVital(location) && !hasConditionAt(patient, location, "useless"))
    disableLimb(changes, patient, location);
  if (hasMajorWound(patient)) return;
  const comas = conditionsOf(patient, "unconscious").filter(({ until }) => until === null);
  changes.endConditions(patient, comas);
}
