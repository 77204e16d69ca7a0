import type { Locator } from "@playwright/test";
import { expectAccessibleInBothThemes } from "../support/axe";
import { d, lastCard, press, row, startFight, statuses, type } from "../support/d100";
import { expect, openTokenSheet, targetTokens, test, tracker } from "../support/table";

test.use({ world: "d100" });

const byKeyboard = (within: Locator, name: string | RegExp): Promise<void> =>
  within.getByRole("button", { name }).press("Enter");

test("an exchange is played by keyboard, and nothing serious hinders it in either theme", async ({
  table,
}) => {
  test.slow();
  const gm = await table.join("gm");
  await startFight(table, gm, "Ismène", "Pillard 1");
  await table.forceDice([d(100, 30), d(100, 99), d(8, 3), d(8, 5), d(2, 1), d(100, 80), d(3, 2)]);
  await targetTokens(gm, "Pillard 1");
  await byKeyboard(row(gm, "Ismène"), "Lance courte");
  await expect(lastCard(gm)).toContainText("peut se défendre");
  await expectAccessibleInBothThemes(gm);

  await byKeyboard(lastCard(gm), /Rondache/);
  await byKeyboard(lastCard(gm), "Les 33 manœuvres");
  const picker = gm.locator(".bm-picker");
  await byKeyboard(picker, "Empaler");
  await expect(picker).toContainText("2 sur 2");
  await expectAccessibleInBothThemes(gm);

  await byKeyboard(picker, "Bras droit");
  await expect(picker).toHaveCount(0);
  await lastCard(gm).getByText("Ajuster").press("Enter");
  await expectAccessibleInBothThemes(gm);

  await gm.keyboard.press("Shift+KeyI");
  await expect.poll(() => statuses(gm, "Pillard 1")).toContain("impaled");
  const sheet = await openTokenSheet(gm, "Pillard 1");
  await expectAccessibleInBothThemes(gm);

  await sheet.locator(".bm-toggle").press("Enter");
  await expect(sheet.locator("table")).toBeVisible();
  await expectAccessibleInBothThemes(gm);

  await press(sheet, /Ouvrir.*Fourrures/);
  await byKeyboard(sheet, /Ouvrir.*Hache/);
  await expect(gm.locator(".bm-item")).toHaveCount(2);
  await expectAccessibleInBothThemes(gm);
});

test("nothing serious hinders the dialogs, luck or a creature's sheet in either theme", async ({
  table,
}) => {
  test.slow();
  const gm = await table.join("gm");
  const prompt = gm.locator(".bm-prompt");
  const checkAndSubmit = async (): Promise<void> => {
    await expect(prompt).toBeVisible();
    await expectAccessibleInBothThemes(gm);
    await prompt.locator("[type=submit]").press("Enter");
    await expect(prompt).toHaveCount(0);
  };
  await startFight(table, gm, "Ismène", "Pillard 1");
  await byKeyboard(row(gm, "Ismène"), "Protéger…");
  await checkAndSubmit();

  await targetTokens(gm, "Pillard 1");
  await table.forceDice([d(100, 82)]);
  await row(gm, "Ismène")
    .getByRole("button", { name: "Lance courte" })
    .click({ modifiers: ["Shift"] });
  await checkAndSubmit();
  await expect(lastCard(gm).locator(".bm-luck")).toBeVisible();

  await byKeyboard(tracker(gm), "Le groupe");
  await byKeyboard(gm.locator("#bm-party"), "Demander un test");
  await checkAndSubmit();
  await gm.locator("#bm-party [data-action=close]").click();

  const sheet = await openTokenSheet(gm, "Centaure");
  await type(sheet.getByLabel("Points de vie").first(), "-1");
  await expect(sheet).toContainText("Blessure sérieuse");
  await expectAccessibleInBothThemes(gm);
});
