/* One fight, played to its end with the rules that the cards use. */
import { nextInOrder } from "../../../platform/combat/rules/cycle";
import type { Draw } from "../../../platform/core/seeded";
import { damageOf, hitCharacter, hitFigurant } from "../damage";
import { worseState, type State } from "../overrun";
import { hasFullCounter, paymentOf, thresholdOf, type Reserves } from "../rolling/reserves";
import { facilitiesNeeded, judgeTest, type Outcome } from "../test";
import type { ForecastSettings } from "./input";
import type { Entrant, Lineup, Plan, PlannedTest } from "./lineup";

/** A fight is a stalemate after this many passes: sometimes neither side can get through the other's cover. */
export const MAX_PASSES = 100;

const NO_DICE: readonly number[] = [];
const FAILURE: Outcome = { success: false, qualities: 0 };

export interface Combatant {
  entrant: Entrant;
  /** The combatant's index in the initiative order. */
  place: number;
  /** The last cycle of the fight in which the combatant had a turn. */
  servedIn: number;
  reserves: Reserves;
  /** `threshold` and `isOut` follow from `reserves` and `state`. They are cached because every test reads them. */
  threshold: number;
  isOut: boolean;
  state: State;
  isWounded: boolean;
  actionsLeft: number;
  projectilesFaced: number;
  target: Combatant | null;
}

export interface FightResult {
  /** Null if both sides still stand after `MAX_PASSES`. */
  winner: Entrant["side"] | null;
  passes: number;
  /** The number of attacks played, by which a forecast measures its work. */
  attacks: number;
  /** In initiative order. */
  combatants: Combatant[];
}

interface Fight {
  combatants: Combatant[];
  settings: ForecastSettings;
  draw: Draw;
  attacks: number;
  cycle: number;
  isOver: boolean;
}

function setReserves(combatant: Combatant, reserves: Reserves): void {
  combatant.reserves = reserves;
  combatant.threshold = thresholdOf(reserves);
  combatant.isOut = combatant.state !== "standing" || hasFullCounter(reserves);
}

function enter(entrant: Entrant, place: number): Combatant {
  const { reserves, state, isWounded, actionsLeft, projectilesFaced } = entrant;
  const combatant = {
    entrant,
    place,
    servedIn: 0,
    reserves,
    threshold: 0,
    isOut: false,
    state,
    isWounded,
    actionsLeft,
    projectilesFaced,
    target: null,
  };
  setReserves(combatant, reserves);
  return combatant;
}

/**
 * Pays for a combatant's usual test, or else gives its free one. Nobody ticks Fatigue for an aspect, or their last box
 * for an extra.
 */
function payFor(roller: Combatant, { usual, free }: Plan): PlannedTest {
  if (usual.cost === 0) return usual;
  const payment = paymentOf(roller.reserves, usual.cost);
  if (!payment || payment.boxes > 0 || hasFullCounter(payment.left)) return free;
  setReserves(roller, payment.left);
  return usual;
}

function rollDice(count: number, draw: Draw): number[] {
  const faces = new Array<number>(count);
  for (let die = 0; die < count; die++) faces[die] = 1 + draw(6);
  return faces;
}

function rollTest(fight: Fight, roller: Combatant, plan: Plan, penalty: number): Outcome {
  const test = payFor(roller, plan);
  const pool = test.pool - penalty;
  if (pool <= 0) return FAILURE;
  const risks = Math.min(test.risks, pool - 1);
  const bloodDice = test.bloodDice
    ? rollDice(Math.min(test.bloodDice, pool - risks), fight.draw)
    : NO_DICE;
  const dice = rollDice(pool - risks - bloodDice.length, fight.draw);
  const { threshold } = roller;
  const facilities = fight.settings.facilities
    ? (facilitiesNeeded([...bloodDice, ...dice], threshold) ?? 0)
    : 0;
  return judgeTest({ dice, bloodDice, risks, facilities, threshold });
}

function defend(fight: Fight, defender: Combatant, projectile: boolean): Outcome | null {
  if (fight.settings.defenceCostsAction) {
    if (defender.actionsLeft === 0) return null;
    defender.actionsLeft -= 1;
  }
  const penalty = projectile ? defender.projectilesFaced : 0;
  if (projectile) defender.projectilesFaced += 1;
  return rollTest(fight, defender, defender.entrant.defence, penalty);
}

