import type { Browser } from "@playwright/test";
import { atMost, kilobytes, type Figure } from "./figures";
import { withTab, type Tab } from "./tab";

type Reading = Record<"heap" | "listeners" | "windows", number>;

async function readAfter(tab: Tab, exchanges: number, openings: number): Promise<Reading> {
  await tab.call("exchange", exchanges);
  await tab.call("openSheet", openings);
  const { hooks, windows } = await tab.call("tidyUp");
  // Nodes go only in the collection after the one that frees their wrappers.
  for (let pass = 0; pass < 3; pass++) await tab.devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await tab.devtools.send("Runtime.getHeapUsage");
  const { jsEventListeners } = await tab.devtools.send("Memory.getDOMCounters");
  return { heap: usedSize, listeners: jsEventListeners + hooks, windows };
}

export function memory(browser: Browser): Promise<Figure[]> {
  return withTab(browser, "metal", async (tab) => {
    const first = await readAfter(tab, 1, 1);
    const early = await readAfter(tab, 99, 19);
    const late = await readAfter(tab, 400, 80);
    const later = await readAfter(tab, 400, 0);
    const [listeners, windows] = [late.listeners - first.listeners, late.windows - first.windows];
    const growth = late.heap - early.heap;
    return [
      {
        measure: "Listeners left by 500 exchanges and 100 openings of a sheet",
        value: `${listeners}`,
        target: atMost(0, listeners),
      },
      { measure: "Windows left by them", value: `${windows}`, target: atMost(0, windows) },
      {
        measure: "Heap growth from exchange 100 to 500",
        value: kilobytes(growth),
        target: { text: "under 1 MB", met: growth < 1e6 },
      },
      { measure: "The same, from 500 to 900", value: kilobytes(later.heap - late.heap) },
    ];
  });
}
