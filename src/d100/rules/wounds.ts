import type { Phrase } from "../../platform/core/refusal";
import {
  hitPoints,
  isLeg,
  isVital,
  locationName,
  maxHitPoints,
  woundAt,
  type Location,
} from "./body";
import { line } from "./cast";
import { conditionsOf, isDead, ROUND_SECONDS } from "./conditions";
import { healingRate, type Fighter } from "./fighter";
import type { Result } from "./rolls";
import { purpose, type Run } from "./run";
import { is, isHeldBy } from "./weapons";

/** Hit points that a location has lost. `id` sets its rolls apart from those of another injury in the same play. */
export interface Injury {
  id: string;
  victim: Fighter;
  location: Location;
  damage: number;
}

export const pointsLeft = (victim: Fighter, location: Location): Phrase =>
  line("hitPoints", {
    left: `${hitPoints(victim, location)}`.replace("-", "−"),
    max: maxHitPoints(victim, location),
  });

export function hurt(run: Run, { victim, location, damage }: Injury): void {
  const data = { name: victim.name, location: locationName(location), damage };
  if (!damage) return run.say("unhurt", data);
  location.damage += damage;
  location.treated = false;
  run.harmed.add(victim.id);
  run.wounds.push({ actor: victim.id, damage, location: location.id });
  run.say(woundAt(victim, location), data, {
    mark: "wound",
    about: victim.id,
    detail: pointsLeft(victim, location),
  });
}

function disable(run: Run, { victim, location }: Injury): void {
  const already = conditionsOf(victim, "useless").some(
    (useless) => useless.location === location.id,
  );
  if (!already) run.inflict(victim, "useless", { location: location.id });
  if (isLeg(location)) run.inflictOnce(victim, "prone");
  // A shield is strapped on.
  for (const weapon of victim.weapons)
    if (isHeldBy(weapon, location) && !is(weapon, "shield")) run.drop(victim, weapon);
}

/** What a serious or major wound brings. `origin` is the roll that Endurance is opposed to; `doomed` fails it unrolled. */
export function sufferWound(run: Run, injury: Injury, origin: Result | null, doomed = false): void {
  const { id, victim, location, damage } = injury;
  const wound = woundAt(victim, location);
  if (!damage || wound === "minor" || isDead(victim)) return;
  const vital = isVital(location);
  const { now } = run.world;
  const endures =
    !doomed && run.resists(`wound ${id}`, victim, purpose(wound), [{ skill: "endurance" }], origin);
  if (endures) run.say("endures", { name: victim.name });
  if (wound === "serious") {
    run.inflict(victim, "noAttack", { turns: run.roll(`shock ${id}`, 3) });
    if (endures) return;
    if (!vital) return disable(run, injury);
    run.inflict(victim, "unconscious", { until: now + 60 * damage });
  } else if (vital && !endures) {
    return run.inflictOnce(victim, "dead");
  } else {
    const seconds = healingRate(victim) * (vital ? 2 * ROUND_SECONDS : 5 * 60);
    // Another blow to the same location does not wind the clock back.
    const counting = conditionsOf(victim, "dying").some((dying) => dying.location === location.id);
    if (!counting) run.inflict(victim, "dying", { location: location.id, until: now + seconds });
    if (vital || !endures) run.inflictOnce(victim, "unconscious");
  }
  run.inflictOnce(victim, "prone");
}
