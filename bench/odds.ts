import { metal } from "../src/rules";
import { median, ms, type Figure } from "./figures";

const POOL = 30;
const ROLLS = 10_000;
/** The highest, which gives the exact odds the most to do. */
const THRESHOLD = 15;

function sampled(): number {
  let successes = 0;
  for (let roll = 0; roll < ROLLS; roll++) {
    let total = 0;
    for (let die = 0; die < POOL; die++) total += 1 + Math.floor(Math.random() * 6);
    if (total >= THRESHOLD) successes += 1;
  }
  return successes / ROLLS;
}

const exact = (): number =>
  metal.riskChart({ pool: POOL, threshold: THRESHOLD })[0]?.success ?? NaN;

function timeOf(chance: () => number): number {
  const times = Array.from({ length: 301 }, () => {
    const start = performance.now();
    // Using the result keeps the engine from skipping the work.
    if (chance() < 0.99) throw new Error("Thirty dice always reach the threshold.");
    return performance.now() - start;
  });
  return median(times);
}

export function odds(): Figure[] {
  const [chart, loop] = [timeOf(exact), timeOf(sampled)];
  return [
    {
      measure: "Exact odds for 30 dice, at every number of risks",
      value: ms(chart),
      target: { text: "less than the loop", met: chart < loop },
    },
    { measure: "A `Math.random` loop that sums 10,000 rolls of 30 dice", value: ms(loop) },
  ];
}
