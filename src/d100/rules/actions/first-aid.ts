import { succeeds } from "../arithmetic/rolls";
import { hitPointsDetail, recoverFromMajorWound } from "../attack/wounds";
import type { Resolution } from "../engine/resolution";
import { hitPoints, locationOf, maxHitPoints, woundAt } from "../fighter/body";
import type { Condition } from "../fighter/condition";
import type { Fighter } from "../fighter/fighter";
import { locationName, type HitLocation } from "../fighter/location";
import {
  BANDAGE_SECONDS,
  conditionsOf,
  hasCondition,
  isDead,
  stillApplies,
} from "../fighter/state";
import { rollAction, type ActionContext } from "./context";

/** The wound that First Aid goes to: one that kills, the soonest first, else the deepest that is untreated. */
function worstWound(patient: Fighter): HitLocation | undefined {
  const [soonest] = conditionsOf(patient, "dying").sort((a, b) => (a.until ?? 0) - (b.until ?? 0));
  const deadly = soonest && locationOf(patient, soonest.location);
  if (deadly) return deadly;
  const shareLeft = (location: HitLocation): number =>
    hitPoints(patient, location) / maxHitPoints(patient, location);
  const untreated = patient.locations.filter(({ damage, treated }) => damage > 0 && !treated);
  return untreated.sort((a, b) => shareLeft(a) - shareLeft(b))[0];
}

export const isTreatable = (patient: Fighter): boolean =>
  !isDead(patient) && (hasCondition(patient, "bleeding") || worstWound(patient) !== undefined);

function treatWound(resolution: Resolution, patient: Fighter, location: HitLocation): void {
  const healed = Math.min(location.damage, resolution.roll("healing", [3]));
  const wasMajor = woundAt(patient, location) === "major";
  location.damage -= healed;
  location.treated = true;
  resolution.log(
    "healed",
    { name: patient.name, location: locationName(location), healed },
    { about: patient.id, detail: hitPointsDetail(patient, location) },
  );
  const isCured = (condition: Condition): boolean =>
    !stillApplies(patient, condition) ||
    (condition.kind === "dying" && condition.location === location.id);
  resolution.endConditions(patient, patient.conditions.filter(isCured));
  if (wasMajor) recoverFromMajorWound(resolution, patient, location);
}

export function firstAid(context: ActionContext): void {
  const { resolution, fighter, target: patient } = context;
  if (!succeeds(rollAction(context, [{ skill: "firstAid" }]))) {
    resolution.log("fails", { name: fighter.name });
    return;
  }
  if (hasCondition(patient, "bleeding")) {
    resolution.endConditions(patient, conditionsOf(patient, "bleeding"));
    resolution.addCondition(patient, {
      kind: "bandaged",
      until: resolution.world.now + BANDAGE_SECONDS,
    });
  }
  const location = worstWound(patient);
  if (location) treatWound(resolution, patient, location);
}
