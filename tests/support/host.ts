/** `test` and `expect` for Chromium. `vitest.config.ts` puts `headless/host.ts` in the place of this file. */
import { fileURLToPath } from "node:url";
import { test as base } from "@playwright/test";
import { DEFAULT_OPTIONS, type TableOptions } from "./base-table";
import { ChromiumTable } from "./chromium/table";

export { expect } from "@playwright/test";

export const test = base.extend<TableOptions & { table: ChromiumTable }>({
  system: [fileURLToPath(new URL("../../dist", import.meta.url)), { option: true }],
  world: [DEFAULT_OPTIONS.world, { option: true }],
  generation: [DEFAULT_OPTIONS.generation, { option: true }],
  welcomed: [DEFAULT_OPTIONS.welcomed, { option: true }],
  demo: [DEFAULT_OPTIONS.demo, { option: true }],
  combat: [DEFAULT_OPTIONS.combat, { option: true }],
  scene: [DEFAULT_OPTIONS.scene, { option: true }],
  lag: [DEFAULT_OPTIONS.lag, { option: true }],
  layout: [DEFAULT_OPTIONS.layout, { option: true }],
  folding: [DEFAULT_OPTIONS.folding, { option: true }],
  automation: [DEFAULT_OPTIONS.automation, { option: true }],
  table: async (
    {
      browser,
      world,
      system,
      generation,
      welcomed,
      demo,
      combat,
      scene,
      lag,
      layout,
      folding,
      automation,
    },
    use,
  ) => {
    const seed = { world, demo, combat, scene };
    const options = { ...seed, system, generation, welcomed, lag, layout, folding, automation };
    const table = await ChromiumTable.open(browser, options);
    await use(table);
    await table.finish();
  },
});
