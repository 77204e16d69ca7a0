import { read } from "../../support/d100";
import {
  button,
  change,
  dataOf,
  expectData,
  form,
  lastCard,
  posting,
  quick,
  setSetting,
  setTable,
  step,
  tracker,
} from "../../support/metal";
import { expect, openSheet, test } from "../../support/table";
import { augmentationsOf, effortField, nameField, openPower } from "./fields";

test.describe("Métal", () => {
  test("a number being typed outlives another user's change, unsaved and with its caret @both", async ({
    table,
  }) => {
    const gm = await setTable(table);
    const player = await table.join("player1", { lag: 75 });
    const sheet = await openSheet(player, "Ragnar");
    await effortField(sheet).selectText();
    await player.keyboard.type("4");
    await player.keyboard.press("Home");
    await change(gm, "Ragnar", { "system.counters.fatigue": 2, "system.effort": 7 });
    await expect(sheet.locator("[data-counter=fatigue]")).toContainText("2/25");
    await table.settle();
    expect((await dataOf(gm, "Ragnar")).effort).toBe(7);
    await player.keyboard.type("1\n");
    await expectData(gm, "Ragnar", { effort: 14 });
  });

  test("a row's name is kept when the next click edits the same list", async ({ table }) => {
    const gm = await setTable(table);
    const sheet = await openPower(table, gm, 60);
    await nameField(sheet, "glow").fill("Aube");
    await button(sheet, "+ Augmentation").click();
    await nameField(sheet, "veil").fill("Brume");
    await sheet.locator("[data-row=veil]").getByLabel("Effet").focus();
    await sheet.locator("[data-row=veil]").getByLabel("Effet").selectOption("cover");
    await expect
      .poll(() => augmentationsOf(gm))
      .toMatchObject([{ name: "Aube" }, { name: "Brume", kind: "cover" }, {}, { name: "" }]);
  });

  test("typing stays in its row when an earlier row is removed", async ({ table }) => {
    const gm = await setTable(table);
    const sheet = await openPower(table, gm, 60);
    await nameField(sheet, "veil").fill("Bru");
    await gm.evaluate(async () => {
      const item = game.items.getName("Flamme");
      await item.update({ "system.augmentations": item.toObject().system.augmentations.slice(1) });
    });
    await expect(sheet.locator(".bm-power")).toHaveCount(2);
    await sheet.page().keyboard.type("me\n");
    await expect
      .poll(async () => (await augmentationsOf(gm)).map(({ name }) => name))
      .toEqual(["Brume", "heat"]);
  });

  test("dice picked on a request card stay picked when another player answers", async ({
    table,
  }) => {
    const gm = await setTable(table);
    const one = await table.join("player1", { lag: 60 });
    const two = await table.join("player2");
    await button(tracker(gm), "Épreuve").click();
    await posting(gm, () => button(form(gm), "Demander").click());
    await button(lastCard(one), "Lancer").click({ modifiers: ["Shift"] });
    const pick = lastCard(one).locator("[data-pick]").first();
    await pick.check();
    await button(lastCard(two), "Lancer").click({ modifiers: ["Shift"] });
    await expect(lastCard(one).locator(".bm-test")).toHaveCount(2);
    await table.settle();
    await expect(pick).toBeChecked();
    await expect(pick).toBeFocused();
  });

  test("a waiting card follows a setting, and keeps the damage being typed in it", async ({
    table,
  }) => {
    const gm = await setTable(table);
    await table.forceDice([2, 4, 6, 1, /* a failed defence */ 1, 1, 1]);
    const card = await quick(gm, "Ragnar", "Hache", "Garde 1");
    await expect(card).toContainText("6 dégâts");
    await setSetting(gm, "coverAlways", true);
    await expect(card).toContainText("5 dégâts");

    await card.locator('[data-do="metal.setDamage"]').fill("1");
    await setSetting(gm, "coverAlways", false);
    await expect(card).toContainText("6 dégâts");
    await gm.keyboard.type("2\n");
    await expect(card).toContainText("12 dégâts");
    await step(card, "Annuler le chiffre du MJ");
  });
});

test.describe("d100", () => {
  test.use({ world: "d100" });

  test("seven numbers typed in a row are stored as typed", async ({ table }) => {
    const gm = await table.join("gm", { lag: 75 });
    const sheet = await openSheet(gm, "Ismène");
    await sheet.locator(".bm-toggle").click();
    const fields = sheet.locator('[name^="system.characteristics."]');
    await fields.first().selectText();
    const numbers = [16, 13, 15, 14, 11, 12, 18];
    for (const key of numbers.flatMap((number) => [...String(number), "Tab"]))
      await gm.keyboard.press(key, { delay: 110 });
    await expect
      .poll(() => read(gm, "Ismène", "Object.values(actor.system.characteristics)"))
      .toEqual(numbers);
    for (const [index, number] of numbers.entries())
      await expect(fields.nth(index)).toHaveValue(String(number));
  });
});
