import {
  bear,
  BRAISE,
  button,
  change,
  dataOf,
  dealDamage,
  expectData,
  HIT,
  lastCard,
  quick,
  row,
  setSetting,
  setTable,
  startConflict,
  step,
  tracker,
} from "../../support/metal";
import { expect, test } from "../../support/table";

test("damage reaches one token, not its twins nor the world's actor @both", async ({ table }) => {
  const gm = await setTable(table);
  await dealDamage(gm, 3, "Garde 2");
  await expectData(gm, "Garde 2", { ticked: 3 });
  for (const name of ["Garde 1", "Garde 3", "Garde"]) await expectData(gm, name, { ticked: 0 });
});

test("a double click on Apply hits each of two targets once @both", async ({ table }) => {
  const gm = await setTable(table);
  await table.forceDice([3, 3, 1, 1, 1, 1, 1, 1]);
  const card = await quick(gm, "Ragnar", "Hache", "Garde 1", "Garde 2");
  const ticks = async () => [
    (await dataOf(gm, "Garde 1")).ticked,
    (await dataOf(gm, "Garde 2")).ticked,
  ];
  await button(card, "Tout appliquer").dblclick();
  await expect.poll(ticks).toEqual([3, 3]);
  await step(card, "Annuler les dégâts");

  // Two presses that both get as far as the queue.
  await button(card, "Tout appliquer").evaluate((element) => [element.click(), element.click()]);
  await expect.poll(ticks).toEqual([3, 3]);
  await step(card, "Annuler les dégâts");
  expect(await ticks()).toEqual([0, 0]);
  await expect(gm.locator("#notifications")).toBeEmpty();
});

test("a player's attack hurts a figurant that they do not own, through the GM @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  await setSetting(gm, "attackerApplies", true);
  const player = await table.join("player1");
  await table.forceDice(HIT);
  await step(await quick(player, "Ragnar", "Hache", "Garde 1"), "Appliquer");
  await expectData(player, "Garde 1", { ticked: 10 });
});

test("a player's defence on the GM's card shows for everyone", async ({ table }) => {
  const gm = await setTable(table);
  const [player, other] = [await table.join("player1"), await table.join("player2")];
  await table.forceDice([2, 2, 2, 1, 1, 1, 1]);
  await quick(gm, "Garde 1", "Lance", "Ragnar");
  await expect(lastCard(other)).toContainText("En attente");
  await expect(button(lastCard(other), "Défendre")).toHaveCount(0);
  await step(lastCard(player), "Défendre");
  for (const page of [gm, other]) await expect(lastCard(page)).toContainText("5 dégâts");
});

test("the tracker and old cards still draw once an actor is deleted", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Garde 1", "Ysolde"]);
  await table.forceDice(HIT);
  const card = await quick(gm, "Ragnar", "Hache", "Garde 1");
  await step(card, "Appliquer");
  await gm.evaluate(async () => {
    for (const actor of game.actors.filter(({ name }) => name !== "Ysolde")) await actor.delete();
  });
  await table.reload(gm);
  await expect(card).toContainText(/Ragnar → Garde 1.*5 dégâts/s);
  await expect(tracker(gm).locator(".combatant")).toHaveCount(3);
  await step(card, "Annuler les dégâts");
  await expect(card).toContainText("a été laissé de côté");
  await button(tracker(gm), "Suivant").click();
  await expect(row(gm, "Ysolde")).toHaveClass(/active/);
});

test("a waiting defence follows a change to the defender's god-weapon", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Ragnar", BRAISE);
  await table.forceDice([3, 3, 3]);
  const card = await quick(gm, "Garde 1", "Lance", "Ragnar");
  await expect(button(card, "Défendre · 5 dés")).toBeVisible();
  await change(gm, "Braise", { "system.combatDice": 2 });
  await expect(button(card, "Défendre · 6 dés")).toBeVisible();
});
