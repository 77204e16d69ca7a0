import {
  bear,
  BRAISE,
  button,
  change,
  form,
  lastCard,
  posting,
  setTable,
  sheetOf,
  step,
  withActor,
} from "../../support/metal";
import { expect, openSheet, test } from "../../support/table";

test("one card settles who holds the reins, and the holder may yield them", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  await change(gm, "Braise", { "system.player": "gm" });
  const player = await table.join("player2");
  const reins = (await openSheet(player, "Ysolde")).locator(".bm-reins");
  await expect(reins).toContainText("Ysolde tient les rênes.");
  const sheet = await openSheet(gm, "Ysolde");
  await button(sheet, "Lutte").click();
  await form(gm).getByLabel("Dés de l’Arme-Dieu").fill("2");
  await table.forceDice([4, 4, /* Ysolde */ 2, 3, 3]);
  const card = await posting(gm, () => button(form(gm), "Engager la lutte").click());
  await lastCard(player)
    .locator("[data-do='metal.respond']")
    .first()
    .click({ modifiers: ["Shift"] });
  await expect(reins).toContainText("Braise tient les rênes.");
  await expect(card).toContainText("Braise tient les rênes.");
  const portrait = await withActor(gm, "Braise", ({ img }) => img);
  await expect(card.locator("img").last()).toHaveAttribute("src", portrait);
  await expect(button(reins, "Céder les rênes")).toHaveCount(0);

  await button(sheet, "Céder les rênes").click();
  await expect(reins).toContainText("Ysolde tient les rênes.");
  await step(lastCard(gm), "Annuler");
  await expect(reins).toContainText("Braise tient les rênes.");
});

test("a figurant's struggle for the reins tells players nothing of its weapon", async ({
  table,
}) => {
  const gm = await setTable(table);
  await bear(gm, "Garde 1", BRAISE);
  const player = await table.join("player1");
  const sheet = await sheetOf(gm, "Garde 1");
  await button(sheet, "Lutte").click();
  await form(gm).getByLabel("Dés de l’Arme-Dieu").fill("3");
  await table.forceDice([1, 1, 3, /* Braise */ 4, 4, 4]);
  const card = await posting(gm, () => button(form(gm), "Engager la lutte").click());
  await expect(sheet).toContainText("Braise tient les rênes.");
  await step(card, "Annuler");
  await expect(sheet).toContainText("Garde 1 tient les rênes.");
  await posting(gm, () => button(sheet, "Céder les rênes").click());
  await table.settle();
  expect(await player.locator("body").innerHTML()).not.toMatch(/Braise|rênes/);
});
