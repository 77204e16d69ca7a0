import {
  button,
  dialog,
  expectData,
  lastCard,
  quick,
  rollDialog,
  row,
  setDifficulty,
  setTable,
  startConflict,
  step,
  useAspect,
} from "../../support/metal";
import { expect, openSheet, targetTokens, test, token } from "../../support/table";

test("a player attacks, the GM applies and undoes, and the figurant strikes back @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await startConflict(gm, ["Ragnar", "Garde 1"]);

  // Ferrailleur 4 + Force 3 − 1 = 6 dice, 2 of them risked.
  await targetTokens(player, "Garde 1");
  await button(await openSheet(player, "Ragnar"), "Hache").click();
  await useAspect(player, "Force", "Rehaut");
  await setDifficulty(dialog(player), -1);
  await button(dialog(player), "Risquer un dé").dblclick();
  await table.forceDice([2, 4, 5, 6, /* defence */ 1, 4, 5]);
  await rollDialog(player);

  // (3 evens + 2 risks + menace 3) − (1 even + cover 1) = 6; 6 + 2 + 2 ticks 10 boxes.
  const card = lastCard(gm);
  for (const text of [
    "Légère complication",
    "17 ≥ 6",
    "5 qualités + menace 3 = 8",
    "10 ≥ 6",
    "6 dégâts",
    "rupture 4",
    "dépassement 2",
    "Compteur 0 → 10",
  ]) {
    await expect(card).toContainText(text);
  }
  await expect(card.locator(".bm-die")).toHaveCount(9);
  await expect(lastCard(player)).toContainText("6 dégâts");
  await expect(lastCard(player)).not.toContainText(/rupture|dépassement|Compteur|Appliquer/);

  await step(card, "Appliquer");
  await expect(row(gm, "Garde 1")).toContainText("Compteur 10/20");
  await expect(token(gm, "Garde 1").locator(".token-bar")).toHaveAttribute("data-value", "10");
  await expect(player.locator(".floating-text")).toHaveText("−6");
  await expect(lastCard(player)).toContainText("Appliqué");
  await expect(row(player, "Garde 1")).not.toContainText(/Compteur|Seuil|Rupture/);
  await expect(token(player, "Garde 1").locator(".token-bar")).toHaveCount(0);

  await step(card, "Annuler les dégâts");
  await expect(row(gm, "Garde 1")).toContainText("Compteur 0/20");
  await expect(token(gm, "Garde 1").locator(".token-bar")).toHaveAttribute("data-value", "20");

  // The GM makes it 8: an overrun of 4 fells the guard.
  await card.getByLabel("Dégâts", { exact: true }).fill("8");
  await gm.keyboard.press("Enter");
  await card.getByLabel("Sort de Garde 1").selectOption("dead");
  await expect(button(card, "Annuler le choix du sort")).toBeVisible();
  await step(card, "Appliquer");
  await expect(token(player, "Garde 1").locator("[data-status=dead]")).toBeVisible();
  await expect(row(player, "Garde 1")).toContainText("Mort");
  await step(card, "Annuler les dégâts");
  await expectData(player, "Garde 1", { ticked: 0, state: "standing", statuses: [] });

  // 3 evens + menace 2 against a failed defence = 5; the GM raises it to 8, against rupture 6.
  await table.forceDice([2, 4, 6, /* defence */ 1, 1, 1, 2]);
  await quick(gm, "Garde 1", "Lance", "Ragnar");
  await step(lastCard(player), "Défendre");
  await expect(lastCard(gm)).toContainText("5 dégâts");
  await lastCard(gm).getByLabel("Dégâts", { exact: true }).fill("8");
  await gm.keyboard.press("Enter");
  await expect(lastCard(player)).toContainText("Effort 10 → 2");
  await step(lastCard(player), "Appliquer");
  await expectData(gm, "Ragnar", {
    effort: 2,
    counters: { fatigue: 2, weakness: 0 },
    wounds: [{ overrun: 2 }],
  });
  await expect(row(player, "Ragnar")).toContainText("+2 Faiblesse");

  await table.reload(player);
  await expect(lastCard(player)).toContainText("Blessure légère");
  expect(
    await player.evaluate(() =>
      game.messages.contents.flatMap(({ rolls }) => rolls.map((roll) => roll.constructor.name)),
    ),
    "the player's attack, and none of the figurant's dice",
  ).toEqual(["TestRoll"]);
});

test("the click that leaves a typed field still counts", async ({ table }) => {
  const gm = await setTable(table);
  await table.forceDice([2, 4, 3, 3, 1, 1, 3]);
  const card = await quick(gm, "Ragnar", "Hache", "Garde 1");
  await card.getByLabel("Dégâts", { exact: true }).fill("2");
  await button(card, "Appliquer").click({ delay: 250 });
  await expectData(gm, "Garde 1", { ticked: 2 });

  const sheet = await openSheet(gm, "Ragnar");
  await sheet.getByLabel("Effort", { exact: true }).fill("4");
  await button(sheet, /^Athlète/).click({ delay: 250 });
  await expect(dialog(gm)).toBeVisible();
  await expectData(gm, "Ragnar", { effort: 4 });
});
