import * as d100 from "../../support/d100";
import {
  exalOf,
  expectData,
  expectTold,
  give,
  HIT,
  openExal,
  quick,
  setExal,
  setTable,
} from "../../support/metal";
import { field, itemsOf, tabOf, type } from "../../support/metal-sheets";
import { expect, openSheet, test } from "../../support/table";

const TORCHES = { type: "belonging", name: "Torche", system: { quantity: 20 } };

const stacks = (page) => itemsOf(page, "Ragnar", "belonging", ({ system }) => system.quantity);

const stackOn = async (page) =>
  (await tabOf(page, "Ragnar", "Sac")).locator('[name="system.quantity"]');

test("+5 adds to a stack once, though Enter is followed by leaving the field", async ({
  table,
}) => {
  const gm = await setTable(table);
  await give(gm, "Ragnar", TORCHES);
  const player = await table.join("player1", { lag: 150 });
  const stack = await stackOn(player);
  await type(stack, "+5");
  await stack.blur();
  await expect(stack).toHaveValue("25");
  await type(stack, "+5");
  await expect(stack).toHaveValue("30");
  await stack.blur();
  await table.settle();
  expect(await stacks(gm)).toEqual([30]);

  await type(stack, "-31");
  await expectTold(player, /se retranche de 30, or le minimum est 0/);
  await expect(stack).toHaveValue("30");
});

test("two people who add to a stack at once both count", async ({ table }) => {
  const gm = await setTable(table);
  await give(gm, "Ragnar", TORCHES);
  const player = await table.join("player1", { lag: 150 });
  const [gms, players] = [await stackOn(gm), await stackOn(player)];
  await type(players, "+5");
  await type(gms, "-2");
  await expect.poll(() => stacks(player)).toEqual([23]);
});

test("with no GM, a player adds to a stack and types a thousand coins", async ({ table }) => {
  const gm = await setTable(table);
  await give(gm, "Ragnar", TORCHES);
  await gm.close();
  const player = await table.join("player1");
  const sheet = await tabOf(player, "Ragnar", "Sac");
  await type(sheet.locator('[name="system.quantity"]'), "+5");
  await expect.poll(() => stacks(player)).toEqual([25]);
  await type(sheet.locator(".bm-coins"), "1 000");
  await expectData(player, "Ragnar", { purse: { coin1: 1000 } });
  await type(sheet.locator(".bm-coins"), "+1.500");
  await expectData(player, "Ragnar", { purse: { coin1: 2500 } });
});

test("a sign on a blank row adds to nothing", async ({ table }) => {
  const gm = await setTable(table);
  const blank = (await tabOf(gm, "Ragnar", "Sac")).locator("[data-type=belonging] input");
  await blank.first().fill("Corde");
  await type(blank.last(), "+3");
  await expect.poll(() => stacks(gm)).toEqual([3]);
});

test("a sign adds to the exal, and to a hit's damage", async ({ table }) => {
  const gm = await setTable(table);
  await setExal(gm, { dice: 4 });
  await type((await openExal(gm)).locator("[data-do='metal.setExal']"), "+3");
  await expect.poll(() => exalOf(gm)).toMatchObject({ dice: 7 });

  await table.forceDice(HIT);
  const card = await quick(gm, "Ragnar", "Hache", "Garde 1");
  await expect(card).toContainText("5 dégâts");
  await type(field(card, "Dégâts"), "-2");
  await expect(card).toContainText("3 dégâts");
});

test.describe("d100", () => {
  test.use({ world: "d100" });

  test("a sign adds to a characteristic or a total, but is part of hit points", async ({
    table,
  }) => {
    const gm = await table.join("gm");
    const sheet = await openSheet(gm, "Ismène");
    const hitPoints = sheet.locator("[data-do='d100.setHitPoints']").first();
    await type(hitPoints, "−1");
    await expect(hitPoints).toHaveValue("-1");

    await sheet.locator("[data-action=toggleEditing]").click();
    const strength = () => d100.read(gm, "Ismène", "actor.system.characteristics.str");
    const before = await strength();
    await type(sheet.locator('[name="system.characteristics.str"]'), "+2");
    await expect.poll(strength).toBe(before + 2);

    // These two store nothing while they follow their formulas.
    for (const name of ["system.actionPoints", "system.printed.luckPoints"]) {
      const total = sheet.locator(`[name="${name}"]`);
      const shown = Number(await total.inputValue());
      await type(total, "+1");
      await expect(total).toHaveValue(`${shown + 1}`);
    }
  });
});
