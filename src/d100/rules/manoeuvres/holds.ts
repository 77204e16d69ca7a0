/* The manoeuvres that take hold of the foe, or of its weapon. */
import { sizeGap } from "../arithmetic/damage";
import { rollLocation } from "../attack/blow";
import { meleeAttempt } from "../attack/defence";
import { fullTarget } from "../engine/resolution";
import { entangleVictim, gripVictim, impaleVictim, pinVictimsWeapon } from "../engine/ties";
import { damageModifier } from "../fighter/fighter";
import type { Weapon } from "../fighter/weapon";
import { wield } from "../fighter/wielding";
import { injuryOrWasted, overcomes, targetedWeapon, type ManoeuvreUse } from "./use";

/** Whether the foe fails to keep hold of a weapon, with a roll that is `steps` harder. */
function wrests(use: ManoeuvreUse, weapon: Weapon, steps: number): boolean {
  const { resolution, foe } = use;
  if (!overcomes(use, [{ ...meleeAttempt(foe.fighter, weapon), steps }])) return false;
  resolution.harmed.add(foe.fighter.id);
  return true;
}

export function disarm(use: ManoeuvreUse): void {
  const { resolution, user, foe } = use;
  const weapon = targetedWeapon(use);
  if (!weapon || !wrests(use, weapon, sizeGap(user.weapon.size, weapon.size))) return;
  const { dice, bonus } = damageModifier(user.fighter);
  const addedDice = dice.filter((die) => die > 0);
  const metres = Math.max(0, resolution.roll("disarm", addedDice) + bonus);
  resolution.log(metres > 0 ? "flung" : "atFeet", { weapon: weapon.name, metres });
  resolution.dropWeapon(foe.fighter, weapon);
}

export function takeWeapon(use: ManoeuvreUse): void {
  const { resolution, user, foe } = use;
  const weapon = targetedWeapon(use);
  if (!weapon || !wrests(use, weapon, 0)) return;
  resolution.endHoldsOf(foe.fighter, weapon);
  resolution.addCondition(foe.fighter, { kind: "taken", name: weapon.name });
  foe.fighter.weapons = foe.fighter.weapons.filter((kept) => kept !== weapon);
  const taken: Weapon = {
    ...weapon,
    id: resolution.newId(),
    style: "",
    wards: [],
    takenFrom: { fighter: foe.fighter.id, weapon: weapon.id },
  };
  user.fighter.weapons.push(taken);
  wield(user.fighter, taken);
}

export function pinWeapon(use: ManoeuvreUse): void {
  const { resolution, user, foe } = use;
  const weapon = targetedWeapon(use);
  if (weapon) pinVictimsWeapon(resolution, { holder: user.fighter, victim: foe.fighter, weapon });
}

export function grip({ resolution, user, foe }: ManoeuvreUse): void {
  gripVictim(resolution, { holder: user.fighter, victim: foe.fighter });
}

export function entangle({ exchange, resolution, role, user, foe }: ManoeuvreUse): void {
  const struck = role === "attacker" ? exchange.blow?.location : undefined;
  const location =
    struck ?? rollLocation(resolution, foe.fighter, { id: "entangle", striker: user.fighter });
  const { roll, level } = user.roll;
  entangleVictim(resolution, {
    holder: user.fighter,
    victim: foe.fighter,
    location,
    // The hold of a thrown or shot weapon names no weapon, so that it does not end when the weapon leaves the hand.
    weapon: exchange.isRanged ? "" : user.weapon.id,
    origin: { target: fullTarget(user.roll), roll, level },
  });
}

export function impale(use: ManoeuvreUse): void {
  const injury = injuryOrWasted(use);
  if (!injury) return;
  const { fighter: holder, weapon } = use.user;
  const { victim, location } = injury;
  impaleVictim(use.resolution, { holder, victim, weapon, location });
}
