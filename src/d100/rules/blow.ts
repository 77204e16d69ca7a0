import { signed, sum } from "../../platform/core/numbers";
import {
  armourAt,
  byFace,
  locationAt,
  locationName,
  locationOf,
  stripArmour,
  type Location,
} from "./body";
import { line } from "./cast";
import { dealsDamage, picked, type Clash, type Party } from "./clash";
import { bashDistance, damageWeapon, knockback, pastParry, sunder } from "./damage";
import { damageModifier, type Fighter } from "./fighter";
import { formatFormula, parseFormula } from "./formula";
import { succeeds } from "./rolls";
import { purpose, type Run } from "./run";
import { is, weaponName, weaponOf, type Weapon } from "./weapons";
import { hurt, sufferWound } from "./wounds";

/** Weapon dice and damage modifier. `maximised` of the weapon's dice, the largest first, show their top face. */
export function rollDamage(
  run: Run,
  id: string,
  { fighter, weapon }: Party,
  maximised = 0,
  twice = false,
): number {
  const { dice, bonus } = parseFormula(weapon.damage);
  const top = dice.sort((a, b) => b - a).splice(0, maximised);
  const roll = (name: string): number => sum(top) + run.roll(name, ...dice) + bonus;
  let rolled = roll(id);
  if (twice) {
    const both = [rolled, roll(`${id} again`)];
    const options = both.map((total) => ({ value: `${total}`, label: `${total}` }));
    const kept = {
      id: "kept",
      label: purpose("kept"),
      value: `${Math.max(...both)}`,
      options,
      owner: fighter.id,
    };
    rolled = Number(run.tweak(kept));
    run.say("twice", { rolls: both.join(", "), kept: rolled }, { mark: "damage" });
  }
  const modifier = is(weapon, "noModifier")
    ? 0
    : run.roll(`${id} modifier`, ...damageModifier(fighter));
  const value = `${Math.max(0, rolled + modifier)}`;
  const damage = Number(run.tweak({ id: `damage ${id}`, label: purpose("damage"), value }));
  const formula = formatFormula(parseFormula(weapon.damage));
  const detail = line("damageDetail", { formula, rolled, modifier: signed(modifier) });
  run.say(
    "damage",
    { weapon: weaponName(weapon), damage },
    { mark: "damage", about: fighter.id, detail },
  );
  return damage;
}

export function rollLocation(run: Run, id: string, victim: Fighter, chosen = ""): Location {
  const struck = locationOf(victim, chosen) ?? locationAt(victim, run.roll(`location ${id}`, 20));
  const options = byFace(victim).map((place) => ({ value: place.id, label: locationName(place) }));
  const value = run.tweak({
    id: `location ${id}`,
    label: purpose("location"),
    value: struck.id,
    options,
  });
  return locationOf(victim, value) ?? struck;
}

export function strikeWeapon(run: Run, bearer: Fighter, { id }: Weapon, damage: number): void {
  const weapon = weaponOf(bearer, id);
  if (!weapon?.hitPoints) return;
  const { armourPoints, hitPoints: max, wear, name } = weapon;
  const { hitPoints: left, broken } = damageWeapon({
    damage,
    armourPoints,
    hitPoints: Math.max(0, max - wear),
  });
  weapon.wear = max - left;
  if (weapon.wear > wear) run.harmed.add(bearer.id);
  const more = { about: bearer.id, detail: line("weaponPoints", { armourPoints, left, max }) };
  run.say(
    broken ? "weaponBroken" : weapon.wear > wear ? "weaponHurt" : "weaponHolds",
    { weapon: name },
    more,
  );
  if (broken) run.release(bearer, weapon);
}

/** What gets past a location's armour, less the layers that are `bypassed`. */
function pierce(
  run: Run,
  victim: Fighter,
  location: Location,
  damage: number,
  bypassed: string[],
  sunders = false,
): number {
  const layers = armourAt(victim, location);
  const worn = bypassed.includes("worn") ? 0 : layers.worn;
  const armourPoints = worn + (bypassed.includes("natural") ? 0 : layers.natural);
  if (!damage || !armourPoints) return damage;
  const { armourPoints: left, wound } = sunder({ damage, armourPoints });
  const data = { location: locationName(location) };
  if (!sunders || left === armourPoints) {
    run.say("armour", data, { about: victim.id, detail: line("armourPoints", { armourPoints }) });
    return Math.max(0, damage - armourPoints);
  }
  stripArmour(victim, location, armourPoints - left, worn);
  run.harmed.add(victim.id);
  run.say("sundered", data, {
    mark: "sundered",
    about: victim.id,
    detail: line("armourLeft", { armourPoints, left }),
  });
  return wound;
}

