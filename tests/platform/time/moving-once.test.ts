import {
  button,
  cards,
  dealDamage,
  exalOf,
  expectData,
  expectTold,
  lastCard,
  posting,
  setTable,
  step,
} from "../../support/metal";
import { timeDialog } from "../../support/metal-sheets";
import { expect, letTimePass, test } from "../../support/table";

const hours = (page) => page.evaluate(() => game.time.worldTime / 3600);
const openNight = (gm) => letTimePass(gm, "Passer la nuit");
const confirm = (gm) => button(timeDialog(gm), "Passer la nuit").click();
const passNight = (gm) => posting(gm, () => openNight(gm).then(() => confirm(gm)));

test("two GMs who pass the night together pass one, and the second may then insist", async ({
  table,
}) => {
  const gm = await setTable(table, { lag: 150 });
  const other = await table.join("gm2", { lag: 150 });
  await openNight(gm);
  await openNight(other);
  await confirm(gm);
  await confirm(other);
  await expectTold(other, "Le temps vient de changer");
  await table.settle();
  expect(await hours(gm)).toBe(6);
  await expect(cards(gm)).toHaveCount(1);

  await confirm(other);
  await expect.poll(() => hours(gm)).toBe(30);
});

test("a night passes with no scene and dice in the exal", async ({ table }) => {
  const gm = await setTable(table, { scene: false });
  await gm.evaluate(() => game.settings.set("bloodlust-metal", "offstage", { exal: { dice: 3 } }));
  expect(await exalOf(gm)).toMatchObject({ dice: 3 });
  const card = await passNight(gm);
  await expect.poll(() => exalOf(gm)).toMatchObject({ dice: 0 });
  await expect.poll(() => hours(gm)).toBe(6);
  await step(card, "Annuler");
  await expect.poll(() => exalOf(gm)).toMatchObject({ dice: 3 });
  await expect.poll(() => hours(gm)).toBe(0);
});

/** The tab's next writes of one of the clock's two settings are never stored, and never answered. */
const LOSSES = {
  "Foundry's clock": () => void (game.time.advance = () => new Promise(() => {})),
  "the count of seconds": () => {
    const { set } = game.settings;
    game.settings.set = (...args) =>
      args[1] === "worldClock" ? new Promise(() => {}) : set(...args);
  },
};

for (const [setting, lose] of Object.entries(LOSSES)) {
  test(`a night and its undo each move the clock once when the write of ${setting} is lost`, async ({
    table,
  }) => {
    async function loseAndReturn(gm, action) {
      await gm.evaluate(lose);
      await action();
      await table.settle();
      expect(table.snapshot().ChatMessage.at(-1).system.pending).not.toBe("");
      await gm.close();
      const next = await table.join("gm");
      await expect.poll(() => table.snapshot().ChatMessage.at(-1).system.pending).toBe("");
      return next;
    }
    const first = await setTable(table);
    const second = await loseAndReturn(first, () => passNight(first));
    expect(await hours(second)).toBe(6);
    const third = await loseAndReturn(second, () => button(lastCard(second), "Annuler").click());
    expect(await hours(third)).toBe(0);
    await passNight(third);
    await expect.poll(() => hours(third)).toBe(6);
  });
}

for (const isUndone of [false, true])
  test(`a GM who takes the lead ${isUndone ? "leaves undone what time did" : "plays the tick that the leader missed"}`, async ({
    table,
  }) => {
    const gm = await setTable(table);
    const other = await table.join("gm2");
    await dealDamage(gm, 9, "Ragnar");
    const advance = () => other.evaluate(() => void game.time.advance(13 * 3600));
    if (isUndone) await step(await posting(gm, advance), "Annuler");
    else await table.suspend(gm).then(advance);
    await gm.close();
    await table.wait(30_000);
    await expectData(other, "Ragnar", { wounds: [{ sequel: isUndone ? null : 5 }] });
  });
