import type { Page } from "@playwright/test";
import { attack, d, lastCard, press, row, startFight, statuses } from "../support/d100";
import { expect, openSheet, test, type Table } from "../support/table";

async function offeredTypes(page: Page, documentName: string): Promise<string[]> {
  await page.evaluate(`void ${documentName}.implementation.createDialog()`);
  const menu = page.locator('.application select[name="type"]');
  await expect(menu).toBeVisible();
  const types = await menu
    .locator("option")
    .evaluateAll((options) => options.map((option) => option.getAttribute("value") ?? ""));
  await page.keyboard.press("Escape");
  await expect(menu).toHaveCount(0);
  return types;
}

async function switchTo(table: Table, gm: Page, ruleset: string): Promise<void> {
  await gm.getByRole("button", { name: "Paramètres" }).click();
  await gm.getByLabel("Jeu de règles").selectOption(ruleset);
  await gm.locator('#settings-config [type="submit"]').click();
  await expect
    .poll(() => gm.evaluate("game.settings.get('bloodlust-metal', 'ruleset')"))
    .toBe(ruleset);
  await table.reload(gm);
}

test("a world offers the types and statuses of its own ruleset only", async ({ table }) => {
  const gm = await table.join("gm");
  const offered = async (): Promise<string[]> => [
    ...(await offeredTypes(gm, "Actor")),
    ...(await offeredTypes(gm, "Item")),
  ];
  const hasImpaled = (): Promise<boolean> =>
    gm.evaluate("CONFIG.statusEffects.some(({ id }) => id === 'impaled')");
  expect(await offered()).toEqual([
    "character",
    "figurant",
    "godWeapon",
    "chest",
    "weapon",
    "armour",
    "aspect",
    "belonging",
    "power",
  ]);
  expect(await hasImpaled()).toBe(false);
  await switchTo(table, gm, "d100");
  expect(await offered()).toEqual(["fighter", "d100Weapon", "d100Armour"]);
  expect(await hasImpaled()).toBe(true);
});

test.describe("a d100 world", () => {
  test.use({ world: "d100" });

  test("loses nothing by a switch to Métal and back, in the middle of a fight", async ({
    table,
  }) => {
    const gm = await table.join("gm");
    await startFight(table, gm, "Ismène", "Pillard 1");
    await table.forceDice([d(100, 30), d(8, 2), d(8, 1), d(2, 1), d(20, 10)]);
    await attack(gm, "Ismène", "Lance courte", "Pillard 1");
    await press(lastCard(gm), "Ne pas se défendre");
    await press(lastCard(gm), "Empaler");
    await press(lastCard(gm), "Appliquer");
    await expect.poll(() => statuses(gm, "Pillard 1")).toEqual(["impaled"]);
    const stored = (): object[] => {
      const { Actor, Scene, Combat, ChatMessage } = table.snapshot();
      return [Actor, Scene, Combat, ChatMessage];
    };
    const before = stored();

    await switchTo(table, gm, "metal");
    await expect(await openSheet(gm, "Ismène")).toContainText("Arme plantée dans Pillard 1");
    await expect(lastCard(gm)).toContainText("Empaler");
    await switchTo(table, gm, "d100");
    await expect(row(gm, "Pillard 1")).toContainText("Empalement");
    expect(stored()).toEqual(before);
  });
});
