/*
 * What time does to a fighter outside a combat. Nothing stamps a wound as it is dealt: its count begins at the next move
 * of the clock, from where the clock then stood. So a wound that is typed, or saved by an older release, heals too.
 */
import type { Wound } from "../arithmetic/damage";
import { recoverFromMajorWound } from "../attack/wounds";
import { woundAt } from "../fighter/body";
import {
  FATIGUE_KILLS,
  fatigueName,
  healingRate,
  type Fighter,
  type RestCount,
} from "../fighter/fighter";
import { locationName, type HitLocation } from "../fighter/location";
import { conditionsOf, HOUR_SECONDS, isDead, ROUND_SECONDS, stillApplies } from "../fighter/state";
import { isBleeding, loseBlood } from "./clock";
import type { FighterChanges } from "./fighter-changes";

/** The time that has just passed, up to the world's `now`. */
export interface Span {
  /** The world time before the clock moved. */
  from: number;
  /** The length of a day, in seconds. */
  day: number;
}

/** The days in which a location regains its Healing Rate in hit points. */
const DAYS_TO_HEAL: Record<Wound, number> = { minor: 1, serious: 7, major: 30 };

/** The hours of rest that end each level of fatigue, before dividing by the Healing Rate. */
const HOURS_TO_REST = [0, 0.25, 3, 6, 12, 18, 24, 36, 48];

/** The worst that bleeding does with no word from the GM. */
const BRINK = FATIGUE_KILLS - 1;

const FATIGUE_COUNT = "fatigue";
const woundCountId = ({ id }: HitLocation): string => `wound ${id}`;
const bleedingCountId = (fighter: Fighter): string =>
  `bleeding ${conditionsOf(fighter, "bleeding")[0]?.id}`;

const canHeal = (fighter: Fighter, location: HitLocation): boolean =>
  location.damage > 0 && (location.treated || woundAt(fighter, location) !== "major");

/** What time is counted for on a fighter, each with its level. */
function ailments(fighter: Fighter): Omit<RestCount, "since">[] {
  if (isDead(fighter)) return [];
  const wounds = fighter.locations
    .filter((location) => canHeal(fighter, location))
    .map((location) => ({ id: woundCountId(location), level: location.damage }));
  const level = fighter.fatigue;
  if (isBleeding(fighter)) return [...wounds, { id: bleedingCountId(fighter), level }];
  return level > 0 ? [...wounds, { id: FATIGUE_COUNT, level }] : wounds;
}

/** Whether the passing of time may change a fighter. */
export const isRecovering = (fighter: Fighter): boolean =>
  fighter.restCounts.length > 0 || fighter.bledLevels > 0 || ailments(fighter).length > 0;

/** Keeps the counts that still hold, and starts those that are missing at `from`. None stays ahead of a clock set back. */
function updateCounts(fighter: Fighter, from: number, now: number): void {
  fighter.bledLevels = Math.min(fighter.bledLevels, fighter.fatigue);
  fighter.restCounts = ailments(fighter).map(({ id, level }) => {
    const held = fighter.restCounts.find((count) => count.id === id && count.level === level);
    return { id, level, since: Math.min(held?.since ?? from, now) };
  });
}

const countOf = ({ restCounts }: Fighter, id: string): RestCount | undefined =>
  restCounts.find((count) => count.id === id);

/** Takes one period off a count, if that much time has passed. */
function spend(count: RestCount, period: number, now: number): boolean {
  if (count.since + period > now) return false;
  count.since += period;
  return true;
}

function heal(changes: FighterChanges, fighter: Fighter, location: HitLocation, day: number): void {
  const count = countOf(fighter, woundCountId(location));
  if (!count) return;
  const { damage } = location;
  const wasMajor = woundAt(fighter, location) === "major";
  const period = (): number => DAYS_TO_HEAL[woundAt(fighter, location)] * day;
  while (location.damage > 0 && spend(count, period(), changes.world.now))
    location.damage = Math.max(0, location.damage - healingRate(fighter));
  if (location.damage === damage) return;
  count.level = location.damage;
  const healed = damage - location.damage;
  changes.log("healed", { name: fighter.name, location: locationName(location), healed });
  const cured = fighter.conditions.filter((condition) => !stillApplies(fighter, condition));
  changes.endConditions(fighter, cured);
  if (wasMajor) recoverFromMajorWound(changes, fighter, location);
}

