import { playAmbush, repeatAttack, setAmbush } from "../../support/ambush";
import { expectAccessible } from "../../support/axe";
import {
  bandRows,
  button,
  change,
  expectData,
  expectTold,
  form,
  GUARDS,
  lastCard,
  posting,
  row,
  setTable,
  startConflict,
  step,
  tracker,
} from "../../support/metal";
import { expect, selectTokens, targetTokens, test, toggleHidden } from "../../support/table";
import { current, next } from "./band-turns";

const line = (card, name) =>
  card
    .locator(".bm-band-victim")
    .filter({ has: card.page().locator("summary", { hasText: name }) });

test.describe("on default settings", () => {
  test.use({ automation: true });

  test("a band of eight splits its passe over three characters in 10 gestures, 2 a player and 600 px at most", async ({
    table,
  }) => {
    test.slow();
    const ambush = await setAmbush(table, { folding: true });
    const { gm, players, chatHeight, blows } = await playAmbush(table, ambush);
    expect(blows).toBe(16);
    expect(gm).toBeLessThanOrEqual(10);
    expect(players).toEqual([2, 2, 2]);
    expect(chatHeight).toBeLessThanOrEqual(600);
    // Each blow: menace 3 − cover 1. Six of them take 10 Effort, then a Fatigue box for 6 more.
    await expectData(ambush.gm, "Hrolf", { effort: 4, counters: { fatigue: 1 } });
    await expectData(ambush.gm, "Tiberio", { effort: 2, counters: { fatigue: 0 } });
    expect(await repeatAttack(table, ambush)).toBe(1);
  });
});

test("a band strikes together or one by one, and is reassigned and undone @both", async ({
  table,
}) => {
  test.slow();
  const gm = await setTable(table);
  const player = await table.join("player1");
  await startConflict(gm, ["Ragnar", "Ysolde", ...GUARDS]);
  await next(gm, "Ysolde");
  await next(gm, "Garde ×4");

  // Two on each: 3 dice, and half of the helper's 3.
  await targetTokens(gm, "Ragnar", "Ysolde");
  await table.forceDice([2, 2, 2, 1, 1, 1, 1, 1, 1, 1]);
  const together = await posting(gm, () => button(bandRows(gm), "Ensemble").click());
  await expect(together).toContainText("Garde ×4 → Ragnar, Ysolde");
  expect(await table.diceLeft()).toBe(0);
  await expect(line(together, "Ysolde")).toContainText("aucun dégât");
  await expect(bandRows(gm).locator(".bm-pip.bm-on")).toHaveCount(1);
  await step(lastCard(player), "Encaisser");
  await step(together, "Appliquer");
  await expectData(gm, "Ragnar", { effort: 5 });

  // Each remembers its target. Ysolde's first blow goes to Ragnar instead.
  await targetTokens(gm);
  await table.forceDice(Array(12).fill(3));
  const each = await posting(gm, () => button(bandRows(gm), "Chacun son coup").click());
  await line(each, "Ysolde").locator("summary").click();
  await each.getByLabel("Cible de Garde 2").selectOption({ label: "Ragnar" });
  await expect(line(each, "Ragnar")).toContainText("3 coups à parer");
  await expectAccessible(gm, "#chat .chat-message:last-child .bm-card");
  await expect(lastCard(player)).not.toContainText("3 dés");

  // From his row. Three defences of 4 dice: 2 − 1 damage each.
  await table.forceDice(Array(12).fill(3));
  await button(row(player, "Ragnar"), "Défendre · 4 dés").click();
  await expect(line(each, "Ragnar")).toContainText(/3 coups · 3 dégâts.*Effort 5 → 2/s);
  await step(lastCard(player), "Appliquer");
  await expectData(gm, "Ragnar", { effort: 2 });
  await line(each, "Ragnar").locator("> [data-do=undo]").click();
  await expectData(gm, "Ragnar", { effort: 5 });
  await line(each, "Ragnar").locator("> [data-do=undo]").click();
  await expect(button(lastCard(player), "Défendre")).toBeVisible();
  await step(each, "Annuler le changement de cible");
  await step(each, "Annuler");
  await expect(bandRows(gm).locator(".bm-pip.bm-on")).toHaveCount(1);
});

test("the GM splits, joins and surprises a band, which keeps its turn and its secrets", async ({
  table,
}) => {
  test.slow();
  const gm = await setTable(table);
  const player = await table.join("player1");
  await startConflict(gm, ["Ragnar", ...GUARDS]);
  await change(gm, "Garde 2", { "system.ticked": 5 });
  await selectTokens(gm);
  await toggleHidden(gm, "Garde 4");
  await expect(button(bandRows(gm), /^Garde 2\s: 15 cases libres sur 20/)).toBeVisible();
  await expect(bandRows(player).locator(".name")).toHaveText("Garde ×3");
  expect(await bandRows(player).innerHTML()).not.toMatch(/Garde 4|75%|Rupture|cases/);

  await button(bandRows(gm), "Garde ×4").click();
  await expectAccessible(gm, "#combat-popout");
  await button(bandRows(gm), "Détacher la sélection").click();
  await expectTold(gm, "Cochez d’abord");
  for (const name of ["Garde 3", "Garde 4"]) await tracker(gm).getByLabel(`Cocher ${name}`).check();
  await posting(gm, () => button(bandRows(gm), "Détacher la sélection").click());
  await expect(bandRows(gm)).toHaveCount(2);
  await bandRows(gm).last().locator("> .bm-more > summary").click();
  await posting(gm, () => button(bandRows(gm).last(), /^Surprise/).click());
  const surprised = tracker(gm).locator(".bm-tag", { hasText: "Surprise" });
  await expect(surprised).toHaveCount(1);
  await next(gm, "Garde ×2");
  await expect(bandRows(gm).first()).toHaveAttribute("aria-current", "true");

  await posting(gm, () => button(bandRows(gm).last(), "Rejoindre une autre bande").click());
  await expect(current(gm)).toHaveText("Garde ×4");
  await expect(surprised).toHaveCount(0);
  await gm.evaluate(() => void game.combat.combatant.token.delete());
  await expect(current(gm)).toHaveText("Garde ×3");

  // The hidden one lies in wait, and Garde 3 holds back.
  await table.forceDice([1, 1, 1]);
  await button(bandRows(gm), "Répartir les cibles").click();
  await expect(form(gm).getByRole("combobox", { name: /^Garde/ })).toHaveCount(2);
  await form(gm).getByLabel("Garde 3").selectOption({ label: "N’attaque pas" });
  await expectAccessible(gm, ".bm-prompt");
  await posting(gm, () => button(form(gm), "Attaquer").click());
  await expect(lastCard(player)).toContainText("Garde 2 → Ragnar");
  await next(gm, "Ragnar");
});
