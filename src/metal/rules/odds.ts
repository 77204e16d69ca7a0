import { checkWhole, sum } from "../../platform/core/numbers";
import { refuse } from "../../platform/core/refusal";
import { checkDice } from "./pool";
import { FACILITY_BONUS } from "./test";

/*
 * A d6 is 1 + (1 if even) + 2 × (0, 1 or 2), and its parity is independent of that last term. So the total of n dice
 * is n + evens + 2 × steps, with `evens` binomial and `steps` independent of it: no need to enumerate faces.
 */

export interface OddsInput {
  /** The whole pool: risks and blood dice included. */
  pool: number;
  risks?: number;
  bloodDice?: number;
  threshold: number;
}

export interface Odds {
  success: number;
  critical: number;
  meanQualities: number;
  successWithFacilities: number;
}

/** The chance of each number of hits in `count` tries. */
function binomial(count: number, chance: number): number[] {
  const chances = [(1 - chance) ** count];
  for (let hits = 0; hits < count; hits++) {
    chances.push(((chances[hits] ?? 0) * (count - hits) * chance) / ((hits + 1) * (1 - chance)));
  }
  return chances;
}

/** `result[k]`: the chance that `count` draws among 0 to `sides − 1` add up to less than k, for k up to `limit`. */
function chancesBelow(count: number, sides: number, limit: number): number[] {
  let below = Array.from({ length: Math.max(0, limit) + 1 }, (_, k): number => (k > 0 ? 1 : 0));
  for (let draw = 0; draw < count && limit > 0; draw++) {
    const last = below;
    below = last.map((_, k) => sum(last.slice(Math.max(0, k - sides + 1), k + 1)) / sides);
  }
  return below;
}

function criticalChance(rolled: number, threshold: number): number {
  if (rolled >= threshold) return 0;
  return sum(
    binomial(rolled, 1 / 6).map((chance, ones) => {
      const others = rolled - ones;
      // The other dice show 2 to 6: `slack` is what they may add to their minimum and still fail.
      const slack = threshold - ones - 2 * others;
      return ones > others ? chance * (chancesBelow(others, 5, slack).at(-1) ?? 0) : 0;
    }),
  );
}

/**
 * The exact odds of a test. `byQualities[q]` is the chance of a success with exactly q qualities, and `withFacilities`
 * the chance of a success if every even die is given up as a facility. Each rolled die counts 1, plus 1 if it is even,
 * plus twice a draw from 0 to 2 that does not depend on its parity. So the function goes through each number of even
 * plain dice and even blood dice, and looks up in `below` the chance that the draws make up the rest of the threshold.
 * On a success, each even plain die, each blood die and each risk is one quality.
 */
export function qualityOdds(input: OddsInput): { byQualities: number[]; withFacilities: number } {
  const { pool, risks = 0, bloodDice = 0 } = input;
  const rolled = checkDice("pool", pool) - checkWhole("risks", risks);
  if (rolled < 1) refuse(pool ? "tooManyRisks" : "emptyPool");
  checkWhole("bloodDice", bloodDice, 0, rolled);
  const missing = checkWhole("threshold", input.threshold, 1, 1200) - rolled;

  const below = chancesBelow(rolled, 3, Math.ceil(missing / 2));
  const passes = (gain: number): number =>
    gain >= missing ? 1 : 1 - (below[Math.ceil((missing - gain) / 2)] ?? 0);
  const evenBlood = binomial(bloodDice, 1 / 2);
  const byQualities = new Array<number>(pool + 1).fill(0);
  let withFacilities = 0;
  binomial(rolled - bloodDice, 1 / 2).forEach((plainChance, plain) => {
    let success = 0;
    evenBlood.forEach((bloodChance, blood) => {
      success += bloodChance * passes(plain + blood);
      withFacilities += plainChance * bloodChance * passes((plain + blood) * (1 + FACILITY_BONUS));
    });
    byQualities[plain + bloodDice + risks] = plainChance * success;
  });
  return { byQualities, withFacilities };
}

export function testOdds(input: OddsInput): Odds {
  const { byQualities, withFacilities } = qualityOdds(input);
  return {
    success: Math.min(1, sum(byQualities)),
    critical: criticalChance(input.pool - (input.risks ?? 0), input.threshold),
    meanQualities: sum(byQualities.map((chance, qualities) => chance * qualities)),
    successWithFacilities: Math.min(1, withFacilities),
  };
}

/** The odds at each possible number of risks, from none. Blood dice are the last to be risked. */
export function riskChart({ pool, bloodDice = 0, threshold }: Omit<OddsInput, "risks">): Odds[] {
  checkWhole("bloodDice", bloodDice);
  return Array.from({ length: checkDice("pool", pool) }, (_, risks) =>
    testOdds({ pool, risks, bloodDice: Math.min(bloodDice, pool - risks), threshold }),
  );
}
