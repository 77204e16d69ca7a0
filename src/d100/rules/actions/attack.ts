/* One attack, from its roll to the last of its effects. */
import {
  beats,
  manoeuvresWon,
  succeeds,
  type Grade,
  type Role,
  type RollResult,
} from "../arithmetic/rolls";
import { landBlow } from "../attack/blow";
import { defend, type Defence } from "../attack/defence";
import { isPicked, picksOf, type Exchange } from "../attack/exchange";
import { pushBack } from "../attack/push";
import { sufferWound } from "../attack/wounds";
import { purposePhrase, type GradedTest } from "../engine/log";
import { deductExcess, type Resolution } from "../engine/resolution";
import type { Fighter } from "../fighter/fighter";
import type { Attempt } from "../fighter/rating";
import { whyCannotDefend } from "../fighter/restrictions";
import { conditionOf, conditionsOf, hasCondition, isClose, isOut, tiesTo } from "../fighter/state";
import {
  FIST,
  hasTrait,
  reachAdvantage,
  shortened,
  stepsTooLong,
  weaponName,
  type Weapon,
} from "../fighter/weapon";
import { mainWeapon, skillWith, weaponOf, whyCannotWield } from "../fighter/wielding";
import { applyManoeuvres } from "../manoeuvres/effects";
import { pickManoeuvres } from "../manoeuvres/picking";
import { declaredWeapon, type ActionContext } from "./context";

interface Attack {
  fighter: Fighter;
  foe: Fighter;
  weapon: Weapon;
  grade: Grade;
  /** The Evade roll that a foe who is changing range has already made. */
  evasion?: GradedTest;
}

/** A defender who does not react counts as having failed. */
const NO_DEFENCE: RollResult = { target: 0, roll: 0, level: "failure" };

interface Circumstances {
  /** The steps by which the attacker's weapon is too long for the range. */
  crampedBy: number;
  keptAtBayBy: Weapon | null;
  isAmbush: boolean;
}

function circumstancesOf(resolution: Resolution, { fighter, foe, weapon }: Attack): Circumstances {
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
  return {
    crampedBy: resolution.asDeclared("cramp", tooLong),
    keptAtBayBy: resolution.asDeclared("atBay", tooShort) > 0 ? foeWeapon : null,
    isAmbush: resolution.asDeclared("ambush", freshSurprises.length) > 0,
  };
}

/** Rolls the attack and its defence. */
function openExchange(resolution: Resolution, attack: Attack): Exchange {
  const { fighter, foe, weapon, grade, evasion } = attack;
  const isRanged = hasTrait(weapon, "ranged");
  const { crampedBy, keptAtBayBy, isAmbush } = circumstancesOf(resolution, attack);
  const attempt: Attempt = {
    skill: skillWith(fighter, weapon),
    grade,
    use: isRanged ? "ranged" : "melee",
    atProne: isRanged && hasCondition(foe, "prone"),
  };
  const roll = resolution.test(fighter, {
    id: "attack",
    purpose: purposePhrase("attack", { weapon: weaponName(weapon) }),
    attempts: [attempt],
  });
  if (crampedBy > 0) resolution.log("cramped", { weapon: weapon.name });
  if (keptAtBayBy) resolution.log("atBay", { name: fighter.name, weapon: keptAtBayBy.name });
  const attacker = { fighter, weapon: shortened(weapon, crampedBy), roll };

  const defence: Defence = evasion
    ? { kind: "evade", weapon: mainWeapon(foe), roll: evasion, fallsProne: false }
    : defend(resolution, foe, attacker);
  if (defence.roll) deductExcess([roll, defence.roll]);
  const defender = { fighter: foe, weapon: defence.weapon, roll: defence.roll ?? NO_DEFENCE };

  const isEvaded = defence.kind === "evade" && beats(defender.roll, roll);
  const isHit = succeeds(roll) && !isEvaded;
  if (!isHit) resolution.log(succeeds(roll) ? "evaded" : "missed");
  return {
    resolution,
    attacker,
    defender,
    defence: defence.kind,
    isHit,
    isRanged,
    isAmbush,
    keptAtBayBy,
    defenderFalls: defence.fallsProne,
    picks: [],
    blow: null,
  };
}