/** The levels lost to bleeding go first, a day each. */
function rest(changes: FighterChanges, fighter: Fighter, day: number): void {
  const count = countOf(fighter, FATIGUE_COUNT);
  if (!count) return;
  const period = (): number =>
    fighter.bledLevels > 0
      ? day
      : Math.ceil(((HOURS_TO_REST[fighter.fatigue] ?? 0) * HOUR_SECONDS) / healingRate(fighter));
  while (fighter.fatigue > 0 && spend(count, period(), changes.world.now)) {
    fighter.fatigue -= 1;
    fighter.bledLevels = Math.max(0, fighter.bledLevels - 1);
  }
  if (fighter.fatigue === count.level) return;
  count.level = fighter.fatigue;
  changes.log("rested", { name: fighter.name, fatigue: fatigueName(fighter.fatigue) });
}

/** A level of fatigue for each round's worth of time, short of death. */
function bleed(changes: FighterChanges, fighter: Fighter): void {
  const count = countOf(fighter, bleedingCountId(fighter));
  if (!count) return;
  const rounds = Math.floor((changes.world.now - count.since) / ROUND_SECONDS);
  const levels = Math.min(rounds, BRINK - fighter.fatigue);
  if (levels < 1) return;
  loseBlood(changes, fighter, levels);
  count.level = fighter.fatigue;
  count.since += levels * ROUND_SECONDS;
}

/** Plays all that the fighter's counts have earned by now. One who bleeds recovers nothing. */
function playCounts(changes: FighterChanges, fighter: Fighter, day: number): void {
  if (isBleeding(fighter)) {
    bleed(changes, fighter);
    return;
  }
  for (const location of fighter.locations) heal(changes, fighter, location, day);
  rest(changes, fighter, day);
  fighter.restCounts = fighter.restCounts.filter(({ level }) => level > 0);
}

const isInCombat = ({ actionPointsLeft }: Fighter): boolean => Number.isFinite(actionPointsLeft);

/**
 * Lets a fighter outside a combat heal, rest or bleed. Returns whether the GM must be asked what becomes of it: when time
 * first passes on its bleeding, and again when it comes to the brink of death.
 */
export function recover(changes: FighterChanges, fighter: Fighter, { from, day }: Span): boolean {
  if (isInCombat(fighter) || from >= changes.world.now) return false;
  const { fatigue } = fighter;
  const wasAsked = countOf(fighter, bleedingCountId(fighter))?.level === fatigue;
  updateCounts(fighter, from, changes.world.now);
  playCounts(changes, fighter, day);
  return isBleeding(fighter) && (!wasAsked || (fatigue < BRINK && fighter.fatigue === BRINK));
}

export const BLEEDING_FATES = ["tended", "stops", "dies"] as const;
export type BleedingFate = (typeof BLEEDING_FATES)[number];

interface Ruling extends Span {
  fate: BleedingFate;
  /** The fighter's fatigue at `from`. */
  fatigue: number;
}

/**
 * Plays the GM's ruling on a fighter who bled as time passed. One who was `tended` in time gets back the blood lost since
 * `from`. Whoever lives has been resting since then.
 */
export function settleBleeding(
  changes: FighterChanges,
  fighter: Fighter,
  { fate, fatigue, from, day }: Ruling,
): void {
  if (fate === "dies") {
    changes.endSilently(fighter, conditionsOf(fighter, "bleeding"));
    changes.addCondition(fighter, { kind: "dead" });
    return;
  }
  changes.endConditions(fighter, conditionsOf(fighter, "bleeding"));
  if (fate === "tended" && fighter.fatigue > fatigue) {
    fighter.bledLevels = Math.max(0, fighter.bledLevels - (fighter.fatigue - fatigue));
    fighter.fatigue = fatigue;
    changes.log("gains", { name: fighter.name, effect: fatigueName(fatigue) });
  }
  if (isInCombat(fighter)) return;
  fighter.restCounts.push({ id: FATIGUE_COUNT, level: fighter.fatigue, since: from });
  const { now } = changes.world;
  updateCounts(fighter, now, now);
  playCounts(changes, fighter, day);
}
