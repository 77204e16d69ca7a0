/* Counts what happens in fights, and turns the counts into chances. */
import { sum } from "../../../platform/core/numbers";
import { hasWithdrawn } from "../overrun";
import type { FightResult } from "./fight";
import type { Lineup } from "./lineup";

/** How a character may end a fight. */
export interface Fates {
  /** With a wound from this fight, even a scratch. */
  wounded: number;
  /** Felled: exhausted, defeated, unconscious, dying or dead. */
  down: number;
  dying: number;
  dead: number;
}

export interface ForecastFigures {
  victory: number;
  /** The mean number of passes, including the one under way. */
  passes: number;
  /** Each character's fates, in the order of the input. */
  party: Fates[];
}

export interface Forecast extends ForecastFigures {
  /** The fights played. */
  runs: number;
  /** The chance that neither side has won when the forecast gives up. */
  stalemate: number;
  /** The chance of each number of passes, from 0. */
  byPasses: number[];
  /** How far each figure may be from the true one, 19 times out of 20. */
  margins: ForecastFigures;
}

export interface Tally {
  runs: number;
  victories: number;
  stalemates: number;
  byPasses: number[];
  party: (Fates & { seat: number })[];
}

export const newTally = ({ party, order }: Lineup): Tally => ({
  runs: 0,
  victories: 0,
  stalemates: 0,
  byPasses: [],
  party: party.map((entrant) => ({
    seat: order.indexOf(entrant),
    wounded: 0,
    down: 0,
    dying: 0,
    dead: 0,
  })),
});

export function countFight(tally: Tally, { winner, passes, combatants }: FightResult): void {
  tally.runs += 1;
  if (winner === "party") tally.victories += 1;
  if (winner === null) tally.stalemates += 1;
  tally.byPasses[passes] = (tally.byPasses[passes] ?? 0) + 1;
  for (const counts of tally.party) {
    const character = combatants[counts.seat];
    if (character?.isWounded) counts.wounded += 1;
    if (character?.isOut && !hasWithdrawn(character.state)) counts.down += 1;
    if (character?.state === "dying") counts.dying += 1;
    if (character?.state === "dead") counts.dead += 1;
  }
}

/** Standard deviations in a 95 % interval. */
const Z = 1.96;

/** A chance's margin of error: its distance to the far end of Wilson's interval, which is not empty at 0 % or 100 %. */
function marginOf(count: number, runs: number): number {
  const centre = (count + Z ** 2 / 2) / (runs + Z ** 2);
  const radius = (Z * Math.sqrt((count * (runs - count)) / runs + Z ** 2 / 4)) / (runs + Z ** 2);
  return Math.abs(centre - count / runs) + radius;
}

export function forecastOf(tally: Tally): Forecast {
  const { runs } = tally;
  const chance = (count: number): number => count / runs;
  const margin = (count: number): number => marginOf(count, runs);
  const fates = (figure: (count: number) => number): Fates[] =>
    tally.party.map(({ wounded, down, dying, dead }) => ({
      wounded: figure(wounded),
      down: figure(down),
      dying: figure(dying),
      dead: figure(dead),
    }));
  const counts = Array.from(tally.byPasses, (count) => count ?? 0);
  const passes = sum(counts.map((count, length) => count * length)) / runs;
  const variance = sum(counts.map((count, length) => count * (length - passes) ** 2)) / runs;
  return {
    victory: chance(tally.victories),
    passes,
    party: fates(chance),
    runs,
    stalemate: chance(tally.stalemates),
    byPasses: counts.map(chance),
    margins: {
      victory: margin(tally.victories),
      passes: Z * Math.sqrt(variance / runs),
      party: fates(margin),
    },
  };
}
