import {
  bear,
  BRAISE,
  button,
  change,
  dataOf,
  expectData,
  give,
  lastCard,
  posting,
  setTable,
  sheetOf,
  startConflict,
  step,
  tracker,
  withActor,
} from "../../support/metal";
import { actorNames, addCopies } from "../../support/no-map";
import { expect, openSheet, test } from "../../support/table";

const potion = (system = {}) => ({ type: "belonging", name: "Potion", system });
const endFight = (gm) => posting(gm, () => tracker(gm).locator('[data-do="endCombat"]').click());
const itemsOf = async (page, name) =>
  (await dataOf(page, name)).items.map((item) =>
    [item.name, item.system.quantity].join(" ").trim(),
  );

async function enrichGuards(gm) {
  await change(gm, "Garde", { "system.purse.coin1": 7 });
  await give(gm, "Garde", potion({ quantity: 2 }));
}

test("the GM sends part of the spoils to a character and the rest to the chest @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await enrichGuards(gm);
  await startConflict(gm, ["Ragnar", "Garde 1", "Garde 2", "Garde 3"]);
  for (const name of ["Garde 1", "Garde 2"]) await change(gm, name, { "system.state": "dead" });
  await change(gm, "Garde 3", { "system.state": "fled" });
  const card = await endFight(gm);
  await expect(lastCard(player)).toContainText("Garde 1");
  await expect(lastCard(player)).not.toContainText("Potion");

  await card.getByRole("group", { name: "Garde 1" }).getByLabel("Pièces × 7").check();
  await step(card, "Ragnar");
  await expectData(gm, "Ragnar", { purse: { coin1: 7 } });
  await step(card, "Coffre commun");
  await expectData(gm, "Coffre commun", { purse: { coin1: 7 } });
  expect(await itemsOf(gm, "Coffre commun")).toEqual(["Lance", "Potion 4", "Lance"]);
  await expectData(gm, "Garde 2", { purse: { coin1: 0 }, items: [] });
  expect(await itemsOf(gm, "Garde 3")).toEqual(["Lance", "Potion 2"]);
  await expect(lastCard(player)).toContainText("Lance × 2");

  await step(card, "Annuler l’envoi");
  await expectData(gm, "Coffre commun", { purse: { coin1: 0 }, items: [] });
  expect((await itemsOf(gm, "Garde 2")).sort()).toEqual(["Lance", "Potion 2"]);
});

test("the copies that End deletes still leave their spoils, once, and their god-weapon", async ({
  table,
}) => {
  const gm = await setTable(table, { scene: false });
  await enrichGuards(gm);
  await bear(gm, "Garde", BRAISE);
  await addCopies(gm, "Garde", 1);
  await posting(gm, () => button(tracker(gm), "Commencer").click());
  await change(gm, "Garde 1", { "system.ticked": 20 });
  const card = await endFight(gm);
  expect(await actorNames(gm)).not.toContain("Garde 1");
  await step(card, "Ysolde");
  await expectData(gm, "Ysolde", { purse: { coin1: 7 } });
  expect(await itemsOf(gm, "Ysolde")).toEqual(expect.arrayContaining(["Lance", "Potion 2"]));
  await expect(button(card, "Ysolde")).toHaveCount(0);
  await button(card, "Offrir son arme").click();
  await expect(lastCard(gm)).toContainText("Braise gît à terre");
});

test("a figurant's sheet counts its coins", async ({ table }) => {
  const gm = await setTable(table);
  const sheet = await sheetOf(gm, "Garde 1");
  await button(sheet, "Modifier").click();
  await sheet.getByLabel("Pièces").fill("+12");
  await gm.keyboard.press("Enter");
  await expectData(gm, "Garde 1", { purse: { coin1: 12 } });
});

test("one click uses an item up, and Undo brings back the last one", async ({ table }) => {
  const gm = await setTable(table);
  await change(gm, "Ragnar", { "system.effort": 1, "system.counters.fatigue": 4 });
  await give(gm, "Ragnar", potion({ quantity: 2, restores: { effort: 2, fatigue: 3 } }));
  const player = await table.join("player1");
  const sheet = await openSheet(player, "Ragnar");
  await sheet.locator('nav [data-tab="belongings"]').click();
  const use = button(sheet, /^Utiliser\s: Potion · Effort \+2 · Fatigue .3/);
  await posting(player, () => use.click());
  await expectData(gm, "Ragnar", { effort: 3, counters: { fatigue: 1 } });
  const card = await posting(player, () => use.click());
  await expect(card).toContainText(/Fatigue .1/);
  await expect(use).toHaveCount(0);
  await step(card, "Annuler");
  await expectData(gm, "Ragnar", { effort: 3, counters: { fatigue: 1 } });
  expect(await itemsOf(gm, "Ragnar")).toContain("Potion 1");
});

test("an item ends the condition that it names, and no other", async ({ table }) => {
  const gm = await setTable(table);
  for (const name of ["Empoisonné", "Sonné"])
    await withActor(
      gm,
      "Garde 1",
      ({ uuid }, condition) => game.system.api.metal.condition({ targets: [uuid], ...condition }),
      { name },
    );
  await give(gm, "Garde 1", potion({ cures: "empoisonne" }));
  const sheet = await sheetOf(gm, "Garde 1");
  await posting(gm, () => button(sheet, /^Utiliser/).click());
  await expectData(gm, "Garde 1", { conditions: [{ name: "Sonné" }] });
});
