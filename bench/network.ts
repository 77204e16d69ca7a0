/** How many round trips the GM's tab waits for, one after another, in the largest commands. */
import type { Browser } from "@playwright/test";
import { atMost, type Figure } from "./figures";
import { withTab } from "./tab";
import { crowded } from "./tracker";

const CROWD = 60;
/** Longer than a lease, so that a command would show it if it had to renew one. */
const IDLE_MS = 4500;

export async function network(browser: Browser): Promise<Figure[]> {
  const demo = await withTab(browser, "metal", (tab) => Promise.resolve(tab.snapshot()));
  return withTab(browser, crowded(demo, CROWD), async (tab) => {
    const commands = {
      [`Starting a fight of ${CROWD}`]: () => tab.call("startCombat"),
      "Next turn": () => tab.call("nextTurn"),
      [`Felling all its figurants`]: () => tab.call("fellCrowd"),
      "Undoing that": () => tab.call("undoLast"),
      "Ending the fight": () => tab.call("endCombat"),
    };
    const figures: Figure[] = [];
    for (const [name, run] of Object.entries(commands)) {
      await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
      const trips = await tab.roundTrips(run);
      figures.push({
        measure: `${name}: the GM's round trips in a row`,
        value: `${trips}`,
        target: atMost(4, trips),
      });
    }
    return figures;
  });
}