function picksWon({ attacker, defender, isAmbush }: Exchange): Record<Role, number> {
  const won = { attacker: 0, defender: 0 };
  const { side, count } = manoeuvresWon({
    attack: attacker.roll.level,
    defence: defender.roll.level,
  });
  if (side) won[side] = count;
  if (isAmbush && succeeds(attacker.roll)) won.attacker += 1;
  return won;
}

/** A shot leaves its weapon to reload, and a throw leaves it on the ground. */
function spendMissile(exchange: Exchange): void {
  const { resolution, attacker } = exchange;
  const { fighter } = attacker;
  const weapon = weaponOf(fighter, attacker.weapon.id) ?? FIST;
  const actionsLeft = weapon.load - picksOf(exchange, "rapidReload").length;
  if (actionsLeft > 0) {
    resolution.addCondition(fighter, {
      kind: "reloading",
      weapon: weapon.id,
      name: weapon.name,
      actionsLeft,
    });
  }
  if (!hasTrait(weapon, "thrown")) return;
  // One that is lodged in its victim, or broken, is not there to pick up.
  if (whyCannotWield(fighter, weapon)) weapon.hand = "stowed";
  else resolution.dropWeapon(fighter, weapon);
}

function tearBandage(resolution: Resolution, fighter: Fighter): void {
  if (!hasCondition(fighter, "bandaged")) return;
  resolution.endSilently(fighter, conditionsOf(fighter, "bandaged", "bleeding"));
  resolution.addCondition(fighter, { kind: "bleeding" });
}

export function resolveAttack(resolution: Resolution, attack: Attack): void {
  const { fighter, foe } = attack;
  const exchange = openExchange(resolution, attack);
  const areEngaged = tiesTo(fighter, foe, "engaged", "close").length > 0;
  if (!exchange.isRanged && !isOut(foe) && !areEngaged)
    resolution.setRange(fighter, foe, "engaged");

  const won = picksWon(exchange);
  pickManoeuvres(exchange, "attacker", won.attacker);
  pickManoeuvres(exchange, "defender", won.defender);

  exchange.blow = landBlow(exchange);
  applyManoeuvres(exchange);
  if (exchange.blow) {
    pushBack(exchange, exchange.blow);
    sufferWound(resolution, exchange.blow, {
      against: exchange.attacker.roll,
      failsUnrolled: isPicked(exchange, "killSilently"),
    });
  }

  if (exchange.defenderFalls && !hasCondition(foe, "prone"))
    resolution.addCondition(foe, { kind: "prone" });
  for (const surprise of conditionsOf(foe, "surprised")) surprise.attacksSuffered += 1;
  if (exchange.isRanged) spendMissile(exchange);
  tearBandage(resolution, fighter);
}

export function declaredAttack(context: ActionContext): void {
  const { resolution, fighter, target } = context;
  resolveAttack(resolution, {
    fighter,
    foe: target,
    weapon: declaredWeapon(context),
    grade: resolution.record.grade,
  });
}

/** One of the further attacks that a Flurry owes. */
export function flurryAttack({ resolution, fighter, target }: ActionContext): void {
  const { ref, grade } = resolution.record;
  // It ends with the turn, which may pass while the card waits.
  const flurry = conditionOf(fighter, ref);
  if (flurry?.kind === "flurry") {
    flurry.attacksLeft -= 1;
    if (flurry.attacksLeft < 1) resolution.endSilently(fighter, [flurry]);
  }
  const limb = fighter.weapons.find(
    (weapon) => hasTrait(weapon, "natural") && !whyCannotWield(fighter, weapon),
  );
  resolveAttack(resolution, { fighter, foe: target, weapon: limb ?? FIST, grade });
}
