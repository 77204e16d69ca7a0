import { runClock, SHORT_DAYS } from "../../support/calendar";
import {
  button,
  cards,
  dealDamage,
  expectData,
  lastCard,
  posting,
  setTable,
  step,
  tracker,
} from "../../support/metal";
import { clock, field, timeDialog } from "../../support/metal-sheets";
import { expect, letTimePass, openSheet, test } from "../../support/table";

const advance = (gm, seconds) => gm.evaluate((by) => game.time.advance(by), seconds);
const worldTime = (page) => page.evaluate(() => game.time.worldTime);

/** Counts a tab's drawings of windows and cards from now on. */
async function countDrawings(page) {
  await page.evaluate(() => {
    globalThis.drawn = [];
    Hooks.on("renderApplicationV2", (app) => drawn.push(app.document?.name ?? app.id));
    Hooks.on("renderChatMessageHTML", () => drawn.push("card"));
  });
  return () => page.evaluate(() => drawn.splice(0));
}

test("with no calendar set, days are counted from the first, and before it too", async ({
  table,
}) => {
  const gm = await setTable(table);
  await advance(gm, -3600);
  await expect(clock(gm)).toHaveText(/Jour 0, 23\sh\s00/);
  await advance(gm, 400 * 86_400 + 7 * 3600 + 659);
  await expect(clock(gm)).toHaveText(/Jour 401, 6\sh\s10/);
  await advance(gm, (1040 * 365 - 400 + 32) * 86_400);
  await expect(clock(gm)).toHaveText(/2 February 1040, 6\sh\s10/);
});

test("dates, nights and days follow a module's calendar @both", async ({ table }) => {
  const gm = await setTable(table, { module: SHORT_DAYS });
  await dealDamage(gm, 7, "Ragnar");
  await advance(gm, 15 * 3600);
  await expect(clock(gm)).toHaveText(/1 Brumaire 1040, 15\sh\s00/);

  await letTimePass(gm, "Passer la nuit");
  await field(timeDialog(gm), "Heure du réveil").fill("22");
  await expect(timeDialog(gm).locator(".bm-note")).toContainText("19");
  await field(timeDialog(gm), "Heure du réveil").fill("6");
  const night = await posting(gm, () => button(timeDialog(gm), "Passer la nuit").click());
  await expect(night).toContainText(/2 Brumaire 1040, 6\sh\s00/);
  await expect.poll(() => worldTime(gm)).toBe(26 * 3600);

  await letTimePass(gm, "Passer la nuit");
  await timeDialog(gm).getByLabel("Plusieurs jours").check();
  await field(timeDialog(gm), "Jours").fill("10");
  await field(timeDialog(gm), "Blessure").fill("11");
  await posting(gm, () => button(timeDialog(gm), "Laisser passer ces jours").click());
  await expect(clock(gm)).toHaveText(/2 <b>Frimaire<\/b> 1040, 6\sh\s00/);
  await expectData(gm, "Ragnar", { wounds: [] });
});

test("a running clock draws only what counts time, once a minute, and sends no command", async ({
  table,
}) => {
  const gm = await setTable(table);
  await dealDamage(gm, 9, "Ragnar");
  await openSheet(gm, "Ragnar");
  await openSheet(gm, "Ysolde");
  await advance(gm, 1);
  await table.wait(3000);
  const drawn = await countDrawings(gm);
  const cardCount = await cards(gm).count();
  const stop = await runClock(gm);

  await table.wait(50_000);
  expect(await worldTime(gm)).toBeGreaterThan(45);
  expect(await drawn()).toEqual([]);

  await table.wait(20_000);
  await expect(clock(gm)).toHaveText(/Jour 1, 0\sh\s01/);
  const atTheMinute = await drawn();
  expect(atTheMinute.filter((name) => name === "Ragnar")).toHaveLength(1);
  expect(atTheMinute).not.toContain("Ysolde");
  await stop();
  await expect(cards(gm)).toHaveCount(cardCount);
});

test("what falls due under a running clock is played once, on a slow line", async ({ table }) => {
  const gm = await setTable(table, { lag: 400 });
  await dealDamage(gm, 12, "Ragnar");
  await table.settle();
  const stop = await runClock(gm, 600);
  await table.wait(15_000);
  await stop();
  await expect(cards(gm).filter({ hasText: "Personne n’a stabilisé Ragnar" })).toHaveCount(1);
  await expect(cards(gm)).toHaveCount(2);
});

test("Undo takes back a night and leaves what the running clock has added", async ({ table }) => {
  const gm = await setTable(table);
  await letTimePass(gm, "Passer la nuit");
  const stop = await runClock(gm, 60);
  await table.wait(5500);
  await posting(gm, () => button(timeDialog(gm), "Passer la nuit").click());
  await table.wait(3000);
  await stop();
  await step(lastCard(gm), "Annuler");
  await expect(clock(gm)).toHaveText(/Jour 1, 0\sh\s08/);
});

test.describe("in a world of d100", () => {
  test.use({ world: "d100" });

  test("a running clock draws nothing while nobody counts time", async ({ table }) => {
    const gm = await table.join("gm", { module: SHORT_DAYS });
    await gm.evaluate(
      async () => void (await game.actors.contents[0].sheet.render({ force: true })),
    );
    await table.wait(3000);
    const drawn = await countDrawings(gm);
    const stop = await runClock(gm, 60);
    await table.wait(10_500);
    await stop();
    await expect(tracker(gm)).toContainText(/1 Brumaire 1040, 0\sh\s10/);
    expect(await drawn()).toEqual([]);
  });
});
