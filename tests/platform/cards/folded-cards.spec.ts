import { expectAccessibleInBothThemes } from "../../support/axe";
import * as d100 from "../../support/d100";
import {
  bear,
  BRAISE,
  button,
  cards,
  expectData,
  lastCard,
  posting,
  quick,
  rollTest,
  setTable,
  step,
} from "../../support/metal";
import { expect, test } from "../../support/table";
import { hurt } from "../chronicle/support";

const line = (card) => card.locator(".bm-fold");

const heightOf = (card) => card.evaluate((element) => element.closest("li").offsetHeight);

test("an applied hit folds to one line, which opens by click or key and keeps its Undo", async ({
  table,
}) => {
  const gm = await setTable(table, { folding: true });
  await table.forceDice([2, 4, 3, 3, /* defence */ 2, 3, 3]);
  const card = await quick(gm, "Ragnar", "Hache", "Garde 1");
  await expect(card).toContainText("1 qualité + couverture 1 = 2");
  await expect(line(card)).toHaveCount(0);

  await button(card, "Appliquer").click();
  await expect(line(card)).toHaveAccessibleName("Ragnar → Garde 1 · 3 dégâts");
  await expect(card.locator(".bm-die").first()).toBeHidden();
  expect(await heightOf(card)).toBeLessThanOrEqual(32);

  await line(card).click();
  await expect(card.locator(".bm-die").first()).toBeVisible();
  await expect(line(card)).toHaveAttribute("aria-expanded", "true");
  await expect(line(card)).toBeFocused();
  await gm.keyboard.press("Space");
  await expect(line(card)).toHaveAttribute("aria-expanded", "false");

  await button(card, "Annuler les dégâts").click();
  await expectData(gm, "Garde 1", { ticked: 0 });
  await expect(button(card, "Appliquer")).toBeVisible();
  await button(card, "Annuler").click();
  await expect(line(card)).toHaveAccessibleName("Ragnar → Garde 1 · Annulé");
});

test("a roll stays open until a newer card comes, and for its player until they roll again", async ({
  table,
}) => {
  const gm = await setTable(table, { folding: true });
  const player = await table.join("player1", { folding: true });
  await table.forceDice([2, 4, 3, /* attack */ 2, 2, 2, /* defence */ 1, 1, 1, 1, 3, 1, 1]);
  const own = await quick(player, "Ragnar", /^Athlète/);
  await expect(line(cards(gm).first())).toHaveAttribute("aria-expanded", "true");

  const attack = await quick(gm, "Garde 1", "Lance", "Ysolde");
  await expect(line(cards(gm).first())).toHaveAccessibleName("Ragnar · Athlète · 2 qualités");
  await expect(cards(player)).toHaveCount(2);
  await table.settle();
  await expect(own.getByRole("checkbox")).toHaveCount(3);

  await quick(player, "Ragnar", /^Ferrailleur/);
  await expect(line(own)).toHaveAttribute("aria-expanded", "false");
  // What waits for an answer never folds.
  await expect(attack).toContainText("Garde 1 → Ysolde");
  await expect(lastCard(player).locator(".bm-die")).toHaveCount(4);
  await expect(cards(player).nth(1).getByText("la défense d’Ysolde")).toBeVisible();
  await button(attack, /^Défendre( ·|$)/).click();
  await expect(button(attack, "Annuler la défense d’Ysolde")).toBeVisible();
});

test("dramatic tops and their folded lines are readable in both themes", async ({ table }) => {
  const gm = await setTable(table, { folding: true });
  await bear(gm, "Ysolde", BRAISE);
  await table.forceDice([1, 1, 1]);
  await posting(gm, () => rollTest(gm));
  await quick(gm, "Ysolde", "Lueur");
  await hurt(gm, "Ysolde", 30);
  await step(gm.locator("#chat [data-kind=death]"), "Ragnar");
  await expect(gm.locator("#chat .bm-fold[data-drama]")).toHaveCount(3);
  await expect(gm.locator("#chat header[data-drama]:visible")).toHaveCount(2);
  await expectAccessibleInBothThemes(gm, "#chat .bm-card");
});

test.describe("in d100", () => {
  test.use({ world: "d100" });

  test("a card has portraits, and folds once it is applied", async ({ table }) => {
    const { d } = d100;
    const gm = await table.join("gm", { folding: true });
    await d100.startFight(table, gm, "Ismène", "Pillard 1");
    await table.forceDice([d(100, 30), d(100, 80), d(8, 4), d(2, 1), d(20, 11)]);
    await d100.attack(gm, "Ismène", "Lance courte", "Pillard 1");
    const card = lastCard(gm);
    await expect(card.locator(".bm-card-head img.bm-face")).toHaveCount(2);
    await d100.press(card, /Rondache/);
    await expect(card).toContainText("manœuvre 1 sur 1");
    await card.locator("[data-value=none]").click();
    await button(card, "Appliquer").click();
    await expect(line(card)).toHaveAccessibleName(/^Ismène → Pillard 1 · −\d PV$/);
    await button(card, "Annuler les effets").click();
    await expect(button(card, "Appliquer")).toBeVisible();
  });
});
