import type { Browser } from "@playwright/test";
import { withCombat } from "../playground/server/seeds";
import { asList, randomID } from "../playground/shared/data";
import type { WorldData } from "../playground/shared/protocol";
import seed from "../playground/worlds/metal.json";
import { LAPTOP, startEightRows, wholeRows } from "../tests/support/eight-rows";
import { tracker as popOut } from "../tests/support/gestures";
import { atMost, ms, type Figure } from "./figures";
import { shareOf, type Share } from "./share";
import { withTab, withTable } from "./tab";

/** The demo fight, with as many more captains as it takes. */
export function crowded(demo: WorldData, length: number): WorldData {
  const scenes = demo.Scene.map((scene) => {
    const given = asList(scene.tokens);
    const tokens = Array.from(
      { length },
      (_, index) => given[index] ?? { ...given.at(-1), _id: randomID() },
    );
    return { ...scene, tokens };
  });
  const world = withCombat({ ...demo, Scene: scenes }, seed.combat, randomID);
  // A band would fold them all into one row.
  const combats = world.Combat.map((combat) => ({
    ...combat,
    combatants: asList(combat.combatants).map((row) => ({ ...row, system: { band: row._id } })),
  }));
  return { ...world, Combat: combats };
}

function measure(
  browser: Browser,
  demo: WorldData,
  size: number,
): Promise<Share & { rows: number; redraws: number }> {
  return withTab(
    browser,
    crowded(demo, size),
    async (tab) => {
      await tab.call("startCombat");
      const share = await shareOf(tab, `tracker-${size}`, 10, (times) =>
        tab.call("drawTracker", times),
      );
      return {
        ...share,
        rows: await tab.call("preparationsPerRow"),
        redraws: await tab.call("redrawsPerCommand"),
      };
    },
    "combat",
  );
}

const rowsInView = (browser: Browser): Promise<number> =>
  withTable(browser, "metal", async (table) => {
    const gm = await table.join("gm");
    await gm.setViewportSize(LAPTOP);
    await startEightRows(table, gm, "metal");
    return wholeRows(popOut(gm));
  });

export async function tracker(browser: Browser): Promise<Figure[]> {
  const demo = await withTab(browser, "metal", async (tab) => tab.snapshot());
  const few = await measure(browser, demo, 20);
  const many = await measure(browser, demo, 200);
  const ratio = many.ours / few.ours;
  const shown = await rowsInView(browser);
  return [
    {
      measure: "Whole rows that the GM's tracker shows at 1366 × 768",
      value: `${shown}`,
      target: { text: "at least 8", met: shown >= 8 },
    },
    {
      measure: "Drawing a tracker of 20: ours + the host's",
      value: `${ms(few.ours)} + ${ms(few.host)}`,
    },
    { measure: "Drawing a tracker of 200", value: `${ms(many.ours)} + ${ms(many.host)}` },
    { measure: "Our share, 200 over 20", value: ratio.toFixed(1), target: atMost(12, ratio) },
    {
      measure: "Preparations of a row in one drawing",
      value: `${many.rows}`,
      target: { text: "1", met: many.rows === 1 },
    },
    {
      measure: "Redraws that we ask for in one command",
      value: `${many.redraws}`,
      target: atMost(1, many.redraws),
    },
  ];
}
