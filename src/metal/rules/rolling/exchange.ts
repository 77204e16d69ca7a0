/* The tests and hits that one card holds. These fields are stored in worlds; each `name` is a public name. */
import { namedRow, type ActorName, type NamedRow } from "../../../platform/core/names";
import { HOUR } from "../../../platform/time/rules/hours";
import { isPastUndatedCare } from "../../migrations/rules/legacy-cards";
import type { Condition } from "../conditions";
import type { State } from "../overrun";
import type { RolledTest } from "../rolled-test";
import type { Wound } from "../wounds";
import type { Bonus, PowerUse } from "./power-effects";
import { stakeOf, storedPurpose, type StoredPurpose, type StoredStake } from "./refs";

/** The id of the test that a card is about; an answer takes the id of its ask, and a defence that of its hit. */
export const MAIN_TEST = "main";

export interface TestData extends RolledTest, StoredPurpose {
  id: string;
  actor: string;
  name: string;
  skill: string;
  /** A figurant's pool; empty for a character. */
  rank: string;
  /** What Active Effects count for in `base`. */
  baseShares: Bonus[];
  /** The UUID of the patient or the opponent. Read it with `purposeOf`. */
  target: string;
  /** Whether the test's threshold ignores the counters. */
  simple: boolean;
  /** The ids of the aspects that the test's preparation has used up. */
  barred: string[];
  /** The Effort that the test cost, and the ids of its entries in the combatant's ledger. */
  paid: number;
  entries: string[];
  /** The world time at which the test was rolled; null until then. */
  rolledAt: number | null;
  grantedQualities: number;
  /** Why the GM has corrected the test. */
  reasons: string[];
}

/** Dice that the GM gives one side of an opposed test, in place of its actor's own. */
export interface GivenPool {
  name: string;
  dice: number;
  /** The id of the player who rolls them; empty for the GM. */
  user: string;
}

/** A test that the card waits for. */
export interface Ask extends StoredPurpose {
  id: string;
  actor: string;
  name: string;
  skill: string;
  /** The skills that may stand in for `skill`. */
  otherSkills: string[];
  difficulty: number;
  simple: boolean;
  /** `alone` forbids help, and `mustRoll` an automatic success. */
  alone: boolean;
  mustRoll: boolean;
  pool: GivenPool | null;
  declined: boolean;
  /** Whether players may not know that the asked actor is there. */
  secret: boolean;
}

/** How Effort or a counter has moved. */
export interface Shift {
  field: string;
  from: number;
  to: number;
}

/** What a blow did, or would do. */
export interface HitReport {
  damage: number;
  rupture: number;
  overrun: number;
  /** The status that the blow brings, if any. */
  status: string;
  /** Faiblesse or Tension noted for the end of the conflict. */
  noted: number;
  shifts: Shift[];
}

/** The GM's change to the amount of a hit that was applied. */
export interface Rectification {
  id: string;
  from: number;
  to: number;
  reason: string;
  /** What the difference did to the target, as it then was. */
  shifts: Shift[];
}

export const FATES = ["unconscious", "dead", "monster"] as const;
export type Fate = (typeof FATES)[number];

/** Damage on its way to one actor. */
export interface Hit {
  id: string;
  actor: string;
  name: string;
  /** Damage that comes from no attack roll, and meets no defence. Read it with `hitSourceOf`. */
  fixed: number | null;
  /** Whether the hit lands only if the test that it comes from succeeds. */
  onSuccess: boolean;
  /** The id of the ask whose failure this hit is the cost of; empty for any other hit. */
  onFailureOf: string;
  /** Boxes of Tension that the hit ticks, besides its damage. */
  tension: number;
  /** The attack's qualities asked for this target; null for an even share. */
  share: number | null;
  /** The GM's own figure. */
  override: number | null;
  cover: number;
  /** The share of that cover that comes from powers and other modifiers. */
  coverBonuses: Bonus[];
  undefended: boolean;
  /** The condition that goes with it. With 0 as `fixed`, the hit is that condition alone. */
  inflicts: Condition | null;
  /** What becomes of a figurant that falls, or of anyone in a Tempête. */
  fate: Fate;
  /** A fluid effect lists everyone near: those that it spares, and those that players may not know of. */
  spared: boolean;
  secret: boolean;
  bearer: boolean;
  distance: number | null;
  applied: HitReport | null;
  /** How many of the card's hits its target had taken before it. A band's blows may be applied in any order. */
  takenAfter: number;
  /** The target's state when the hit was applied. */
  stateBefore: State;
  rectifications: Rectification[];
}

/** On a band's card, each hit comes from an attack of its own. */
export interface Strike {
  /** The ids of that hit, and of that attack's test. */
  id: string;
  test: string;
  menace: number;
  /** The members who cooperate in this attack. */
  helpers: NamedRow[];
}

