import {
  button,
  cards,
  change,
  close,
  dataOf,
  dealDamage,
  dialog,
  expectData,
  lastCard,
  posting,
  rollDialog,
  setTable,
  sheetOf,
  startConflict,
  step,
  tracker,
} from "../../support/metal";
import { expect, openSheet, selectTokens, test } from "../../support/table";

async function woundsTab(page, name) {
  const sheet = await openSheet(page, name);
  await button(sheet, /^Blessures/).click();
  return sheet;
}

async function endConflict(gm) {
  await button(tracker(gm), "Terminer").click();
  await expect(lastCard(gm)).toContainText("Fin du conflit");
}

const flaws = async (page) =>
  (await dataOf(page, "Ragnar")).items
    .filter(({ name }) => name.startsWith("Séquelle"))
    .map(({ system }) => [system.score, system.flaw]);

test("a healer stabilises from the card with the wound's penalty, and the GM is asked when the hold runs out", async ({
  table,
}) => {
  const gm = await setTable(table);
  const healer = await table.join("player2");
  // Overrun 6: two dice harder.
  await dealDamage(gm, 12, "Ragnar");
  await button(lastCard(healer), "Stabiliser").click();
  await expect(dialog(healer).locator("[data-stat=pool]")).toHaveText("2 dés");
  await table.forceDice([4, 3]);
  await expect(await rollDialog(healer)).toContainText(/obtenue\s: 2 h/);

  const sheet = await woundsTab(gm, "Ragnar");
  await expect(sheet).toContainText(
    /Stabilisation 2\/48 h\s*Tient encore 2 h\s*Séquelle à soigner sous 12 h\s*Guérison longue/,
  );
  await button(sheet, "+1 h").click();
  await expect(sheet).toContainText("Tient encore 1 h");
  await expect(cards(gm)).toHaveCount(2);
  const question = await posting(gm, () => button(sheet, "+1 h").click());
  await expect(question).toContainText("La stabilisation de Ragnar a cessé");
  await expect(button(lastCard(healer), "Meurt")).toHaveCount(0);
  await step(question, "Meurt");
  await expectData(gm, "Ragnar", { statuses: ["dead"] });
  await step(question, "Annuler la décision");
  await expectData(gm, "Ragnar", { statuses: ["dying"] });

  // Whether he holds on or is woken, the GM is asked again.
  await step(question, /^Tient bon/);
  await expect(await posting(gm, () => button(sheet, "+6 h").click())).toContainText("a cessé");
  await posting(gm, () => button(sheet, "Remettre sur pied").click());
  await expect(sheet).toContainText("Tient encore 1 h");
  const again = await posting(gm, () => button(sheet, "+1 h").click());
  await step(again, "Meurt");
  await expectData(gm, "Ragnar", { statuses: ["dead"] });
});

test("a long stabilisation is rolled in one go, until it fails or is complete", async ({
  table,
}) => {
  const gm = await setTable(table);
  const hit = await dealDamage(gm, 11, "Ragnar");
  await selectTokens(gm, "Ysolde");
  const persist = async (dice) => {
    await table.forceDice(dice);
    await button(hit, "Stabiliser").click();
    const card = await posting(gm, () => button(dialog(gm), "Enchaîner jusqu’au bout").click());
    expect(await table.diceLeft()).toBe(0);
    return card;
  };
  // Three dice: each 2, 2, 2 holds for 4 hours.
  await expect(await persist([2, 2, 2, 2, 2, 2, 1, 1, 3])).toContainText(
    /2 tests réussis.*Échec.*8 h/s,
  );
  await expectData(gm, "Ragnar", { statuses: ["dying"], wounds: [{ hours: 8 }] });
  await persist(new Array(30).fill(2));
  await expectData(gm, "Ragnar", { statuses: ["unconscious"], wounds: [{ hours: 48 }] });

  const sheet = await woundsTab(gm, "Ragnar");
  await button(sheet, "Remettre sur pied").click();
  await expectData(gm, "Ragnar", { statuses: [] });
  await button(sheet, "Refermer la blessure").click();
  await expect(sheet).toContainText("Aucune blessure");
});

