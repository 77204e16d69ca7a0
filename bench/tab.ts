/** A GM's tab on a playground of its own. */
import { readFileSync } from "node:fs";
import type { Browser, CDPSession } from "@playwright/test";
import { transformWithOxc } from "vite";
import { DEFAULT_OPTIONS } from "../tests/support/base-table";
import { ChromiumTable } from "../tests/support/chromium/table";
import type { Layout, Table, WorldData } from "../tests/support/table";
import type * as InPage from "./page";

type Script = typeof InPage;

export interface Tab {
  call<Name extends keyof Script>(
    name: Name,
    ...args: Parameters<Script[Name]>
  ): Promise<Awaited<ReturnType<Script[Name]>>>;
  /** Counts the write round trips that `action` has the tab make, one after another. */
  roundTrips(action: () => Promise<unknown>): Promise<number>;
  devtools: CDPSession;
  snapshot(): WorldData;
}

export async function withTable<T>(
  browser: Browser,
  world: string | WorldData,
  use: (table: Table) => Promise<T>,
  { automation = false } = {},
): Promise<T> {
  const options = {
    ...DEFAULT_OPTIONS,
    system: "dist",
    world,
    welcomed: false,
    folding: true,
    automation,
  };
  const table = await ChromiumTable.open(browser, options);
  try {
    return await use(table);
  } finally {
    await table.finish();
  }
}

export function withTab<T>(
  browser: Browser,
  world: string | WorldData,
  use: (tab: Tab) => Promise<T>,
  layout: Layout = "both",
): Promise<T> {
  return withTable(browser, world, async (table) => {
    // The layout alone decides how many trackers are drawn.
    const settings = { "bloodlust-metal.popOutTracker": false };
    const page = await table.join("gm", { layout, settings });
    // The demo's god-weapon becomes an actor at the first launch.
    await page.waitForFunction(`game.actors.some(({ type }) => type === "godWeapon")`);
    await table.settle();
    const { code } = await transformWithOxc(readFileSync("bench/page.ts", "utf8"), "page.ts");
    const address = `data:text/javascript;base64,${Buffer.from(code).toString("base64")}`;
    await page.evaluate(`import("${address}").then((script) => void (globalThis.bench = script))`);
    return use({
      call: (name, ...args) => page.evaluate(`bench.${name}(...${JSON.stringify(args)})`),
      roundTrips: (action) => table.roundTrips(page, action),
      devtools: await page.context().newCDPSession(page),
      snapshot: () => table.snapshot(),
    });
  });
}
