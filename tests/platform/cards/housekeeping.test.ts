import * as d100 from "../../support/d100";
import {
  button,
  cards,
  change,
  dealDamage,
  expectData,
  form,
  lastCard,
  posting,
  setTable,
  startConflict,
  step,
  tracker,
} from "../../support/metal";
import { addToCombat, expect, openSheet, test } from "../../support/table";
import { exported } from "../chronicle/support";

test("a correction is whispered to the GMs and to that character's player, and can be undone @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  const [player, other] = [await table.join("player1"), await table.join("player2")];
  await dealDamage(gm, 8, "Ragnar");
  const sheet = await openSheet(gm, "Ragnar");
  await button(sheet, /^Blessures/).click();
  const card = await posting(gm, () => button(sheet, "Refermer la blessure").click());
  await expect(lastCard(player)).toContainText("Une blessure de Ragnar est refermée.");
  await expect(cards(other)).toHaveText([/8 dégâts/]);
  expect(await exported(gm)).not.toContain("refermée");
  await expect(button(card, "Révéler")).toHaveCount(0);
  await step(card, "Annuler");
  await expectData(gm, "Ragnar", { wounds: [{}] });
});

test("a blank god-weapon, and a fight that never started, are no news for the table", async ({
  table,
}) => {
  const gm = await setTable(table);
  const other = await table.join("player2");
  const sheet = await openSheet(gm, "Ragnar");
  await button(sheet, "Modifier").click();
  const forged = await posting(gm, () => sheet.locator('[data-do="metal.newGodWeapon"]').click());
  await expect(forged).toContainText("Ragnar porte une nouvelle Arme-Dieu");
  await expect(forged.locator("[data-drama]")).toHaveCount(0);
  await addToCombat(gm, "Garde 1");
  await posting(gm, () => tracker(gm).locator('[data-do="endCombat"]').click());
  await expect(cards(other)).toHaveCount(0);
});

test("End says that a beaten debater recovers", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Garde 1"], "social");
  await change(gm, "Garde 1", { "system.state": "defeated" });
  const end = await posting(gm, () => tracker(gm).locator('[data-do="endCombat"]').click());
  await expect(end).toContainText(/Garde 1\s+S’en remet/);
});

test("the offer to undo later steps repeats no line", async ({ table }) => {
  const gm = await setTable(table);
  const first = await dealDamage(gm, 1, "Ragnar");
  await dealDamage(gm, 1, "Ragnar");
  await dealDamage(gm, 1, "Ragnar");
  await button(first, "Annuler").click();
  await expect(form(gm)).toContainText("2 autres");
  await expect(form(gm).getByRole("listitem")).toHaveText([/^Ragnar · .* · 1 dégât ×2$/]);
});

test.describe("in d100", () => {
  test.use({ world: "d100" });

  test("fatigue set by hand is housekeeping, unless it kills", async ({ table }) => {
    const gm = await table.join("gm");
    const player = await table.join("player1");
    await d100.startFight(table, gm, "Ismène", "Pillard 1");
    await d100.press(d100.row(gm, "Pillard 1"), /^États d/);
    const fatigue = gm.locator(".bm-states").getByLabel("Fatigue");
    await posting(gm, () => fatigue.selectOption("2"));
    await expect(cards(player)).toHaveCount(1);
    const death = await posting(player, () => fatigue.selectOption({ label: "Mort" }));
    await expect(death.locator("header[data-drama=death]")).toContainText("Mort de Pillard 1");
    await expect(cards(player)).toHaveCount(2);
  });
});
