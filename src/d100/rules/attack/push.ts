/* Knockback and Bash. */
import { bashDistance, knockback } from "../arithmetic/damage";
import { purposePhrase } from "../engine/log";
import { YES_OR_NO } from "../engine/pending";
import type { Resolution } from "../engine/resolution";
import type { Fighter } from "../fighter/fighter";
import type { Attempt } from "../fighter/rating";
import { sizeAgainst } from "../fighter/state";
import { hasTrait } from "../fighter/weapon";
import { isPicked, type Blow, type Exchange } from "./exchange";

/** The rolls that keep a fighter standing after a knockback, or after hitting an obstacle. */
const FOOTING: Record<"knockback" | "obstacle", Attempt[]> = {
  knockback: [
    { skill: "acrobatics", grade: "easy" },
    { skill: "athletics", grade: "standard" },
  ],
  obstacle: [
    { skill: "acrobatics", grade: "standard" },
    { skill: "athletics", grade: "hard" },
  ],
};

function rollFooting(resolution: Resolution, victim: Fighter, id: keyof typeof FOOTING): void {
  const staysUp = resolution.resists(victim, {
    id,
    purpose: purposePhrase(id),
    attempts: FOOTING[id],
    against: null,
  });
  if (!staysUp) resolution.inflictOnce(victim, "prone");
}

function hitsObstacle(resolution: Resolution, victim: Fighter): boolean {
  const answer = resolution.adjustable({
    id: "obstacle",
    label: purposePhrase("obstacle"),
    value: "no",
    options: YES_OR_NO,
    owner: victim.id,
  });
  return answer === "yes";
}

/** Plays a blow's knockback and Bash. The longer distance counts, and each has its own roll to stay standing. */
export function pushBack(exchange: Exchange, { victim, rolled }: Blow): void {
  const { resolution, attacker } = exchange;
  const knockedMetres = isPicked(exchange, "standFast")
    ? 0
    : knockback(rolled, sizeAgainst(victim, "knockback"));
  const bashedMetres = isPicked(exchange, "bash")
    ? bashDistance(rolled, hasTrait(attacker.weapon, "shield"))
    : 0;
  const metres = Math.max(knockedMetres, bashedMetres);
  if (metres === 0) return;
  resolution.inflict(victim, { kind: "pushed", metres, turns: 1 });
  resolution.setRange(victim, attacker.fighter, "apart");
  if (knockedMetres > 0) rollFooting(resolution, victim, "knockback");
  if (bashedMetres > 0 && hitsObstacle(resolution, victim))
    rollFooting(resolution, victim, "obstacle");
}