function afterParry(clash: Clash, rolled: number): number {
  const { run, attacker, defender } = clash;
  if (
    clash.defence !== "parry" ||
    !succeeds(defender.roll) ||
    picked(clash, "circumventParry").length
  )
    return rolled;
  const left = picked(clash, "enhanceParry").length
    ? 0
    : pastParry(rolled, attacker.weapon.size, defender.weapon.size);
  run.say(left === rolled && left ? "parryTooSmall" : "parried", {
    weapon: weaponName(defender.weapon),
    stopped: rolled - left,
  });
  return left;
}

/** The attacker's damage, up to the hit points that it takes. */
export function landBlow(clash: Clash): void {
  const { run, attacker, defender } = clash;
  if (!dealsDamage(clash)) return;
  const victim = defender.fighter;
  const rolled = rollDamage(
    run,
    "blow",
    attacker,
    picked(clash, "maximiseDamage").length,
    picked(clash, "impale").length > 0,
  );
  if (picked(clash, "damageWeapon", "attacker").length)
    return strikeWeapon(run, victim, defender.weapon, rolled);
  if (clash.guard) return strikeWeapon(run, victim, clash.guard, afterParry(clash, rolled));
  const location = rollLocation(run, "blow", victim, picked(clash, "chooseLocation")[0]?.option);
  const bypassed = picked(clash, "bypassArmour").map(({ option }) => option);
  const damage = pierce(
    run,
    victim,
    location,
    afterParry(clash, rolled),
    bypassed,
    picked(clash, "sunder").length > 0,
  );
  clash.blow = { id: "blow", victim, location, damage, rolled };
  hurt(run, clash.blow);
}

/** A fumbled blow that lands on someone, with no defence and no manoeuvre. */
export function strayBlow(
  run: Run,
  id: string,
  attacker: Party,
  victim: Fighter,
  bypassed: string[] = [],
): void {
  const rolled = rollDamage(run, id, attacker);
  const location = rollLocation(run, id, victim);
  const injury = { id, victim, location, damage: pierce(run, victim, location, rolled, bypassed) };
  hurt(run, injury);
  sufferWound(run, injury, null);
}

/** Knockback and Bash: the longer distance counts, and each has its own roll to stay standing. */
export function pushBack(clash: Clash): void {
  const { run, attacker, blow } = clash;
  if (!blow) return;
  const { victim, rolled } = blow;
  const knocked = picked(clash, "standFast").length
    ? 0
    : knockback(rolled, victim.characteristics.siz);
  const bashed =
    picked(clash, "bash").length && bashDistance(rolled, is(attacker.weapon, "shield"));
  if (!knocked && !bashed) return;
  run.inflict(victim, "pushed", { amount: Math.max(knocked, bashed), turns: 1 });
  run.setRange(victim, attacker.fighter, "apart");
  const keepFooting = (
    id: string,
    acrobatics: "easy" | "standard",
    athletics: "standard" | "hard",
  ): void => {
    const attempts = [
      { skill: "acrobatics", grade: acrobatics } as const,
      { skill: "athletics", grade: athletics } as const,
    ];
    if (!run.resists(id, victim, purpose(id), attempts, null)) run.inflictOnce(victim, "prone");
  };
  if (knocked) keepFooting("knockback", "easy", "standard");
  const options = ["no", "yes"].map((value) => ({
    value,
    label: { key: `BM.D100.Option.${value}` },
  }));
  const obstacle = {
    id: "obstacle",
    label: purpose("obstacle"),
    value: "no",
    options,
    owner: victim.id,
  };
  if (bashed && run.tweak(obstacle) === "yes") keepFooting("obstacle", "standard", "hard");
}
