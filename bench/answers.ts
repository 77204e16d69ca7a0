/** How soon the table sees a player's gestures, as ratios to a plain update on the same line. */
import type { Browser } from "@playwright/test";
import { LAG, timeAnswers } from "../tests/support/answers";
import { createCastWorld } from "../tests/support/cast";
import { atMost, median, ms, type Figure } from "./figures";
import { withTable } from "./tab";

const RUNS = 3;

/** What each figure is, and the round trips that it may take. */
const GOALS: Record<string, [string, number]> = {
  typedValue: ["A typed value, with the GM's tab frozen", 1],
  box: ["A box, with the GM's tab frozen", 1],
  freeTest: ["A free test, with the GM's tab frozen", 1],
  attackDice: ["An attack's dice, with the GM's tab frozen", 1],
  burst: ["25 typed skills, from the last key", 1],
  paidRoll: ["A paid roll, recorded", 2],
  defence: ["A defence", 2],
  next: ["Next", 2],
  applySeen: ["Apply, seen", 3],
  applyDone: ["Apply, to its last write", 4],
};

export async function answers(browser: Browser): Promise<Figure[]> {
  const world = await withTable(browser, "empty", createCastWorld);
  const runs: Awaited<ReturnType<typeof timeAnswers>>[] = [];
  for (let run = 0; run < RUNS; run++) runs.push(await withTable(browser, world, timeAnswers));
  const timeOf = (name: string): number => median(runs.map(({ times }) => times[name] ?? NaN));
  const plain = timeOf("plainUpdate");
  const atOnce = runs.every(({ answersAtOnce }) => answersAtOnce);
  const silent = timeOf("silentLeader") / 1000;
  return [
    { measure: `A plain update, at ${LAG} ms each way`, value: ms(plain) },
    {
      measure: "Clicks that are answered before the network is",
      value: atOnce ? "all" : "not all",
      target: { text: "all", met: atOnce },
    },
    ...Object.entries(GOALS).map(([name, [measure, trips]]) => {
      const ratio = timeOf(name) / plain;
      return {
        measure,
        value: `${ratio.toFixed(1)} ×`,
        target: atMost(trips, Math.round(ratio), " ×, rounded"),
      };
    }),
    {
      measure: "A paid roll, paid with the GM's tab frozen",
      value: `${silent.toFixed(1)} s`,
      target: atMost(3, silent, " s"),
    },
  ];
}
