import {
  button,
  dialog,
  form,
  lastCard,
  posting,
  setDifficulty,
  setTable,
  tracker,
} from "../../support/metal";
import { expect, test } from "../../support/table";

test("the GM asks several players for a test, and one card collects the answers", async ({
  table,
}) => {
  const gm = await setTable(table);
  const [one, two] = [await table.join("player1"), await table.join("player2")];
  await button(tracker(gm), "Épreuve").click();
  await setDifficulty(form(gm), -2);
  const card = await posting(gm, () => button(form(gm), "Demander").click());

  await table.forceDice([6]);
  await expect(button(lastCard(one), "Lancer")).toHaveCount(1);
  await button(lastCard(one), "Lancer").click();
  await expect(dialog(one).getByLabel("Compétence")).toBeDisabled();
  await button(dialog(one), "Lancer").click();
  await expect(card).toContainText("Réussite · 1 qualité");
  // Ysolde's 2 dice less 2 leave none: an imposed test then simply fails.
  await button(lastCard(two), "Lancer").click({ modifiers: ["Shift"] });
  await expect(card.locator(".bm-ask").filter({ hasText: "Ysolde" })).toContainText(/0 dé.*Échec/s);
  expect(await gm.evaluate(() => game.messages.size)).toBe(1);
});

test("the answers to a secret request are for the GM alone", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await button(tracker(gm), "Épreuve").click();
  await form(gm).getByLabel("Résultats visibles du MJ seul").check();
  const card = await posting(gm, () => button(form(gm), "Demander").click());
  await button(lastCard(player), "Lancer").click({ modifiers: ["Shift"] });
  await expect(card.locator(".bm-die")).toHaveCount(3);
  await expect(lastCard(player)).toContainText("Jet caché");
  await expect(lastCard(player).locator(".bm-die")).toHaveCount(0);
});
