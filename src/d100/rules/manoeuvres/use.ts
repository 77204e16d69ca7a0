/* One use of a manoeuvre, and the rolls that resist it. */
import { isPicked, type Injury, type Viewpoint } from "../attack/exchange";
import { manoeuvreName, type ManoeuvrePick } from "../attack/picks";
import type { Fighter, Skill } from "../fighter/fighter";
import { hasFourLegs } from "../fighter/location";
import type { Attempt } from "../fighter/rating";
import type { Weapon } from "../fighter/weapon";
import { weaponOf } from "../fighter/wielding";

export interface ManoeuvreUse extends Viewpoint, ManoeuvrePick {
  /** How many times the manoeuvre was picked. */
  count: number;
}

/** Whether the foe loses the roll that a manoeuvre opposes to the user's own. */
export function overcomes(use: ManoeuvreUse, attempts: Attempt[]): boolean {
  const { manoeuvre, exchange, resolution, role, user, foe } = use;
  if (isPicked(exchange, "forceFailure", role)) return true;
  const resisted = resolution.resists(foe.fighter, {
    id: `${manoeuvre} ${role}`,
    purpose: manoeuvreName(manoeuvre),
    attempts,
    against: user.roll,
  });
  if (resisted) resolution.log("resists", { name: foe.fighter.name });
  return !resisted;
}

/** The rolls that resist a trip. Four legs or more make them one grade easier, and allow Athletics. */
export function attemptsAgainstTrip(fighter: Fighter): Attempt[] {
  const isSteady = hasFourLegs(fighter);
  const skills: Skill[] = ["brawn", "evade", "acrobatics"];
  if (isSteady) skills.push("athletics");
  return skills.map((skill) => ({ skill, steps: isSteady ? -1 : 0 }));
}

/** The injury that the blow caused, for a manoeuvre that is wasted without one. */
export function injuryOrWasted({ manoeuvre, exchange, resolution }: ManoeuvreUse): Injury | null {
  if (exchange.blow && exchange.blow.damage > 0) return exchange.blow;
  resolution.log("wasted", { manoeuvre: manoeuvreName(manoeuvre) });
  return null;
}

export const targetedWeapon = ({ foe, target }: ManoeuvreUse): Weapon | undefined =>
  target ? weaponOf(foe.fighter, target) : undefined;
