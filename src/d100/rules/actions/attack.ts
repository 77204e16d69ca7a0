/* One attack, from its roll to the last of its effects. */
import { resized } from "../arithmetic/damage";
import { succeeds, type Grade } from "../arithmetic/rolls";
import { landBlow } from "../attack/blow";
import { circumstancesOf, type Circumstances, type Strike } from "../attack/circumstances";
import { hits, NO_DEFENCE, picksWon } from "../attack/contest";
import { defend, type Defence } from "../attack/defence";
import { isPicked, type Contender, type Exchange } from "../attack/exchange";
import { pushBack } from "../attack/push";
import { isSpent, settleMissile, spendStrike } from "../attack/spending";
import { sufferWound } from "../attack/wounds";
import { purposePhrase, type GradedTest } from "../engine/log";
import { deductExcess, type Resolution } from "../engine/resolution";
import type { Fighter } from "../fighter/fighter";
import { hasFourLegs } from "../fighter/location";
import type { Attempt } from "../fighter/rating";
import { areEngaged, conditionsOf, hasCondition, isOut } from "../fighter/state";
import { hasTrait, shortened, weaponName } from "../fighter/weapon";
import { mainWeapon, skillWith } from "../fighter/wielding";
import { applyManoeuvres } from "../manoeuvres/effects";
import { pickManoeuvres } from "../manoeuvres/picking";
import { declaredWeapon, type ActionContext } from "./context";

interface Attack extends Strike {
  grade: Grade;
  isCharge?: boolean;
  /** The Evade roll that a foe who is changing range has already made. */
  evasion?: GradedTest;
}

/** The attacker, with its weapon's size and damage adjusted for a charge, a long shot or too short a reach. */
function asItStrikes(
  { fighter, weapon, isCharge }: Attack,
  { crampedBy, band }: Circumstances,
): Omit<Contender, "roll"> {
  if (isCharge) {
    const modifierSteps = hasFourLegs(fighter) ? 2 : 1;
    return { fighter, weapon: { ...weapon, size: resized(weapon.size, 1) }, modifierSteps };
  }
  if (band === "long")
    return { fighter, weapon: { ...weapon, size: resized(weapon.size, -1) }, halvesDamage: true };
  return { fighter, weapon: shortened(weapon, crampedBy) };
}

/**
 * Plays an attack up to its damage. The attacker rolls, and the defender chooses a defence and rolls it, unless it has
 * already rolled to evade while changing range. Both skills then lose the best one's excess over 100, which may change
 * their levels. A melee attack engages the two fighters whether or not it hits. Last, each side picks the manoeuvres
 * that it has won. The returned `Exchange` holds all of this, for the blow and the manoeuvres to read.
 */
function openExchange(resolution: Resolution, attack: Attack): Exchange {
  const { fighter, foe, weapon, grade, evasion, isCharge = false } = attack;
  const isRanged = hasTrait(weapon, "ranged");
  const circumstances = circumstancesOf(resolution, attack);
  const { crampedBy, keptAtBayBy, isAmbush, wards } = circumstances;
  const attempt: Attempt = {
    skill: skillWith(fighter, weapon),
    grade,
    use: isRanged ? "ranged" : "melee",
    atProne: isRanged && hasCondition(foe, "prone"),
    isCharge,
  };
  const roll = resolution.test(fighter, {
    id: "attack",
    purpose: purposePhrase("attack", { weapon: weaponName(weapon) }),
    attempts: [attempt],
  });
  if (crampedBy > 0) resolution.log("cramped", { weapon: weapon.name });
  if (keptAtBayBy) resolution.log("atBay", { name: fighter.name, weapon: keptAtBayBy.name });
  const attacker = { ...asItStrikes(attack, circumstances), roll };

  const defence: Defence = evasion
    ? { kind: "evade", weapon: mainWeapon(foe), roll: evasion, fallsProne: false }
    : defend(resolution, foe, { attacker, isAmbush });
  if (defence.roll) deductExcess([roll, defence.roll]);
  const defender = { fighter: foe, weapon: defence.weapon, roll: defence.roll ?? NO_DEFENCE };

  const contest = { attack: roll, defence: defender.roll, kind: defence.kind, isAmbush };
  const isHit = hits(contest);
  if (!isHit) resolution.log(succeeds(roll) ? "evaded" : "missed");
  if (defence.kind === "evade" && defence.roll && succeeds(roll) && succeeds(defence.roll))
    (isHit ? defence.roll : roll).isBeaten = true;
  if (!isRanged && !isOut(foe) && !areEngaged(fighter, foe))
    resolution.setRange(fighter, foe, "engaged");

  const exchange: Exchange = {
    resolution,
    attacker,
    defender,
    defence: defence.kind,
    isHit,
    isRanged,
    isAmbush,
    wards,
    keptAtBayBy,
    defenderFalls: defence.fallsProne,
    picks: [],
    blow: null,
  };
  const won = picksWon(contest);
  pickManoeuvres(exchange, "attacker", won.attacker);
  pickManoeuvres(exchange, "defender", won.defender);
  return exchange;
}

function tearBandage(resolution: Resolution, fighter: Fighter): void {
  if (!hasCondition(fighter, "bandaged")) return;
  resolution.endSilently(fighter, conditionsOf(fighter, "bandaged", "bleeding"));
  resolution.addCondition(fighter, { kind: "bleeding" });
}

export function resolveAttack(resolution: Resolution, attack: Attack): void {
  const { fighter, foe } = attack;
  const exchange = openExchange(resolution, attack);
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
  if (!isSpent(resolution.record)) spendStrike(resolution, attack);
  if (exchange.isRanged) settleMissile(exchange);
  tearBandage(resolution, fighter);
}

const declaredStrike = (context: ActionContext): Strike => ({
  fighter: context.fighter,
  foe: context.target,
  weapon: declaredWeapon(context),
});

export function declaredAttack(context: ActionContext): void {
  const { resolution } = context;
  const { action, grade } = resolution.record;
  resolveAttack(resolution, { ...declaredStrike(context), grade, isCharge: action === "charge" });
}

export function spendAttack(context: ActionContext): void {
  spendStrike(context.resolution, declaredStrike(context));
}