test("a treated sequel becomes a flaw that follows the test's corrections", async ({ table }) => {
  const gm = await setTable(table);
  await dealDamage(gm, 9, "Ragnar");
  await selectTokens(gm, "Ysolde");
  await table.forceDice([2, 4, 3, 3, /* reroll */ 6]);
  const sheet = await woundsTab(gm, "Ragnar");
  const card = await posting(gm, () =>
    button(sheet, "Soigner la séquelle").click({ modifiers: ["Shift"] }),
  );
  await expect.poll(() => flaws(gm)).toEqual([[3, true]]);
  await card.getByRole("checkbox").last().check();
  await step(card, /^Relancer/);
  expect(await flaws(gm)).toEqual([[2, true]]);
  await step(card, "Annuler la relance");
  await step(card, "Annuler");
  expect(await flaws(gm)).toEqual([]);
  await expect(button(sheet, "Soigner la séquelle")).toBeVisible();

  await table.forceDice([2, 4, 3, 3]);
  const late = await posting(gm, () =>
    button(sheet, "Soigner la séquelle").click({ modifiers: ["Shift"] }),
  );
  await expect(late.getByRole("checkbox")).toHaveCount(4);
  await button(sheet, "+6 h").click();
  await expect(late.getByRole("checkbox")).toHaveCount(0);
  await expect(button(late, /^Corriger/)).toHaveCount(0);
});

test("a blind treatment is the sequel's one attempt, unless it is undone", async ({ table }) => {
  const gm = await setTable(table);
  const healer = await table.join("player2");
  await dealDamage(gm, 9, "Ragnar");
  const treat = button(cards(healer).first(), "Soigner la séquelle");
  async function treatBlind() {
    await table.forceDice([2, 4, 3, 3]);
    await dialog(healer).getByLabel("Visibilité du jet").selectOption("blind");
    return posting(gm, () => button(dialog(healer), /^Lancer/).click());
  }
  await treat.click();
  const undone = await treatBlind();
  await expect(treat).toHaveCount(0);
  await expect(cards(healer).first()).toContainText("le MJ a le résultat");
  await step(undone, "Annuler");
  // A second healer has the window open meanwhile.
  await selectTokens(gm, "Ysolde");
  await button(cards(gm).first(), "Soigner la séquelle").click();
  await treat.click();
  const card = await treatBlind();

  await expect(dialog(gm)).toContainText("il n’y a qu’un essai");
  expect(await flaws(gm)).toEqual([]);
  await step(card, /^Appliquer/);
  await expect.poll(() => flaws(gm)).toEqual([[3, true]]);
});

test("a noted Faiblesse lands when its wound is closed or the conflict ends, and cards stop announcing it", async ({
  table,
}) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Ysolde"]);
  await change(gm, "Ragnar", { "system.effort": 3 });
  const closed = await dealDamage(gm, 8, "Ragnar");
  const scratch = await dealDamage(gm, 5, "Ysolde");
  await expect(closed).toContainText("Effort 3 → 1 (+6 grâce à la Fatigue)");
  await expect(scratch).toContainText("Faiblesse +1 en fin de conflit");

  const sheet = await woundsTab(gm, "Ragnar");
  await posting(gm, () => button(sheet, "Refermer la blessure").click());
  await expectData(gm, "Ragnar", { counters: { weakness: 2 }, wounds: [] });
  await close(sheet);
  await endConflict(gm);
  await expectData(gm, "Ysolde", { counters: { weakness: 1 } });
  await expectData(gm, "Ragnar", { counters: { weakness: 2 } });
  for (const card of [closed, scratch]) await expect(card).not.toContainText("en fin de conflit");
});

test("a figurant can act again once it is put back on its feet, or once the debate that it lost is over", async ({
  table,
}) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ysolde", "Garde 1", "Garde 2"], "social");
  await expect(lastCard(gm)).toContainText("Le conflit social commence.");
  await change(gm, "Garde 1", { "system.ticked": 20, "system.state": "defeated" });
  await change(gm, "Garde 2", { "system.ticked": 20, "system.state": "unconscious" });
  await endConflict(gm);
  await expectData(gm, "Garde 1", { ticked: 15, statuses: [] });
  await expectData(gm, "Garde 2", { ticked: 20, statuses: ["unconscious"] });
  await button(await sheetOf(gm, "Garde 2"), "Remettre sur pied").click();
  await expectData(gm, "Garde 2", { ticked: 15, statuses: [] });
});

test("a sequel left for more than 12 hours becomes a flaw of 5", async ({ table }) => {
  const gm = await setTable(table);
  await dealDamage(gm, 9, "Ragnar");
  const sheet = await woundsTab(gm, "Ragnar");
  await button(sheet, "+6 h").click();
  await expect(sheet).toContainText("sous 6 h");
  await button(sheet, "+6 h").click();
  await expect(sheet).toContainText("sous 0 h");
  expect(await flaws(gm)).toEqual([]);
  await button(sheet, "+1 h").click();
  await expect.poll(() => flaws(gm)).toEqual([[5, true]]);
  await expect(button(sheet, "Soigner la séquelle")).toHaveCount(0);
});
