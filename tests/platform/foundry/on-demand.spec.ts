import { readdirSync, readFileSync } from "node:fs";
import { openImport } from "../../support/import";
import { button, dealDamage, quick, setTable, startConflict, tracker } from "../../support/metal";
import { expect, test } from "../../support/table";

const START_UP = /^(start-up|rolldown-runtime)-/;
/** The readers, the forecast, the self-check, `loadRules()`, and the helpers that only they use. */
const ON_DEMAND =
  /\/(import|reading|forecast|self-check|papaparse|jschardet)\b|-import\.ts|(src\/|public-)rules\.ts|(seeded|clipboard)\.ts/;

/** The chunks that a tab has fetched, beyond those that start it. */
const laterChunks = async (page) => {
  const fetched = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => /chunks\/(.+\.js)$/.exec(name)?.[1] ?? []),
  );
  expect(fetched.filter((name) => START_UP.test(name))).not.toEqual([]);
  return fetched.filter((name) => !START_UP.test(name));
};

const sourcesOf = (chunks: string[]): string[] =>
  chunks.flatMap((chunk) => JSON.parse(readFileSync(`dist/chunks/${chunk}.map`, "utf8")).sources);

test("only the readers, the forecast and the self-check load on demand", async ({ table }) => {
  const others = readdirSync("dist/chunks").filter(
    (name) => name.endsWith(".js") && !START_UP.test(name),
  );
  expect(sourcesOf(others).filter((file) => !ON_DEMAND.test(file))).toEqual([]);

  const gm = await setTable(table);
  // A tab asks for these by itself, once it is ready.
  await gm.evaluate(async () => void (await game.system.api.loadRules()));
  const atFirst = await laterChunks(gm);
  expect(sourcesOf(atFirst).join()).not.toMatch(/window\.ts|self-check/);
  await gm.evaluate(() => performance.setResourceTimingBufferSize(10_000));
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  await quick(gm, "Ragnar", "Hache", "Garde 1");
  await dealDamage(gm, 1, "Garde 1");
  expect(await laterChunks(gm)).toEqual(atFirst);

  const loaded = async () => sourcesOf(await laterChunks(gm)).join();
  await openImport(gm, "Figurant express");
  expect(await loaded()).toContain("import/window.ts");
  expect(await loaded()).not.toMatch(/forecast\/window|self-check/);
  await gm.keyboard.press("Escape");
  await button(tracker(gm), "Jauger").click();
  await expect.poll(loaded).toContain("forecast/window.ts");
});
