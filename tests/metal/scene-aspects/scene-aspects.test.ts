import { readAspect } from "../../../src/metal/rules/scene-aspects";
import { openPage } from "../../support/encounters";
import {
  button,
  lastCard,
  expectTold,
  form,
  posting,
  rollDialog,
  row,
  setTable,
  startConflict,
  step,
  tracker,
  useAspect,
} from "../../support/metal";
import { expect, openSheet, test } from "../../support/table";

async function write(gm, text) {
  await button(tracker(gm), "+ Aspect de scène").click();
  await form(gm).getByLabel("Aspect", { exact: true }).fill(text);
  return posting(gm, () => button(form(gm), "Ajouter à la scène").click());
}

test("a score is read at the end of an aspect, as people write it", () => {
  const texts = ["Nuit noire 2", " Nuit noire (2) ", "Boue : −1", "Boue -1", "Tour 13 hantée"];
  expect(texts.map(readAspect)).toEqual([
    { name: "Nuit noire", score: 2, flaw: false },
    { name: "Nuit noire", score: 2, flaw: false },
    { name: "Boue", score: 1, flaw: true },
    { name: "Boue", score: 1, flaw: true },
    { name: "Tour 13 hantée", score: null, flaw: false },
  ]);
});

for (const scene of [true, false])
  test(`an aspect written once is offered in a player's roll, ${scene ? "on a map @both" : "with no map"}`, async ({
    table,
  }) => {
    const gm = await setTable(table, { scene });
    const player = await table.join("player2");
    const notice = await write(gm, "<b>Nuit noire</b> 3");
    await expect(tracker(player)).toContainText("<b>Nuit noire</b> 3");
    await button(await openSheet(player, "Ysolde"), /^Athlète/).click();
    await useAspect(player, "<b>Nuit noire</b>", "Rehaut");
    await table.forceDice([3, 3, 3, 3, 3]);
    await expect(await rollDialog(player)).toContainText("5 dés");

    await posting(gm, () => button(tracker(gm), "Retirer <b>Nuit noire</b>").click());
    await expect(tracker(player)).not.toContainText("Nuit noire");
    await step(gm.locator("#chat .bm-card").last(), "Annuler");
    await expect(tracker(player)).toContainText("Nuit noire");
    await expect(notice).toContainText("Aspect de scène");
  });

test("a scene's aspect is nobody's initiative", async ({ table }) => {
  const gm = await setTable(table);
  await write(gm, "Brume 5");
  await startConflict(gm, ["Ysolde"]);
  await expect(row(gm, "Ysolde")).toBeVisible();
  expect(await gm.evaluate(() => game.combat.turns[0].initiative)).toBe(3 + 2);
});

test("an aspect needs a name, and a score from 1 to 5", async ({ table }) => {
  const gm = await setTable(table);
  await button(tracker(gm), "+ Aspect de scène").click();
  await button(form(gm), "Ajouter à la scène").click();
  await expectTold(gm, "Donnez un nom");
  await form(gm).getByLabel("Aspect", { exact: true }).fill("Brume 9");
  await button(form(gm), "Ajouter à la scène").click();
  await expectTold(gm, /Score.*5/);
  await expect(tracker(gm)).not.toContainText("Brume");
});

test("an encounter's aspects go with its fight, and the scene keeps its own", async ({ table }) => {
  const gm = await setTable(table);
  await write(gm, "Brume 2");
  const page = await openPage(gm, "@Rencontre[Garde ; aspect Brume +2 ; aspect Boue -1]");
  await posting(gm, () => button(page, "Sans carte").click());
  await expect(tracker(gm)).toContainText("Boue");
  await posting(gm, () => tracker(gm).locator("[data-do=start]").click());

  await posting(gm, () => tracker(gm).locator("[data-do=endCombat]").click());
  await expect(tracker(gm)).not.toContainText("Boue");
  await expect(tracker(gm)).toContainText("Brume");
  await step(lastCard(gm), "Annuler");
  await expect(tracker(gm)).toContainText("Boue");
});