function takeDamage({ settings }: Fight, victim: Combatant, damage: number): void {
  const { reserves } = victim;
  const { rupture } = victim.entrant;
  if (reserves.kind === "figurant") {
    const { lines } = reserves;
    const { ticked } = hitFigurant({ lines, ticked: reserves.ticked, rupture, damage });
    setReserves(victim, { kind: "figurant", lines, ticked });
    return;
  }
  const { effort, fatigue, overrun, state } = hitCharacter({
    effort: reserves.effort,
    fatigue: reserves.counters.fatigue,
    rupture,
    damage,
    bloodless: settings.social && settings.socialDefeat,
  });
  if (overrun > 0) victim.isWounded = true;
  // Exhaustion follows from the character's own lines.
  if (state !== "exhausted") victim.state = worseState(victim.state, state);
  const { weakness, tension } = reserves.counters;
  const counters = { fatigue, weakness, tension };
  const left: Reserves = { kind: "character", effort, counters, lines: reserves.lines };
  // Most blows only cost Effort, which changes no threshold.
  if (fatigue === reserves.counters.fatigue) victim.reserves = left;
  else setReserves(victim, left);
}

const stands = ({ combatants }: Fight, side: Entrant["side"]): boolean =>
  combatants.some(({ entrant, isOut }) => entrant.side === side && !isOut);

/** An attacker's target. It keeps to one opponent, drawn at random, until that one falls. */
function targetOf(fight: Fight, attacker: Combatant): Combatant | null {
  if (attacker.target && !attacker.target.isOut) return attacker.target;
  const opponents = fight.combatants.filter(
    ({ entrant, isOut }) => !isOut && entrant.side !== attacker.entrant.side,
  );
  attacker.target = opponents[fight.draw(opponents.length)] ?? null;
  return attacker.target;
}

function playAttack(fight: Fight, attacker: Combatant): void {
  attacker.actionsLeft -= 1;
  fight.attacks += 1;
  const target = targetOf(fight, attacker);
  const attack = rollTest(fight, attacker, attacker.entrant.attack, 0);
  if (!target || !attack.success) return;
  const damage = damageOf({
    attack,
    menace: attacker.entrant.menace,
    defence: defend(fight, target, attacker.entrant.projectile),
    cover: target.entrant.cover,
    coverAlways: fight.settings.coverAlways,
  });
  if (damage > 0) takeDamage(fight, target, damage);
  if (target.isOut) fight.isOver = !stands(fight, target.entrant.side);
}

const canAct = ({ isOut, actionsLeft }: Combatant): boolean => !isOut && actionsLeft > 0;

/**
 * Plays one passe. Combatants take turns in initiative order, one attack each, and the order cycles until nobody has an
 * action left or a side has fallen. Play starts at the index `first`: in a passe that is already under way, those
 * before it have had their turn in the first cycle. Everyone's actions are then restored for the next passe.
 */
function playPasse(fight: Fight, first: number): void {
  const isServed = ({ servedIn }: Combatant): boolean => servedIn === fight.cycle;
  fight.cycle += 1;
  for (const earlier of fight.combatants.slice(0, first)) earlier.servedIn = fight.cycle;
  let next = nextInOrder(fight.combatants, first, canAct, isServed);
  while (next && !fight.isOver) {
    const { contender, opensCycle } = next;
    if (opensCycle) fight.cycle += 1;
    contender.servedIn = fight.cycle;
    playAttack(fight, contender);
    next = nextInOrder(fight.combatants, contender.place + 1, canAct, isServed);
  }
  for (const combatant of fight.combatants) {
    combatant.actionsLeft = combatant.entrant.actions;
    combatant.projectilesFaced = 0;
  }
}

function winnerOf(fight: Fight): FightResult["winner"] {
  if (!fight.isOver) return null;
  return stands(fight, "party") ? "party" : "foes";
}

export function playFight({ order, settings }: Lineup, draw: Draw): FightResult {
  const fight: Fight = {
    combatants: order.map(enter),
    settings,
    draw,
    attacks: 0,
    cycle: 0,
    isOver: false,
  };
  fight.isOver = !stands(fight, "party") || !stands(fight, "foes");
  const turn = order.findIndex(({ hasTurn }) => hasTurn);
  let passes = 0;
  while (!fight.isOver && passes < MAX_PASSES) {
    playPasse(fight, passes === 0 ? Math.max(0, turn) : 0);
    passes += 1;
  }
  return { winner: winnerOf(fight), passes, attacks: fight.attacks, combatants: fight.combatants };
}
