import type { Browser, Page } from "@playwright/test";
import { createPair, creationCard, press } from "../tests/support/creation";
import { atMost, type Figure } from "./figures";
import { withTable } from "./tab";

/** Counts the clicks, the keys and the typed fields that reach a page. A field is filled in one `input` event. */
async function countGestures(page: Page): Promise<() => Promise<number>> {
  const counter = await page.evaluateHandle(() => {
    const seen = { count: 0 };
    for (const type of ["pointerdown", "keydown", "input"])
      window.addEventListener(
        type,
        (event) => (seen.count += Number(type !== "input" || event instanceof InputEvent)),
        { capture: true },
      );
    return seen;
  });
  return () => counter.evaluate(({ count }) => count);
}

export const creation = (browser: Browser): Promise<Figure[]> =>
  withTable(browser, "empty", async (table) => {
    const gm = await table.join("gm");
    const player = await table.join("player1");
    const counters = await Promise.all([player, gm].map(countGestures));
    await createPair(player);
    await press(creationCard(gm), "Approuver");
    await player.locator(".bm-character .bm-pairs").getByText("Morsure du gel").waitFor();
    const [ofPlayer = NaN, ofGm = NaN] = await Promise.all(counters.map((count) => count()));
    return [
      {
        measure: "Gestures for a playable pair, typed fields included",
        value: `${ofPlayer + ofGm}, of which the GM's ${ofGm}`,
        target: atMost(30, ofPlayer + ofGm),
      },
    ];
  });