/** The tests and hits of one card, as it stores them. `readExchange` tells what kind it is, and gives that kind's parts. */
export interface Exchange {
  /** Who acts, and the weapon or power that they use. */
  actor: string;
  name: string;
  label: string;
  /** The id of that power, and what it was then. */
  power: string;
  use: PowerUse | null;
  /** The UUID of the scene whose exal it concerns. */
  scene: string;
  social: boolean;
  projectile: boolean;
  menace: number;
  /** The share of that Menace that comes from powers and other modifiers. */
  menaceBonuses: Bonus[];
  /** Whether only the GM sees the answers to its asks. */
  secret: boolean;
  /** Care or a power that was rolled blind: its result stays off the sheets until the GM applies it. */
  withheld: boolean;
  /** What is at stake, if the two asks are the sides of an opposed test; else null. */
  opposition: StoredStake | null;
  tests: TestData[];
  asks: Ask[];
  hits: Hit[];
  strikes: Strike[];
}

/** The actor that a hit or an ask is for. */
export interface Target {
  name: ActorName;
  /** Whether the GM keeps it off the players' screens. */
  isUnseen: boolean;
}

export function newExchange(given: Partial<Exchange>): Exchange {
  return {
    actor: "",
    name: "",
    label: "",
    power: "",
    use: null,
    scene: "",
    social: false,
    projectile: false,
    menace: 0,
    menaceBonuses: [],
    secret: false,
    withheld: false,
    opposition: null,
    tests: [],
    asks: [],
    hits: [],
    strikes: [],
    ...given,
  };
}

export function newHit(id: string, target: Target, given: Partial<Hit>): Hit {
  return {
    id,
    ...namedRow(target.name),
    fixed: null,
    onSuccess: false,
    onFailureOf: "",
    tension: 0,
    share: null,
    override: null,
    cover: 0,
    coverBonuses: [],
    undefended: false,
    inflicts: null,
    fate: "unconscious",
    spared: false,
    secret: target.isUnseen,
    bearer: false,
    distance: null,
    applied: null,
    takenAfter: 0,
    stateBefore: "standing",
    rectifications: [],
    ...structuredClone(given),
  };
}

export function newAsk(id: string, target: Target, given: Partial<Ask>): Ask {
  return {
    id,
    ...namedRow(target.name),
    secret: target.isUnseen,
    ...storedPurpose({ kind: "plain" }),
    skill: "",
    otherSkills: [],
    difficulty: 0,
    simple: false,
    alone: false,
    mustRoll: false,
    pool: null,

    declined: false,
    ...given,
  };
}

export const testOf = (exchange: Exchange, id: string): TestData | undefined =>
  exchange.tests.find((test) => test.id === id);

export const strikeOf = (exchange: Exchange, hit: Hit): Strike | undefined =>
  exchange.strikes.find(({ id }) => id === hit.id);

/** The id of the test that a hit comes from. */
export const sourceTestId = (exchange: Exchange, hit: Hit): string =>
  strikeOf(exchange, hit)?.test ?? MAIN_TEST;

/**
 * The target under which steps about a hit or an ask are recorded for undo. A band's blows on one actor share one, and
 * so do an ask and the cost of failing it.
 */
export function undoTargetNamed(exchange: Exchange, ref: string): string {
  const hit = exchange.hits.find(({ id }) => id === ref);
  if (hit?.onFailureOf) return hit.onFailureOf;
  return hit && strikeOf(exchange, hit) ? hit.actor : ref;
}

export const hasAppliedHit = (exchange: Exchange): boolean =>
  exchange.hits.some(({ applied }) => applied !== null);

/** Whether a power's qualities have been spent, or its targets have answered it. */
const isBuiltUpon = ({ use, tests, asks }: Exchange): boolean =>
  Boolean(use?.bought.length) || tests.length > 1 || asks.some(({ declined }) => declined);

export function isCashedStunt({ opposition }: Exchange): boolean {
  const stake = opposition && stakeOf(opposition);
  return stake?.kind === "stunt" && stake.isCashed;
}

/** Whether a test may still be corrected: until the damage that depends on it is applied. */
export function isCorrectable(exchange: Exchange, test: TestData): boolean {
  // In a run of stabilisation tests, each but the last has been built upon.
  if (test.purpose === "stabilise") return exchange.tests.at(-1)?.id === test.id;
  if (isCashedStunt(exchange)) return false;
  if (test.purpose === "power" && isBuiltUpon(exchange)) return false;
  function dependsOnTest(hit: Hit): boolean {
    if (hit.onFailureOf) return hit.onFailureOf === test.id || exchange.opposition !== null;
    return test.id === sourceTestId(exchange, hit) ? hit.onSuccess : hit.id === test.id;
  }
  return !exchange.hits.some((hit) => hit.applied && dependsOnTest(hit));
}

/** Care can be corrected for an hour of the game's time: after that, the wound has moved on. */
export function isPastCare(test: TestData, wound: Wound | undefined, now: number): boolean {
  if (test.purpose !== "stabilise" && test.purpose !== "sequel") return false;
  return test.rolledAt === null ? isPastUndatedCare(wound, now) : now >= test.rolledAt + HOUR;
}
