/* From lost hit points to what a wound brings. */
import type { Phrase } from "../../../platform/core/refusal";
import type { RollResult } from "../arithmetic/rolls";
import { linePhrase, purposePhrase } from "../engine/log";
import type { Resolution } from "../engine/resolution";
import { hitPoints, maxHitPoints, woundAt } from "../fighter/body";
import { healingRate, type Fighter } from "../fighter/fighter";
import { isLeg, isVital, locationName, type HitLocation } from "../fighter/location";
import { hasConditionAt, isDead, MINUTE_SECONDS, ROUND_SECONDS } from "../fighter/state";
import { hasTrait } from "../fighter/weapon";
import { isHeldBy } from "../fighter/wielding";
import type { Injury } from "./exchange";

export const hitPointsDetail = (victim: Fighter, location: HitLocation): Phrase =>
  linePhrase("hitPoints", {
    left: String(hitPoints(victim, location)).replace("-", "−"),
    max: maxHitPoints(victim, location),
  });

export function loseHitPoints(resolution: Resolution, { victim, location, damage }: Injury): void {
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

function disableLimb(resolution: Resolution, { victim, location }: Injury): void {
  if (!hasConditionAt(victim, location, "useless"))
    resolution.inflict(victim, { kind: "useless", location: location.id });
  if (isLeg(location)) resolution.inflictOnce(victim, "prone");
  for (const weapon of victim.weapons) {
    // A shield is strapped on.
    if (isHeldBy(weapon, location) && !hasTrait(weapon, "shield"))
      resolution.dropWeapon(victim, weapon);
  }
}

function sufferSeriousWound(resolution: Resolution, injury: Injury, endures: boolean): void {
  const { id, victim, location, damage } = injury;
  resolution.inflict(victim, { kind: "noAttack", turns: resolution.roll(`shock ${id}`, [3]) });
  if (endures) return;
  if (isVital(location)) {
    resolution.inflict(victim, {
      kind: "unconscious",
      until: resolution.world.now + damage * MINUTE_SECONDS,
    });
    resolution.inflictOnce(victim, "prone");
  } else {
    disableLimb(resolution, injury);
  }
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
  // Another blow to the same location does not wind the clock back.
  if (!hasConditionAt(victim, location, "dying")) {
    const secondsToLive = healingRate(victim) * (vital ? 2 * ROUND_SECONDS : 5 * MINUTE_SECONDS);
    resolution.inflict(victim, {
      kind: "dying",
      location: location.id,
      until: resolution.world.now + secondsToLive,
    });
  }
  if (vital || !endures) resolution.inflictOnce(victim, "unconscious");
  resolution.inflictOnce(victim, "prone");
}

interface EnduranceTerms {
  /** The roll that Endurance is opposed to. With none, it is a plain test. */
  against: RollResult | null;
  failsUnrolled?: boolean;
}

/** What a serious or major wound brings. */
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
