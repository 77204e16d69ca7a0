import { checkWhole } from "../../../platform/core/numbers";
import { seededDraw } from "../../../platform/core/seeded";
import { playFight } from "./fight";
import type { ForecastInput } from "./input";
import { lineupOf } from "./lineup";
import { countFight, forecastOf, newTally, type Forecast } from "./tally";

const DEFAULT_RUNS = 2000;
const MAX_RUNS = 1_000_000;

/** A slice is measured in attacks, so that it takes a few milliseconds whatever the size of the fight. */
const ATTACKS_PER_SLICE = 2000;

export interface ForecastRun {
  /** Plays some more fights, and gives the forecast so far. The last slice gives the same result as `forecast`. */
  playSlice: () => Forecast;
  isDone: () => boolean;
}

/** A forecast that its caller plays slice by slice, leaving the page free in between. Checks its input at once. */
export function startForecast(input: ForecastInput): ForecastRun {
  const lineup = lineupOf(input);
  const runs = checkWhole("runs", input.runs ?? DEFAULT_RUNS, 1, MAX_RUNS);
  const draw = seededDraw(checkWhole("seed", input.seed ?? 1, -Infinity));
  const tally = newTally(lineup);
  const isDone = (): boolean => tally.runs === runs;

  function playSlice(): Forecast {
    let work = 0;
    while (!isDone() && work < ATTACKS_PER_SLICE) {
      const fight = playFight(lineup, draw);
      countFight(tally, fight);
      work += fight.attacks + fight.passes + fight.combatants.length;
    }
    return forecastOf(tally);
  }
  return { playSlice, isDone };
}

/** Plays a fight many times. One seed gives one result. */
export function forecast(input: ForecastInput): Forecast {
  const run = startForecast(input);
  let result = run.playSlice();
  while (!run.isDone()) result = run.playSlice();
  return result;
}
