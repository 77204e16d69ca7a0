/** What a fight's end deletes, and what it keeps. */
import { drag, itemRow } from "../../support/giving";
import {
  bear,
  BRAISE,
  button,
  change,
  close,
  expectData,
  form,
  give,
  lastCard,
  openExal,
  posting,
  quick,
  setTable,
  startConflict,
  step,
  tracker,
  withActor,
} from "../../support/metal";
import { actorNames, addCopies } from "../../support/no-map";
import { savedWorld } from "../../support/old-formats";
import { expect, openSheet, test } from "../../support/table";

const CAST = ["Garde", "Ragnar", "Ysolde"];
const TORCHES = { type: "belonging", name: "Torche", system: { quantity: 6 } };

const end = (gm) => posting(gm, () => tracker(gm).locator("[data-do=endCombat]").click());
const folders = (gm) => gm.evaluate(() => game.folders.size);
const expectLeft = (gm, ...names) =>
  expect.poll(() => actorNames(gm)).toEqual([...CAST, ...names].sort());

test("a copy that holds more than the marks of its fight stays, and the GM is told", async ({
  table,
}) => {
  const gm = await setTable(table, { scene: false });
  for (const name of ["Garde", "Ragnar"]) await give(gm, name, TORCHES);
  await bear(gm, "Garde", BRAISE);
  await addCopies(gm, "Garde", 6);
  await expect.poll(() => actorNames(gm)).toContain("Garde 6");

  const [ragnar, first] = [await openSheet(gm, "Ragnar"), await openSheet(gm, "Garde 1")];
  await drag(itemRow(ragnar, "Torche"), first);
  await posting(gm, () => button(form(gm), "Donner").click());
  await change(gm, "Garde 2", { name: "Odon" });
  await change(gm, "Garde 3", { "system.description": "Il sait où est la clef." });
  await bear(gm, "Garde 4", { name: "Cendre" });
  await change(gm, "Garde 5", { "system.ticked": 20, "system.state": "dead" });
  await posting(gm, () =>
    openSheet(gm, "Garde 5").then((dead) => drag(itemRow(dead, "Lance"), ragnar)),
  );
  await withActor(
    gm,
    "Garde 6",
    async ({ items }) => void (await items.getName("Torche").update({ "system.quantity": 2 })),
  );

  await expect(await end(gm)).toContainText("Odon reste dans la liste des acteurs");
  await expectLeft(gm, "Garde 1", "Odon", "Garde 3", "Garde 4");
  expect(await folders(gm)).toBe(1);
});

test("a fresh copy is not unique, and ticking that keeps it", async ({ table }) => {
  const gm = await setTable(table, { scene: false });
  await addCopies(gm, "Garde", 2);
  const sheet = await openSheet(gm, "Garde 1");
  await button(sheet, "Modifier").click();
  await expect(sheet.getByLabel("Unique")).not.toBeChecked();
  await posting(gm, () => sheet.getByLabel("Unique").click());
  await end(gm);
  await expectLeft(gm, "Garde 1");
  await expect(sheet.getByLabel("Unique")).toBeChecked();
  expect(await folders(gm)).toBe(0);
});

test("a copy that End both heals and keeps still has its folder", async ({ table }) => {
  const gm = await setTable(table, { scene: false });
  await addCopies(gm, "Garde", 2);
  await change(gm, "Garde 1", { name: "Odon", "system.state": "defeated" });
  await posting(gm, () => button(tracker(gm), "Commencer").click());
  await end(gm);
  await expectLeft(gm, "Odon");
  await expectData(gm, "Odon", { state: "standing" });
  expect(await folders(gm)).toBe(1);
});

test("tied rows take their order once their actors are back, as when Undo writes the combat first", async ({
  table,
}) => {
  const gm = await setTable(table, { scene: false });
  const order = await gm.evaluate(async () => {
    const actorId = "returning0000000";
    const rows = [actorId, game.actors.getName("Garde").id];
    const combat = await Combat.create({ combatants: rows.map((id) => ({ actorId: id })) });
    await Actor.create({ _id: actorId, type: "figurant", name: "Loup" }, { keepId: true });
    return combat.turns.map(({ actor }) => actor.name);
  });
  expect(order).toEqual(["Garde", "Loup"]);
});

async function endOnExal(table, faces) {
  const gm = await setTable(table, { scene: false });
  await addCopies(gm, "Garde", 2);
  await posting(gm, () => button(tracker(gm), "Commencer").click());
  const dice = (await openExal(gm)).locator("[data-do='metal.setExal']");
  await dice.fill("6");
  await dice.press("Enter");
  await table.settle();
  await table.forceDice(faces);
  return { gm, card: await end(gm) };
}

test("copies and their folder go when the fight ends on an exal test, and come back with it", async ({
  table,
}) => {
  const { gm, card } = await endOnExal(table, [1, 1, 1, 1, 1]);
  await expectLeft(gm);
  expect(await folders(gm)).toBe(0);
  await step(card, /^Annuler/);
  await expectLeft(gm, "Garde 1", "Garde 2");
  expect(await folders(gm)).toBe(1);
});

test("copies that the last exal strikes go once it is applied", async ({ table }) => {
  const { gm, card } = await endOnExal(table, [2, 3, 3, 3, 3]);
  await expect(card).toContainText("Éclairs de fluide");
  await expectLeft(gm, "Garde 1", "Garde 2");
  await step(card, "Tout appliquer");
  await expectLeft(gm);
  expect(await folders(gm)).toBe(0);
  await step(lastCard(gm), "Annuler");
  await table.settle();
  await expectData(gm, "Garde 1", { ticked: 1 });
});

test("End names the damage that is not applied", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  await table.forceDice([2, 4, 4, 6, 1, 1, 3]);
  await quick(gm, "Ragnar", "Hache", "Garde 1");
  await tracker(gm).locator("[data-do=endCombat]").click();
  await expect(form(gm)).toContainText("7 dégâts à appliquer");
  await close(form(gm));
});

for (const isLinked of [false, true])
  test(`a fight ${isLinked ? "linked to" : "on"} a scene that is deleted can end`, async ({
    table,
  }) => {
    const gm = await setTable(table);
    await startConflict(gm, ["Ragnar", "Garde 1"]);
    await gm.evaluate(async (links) => {
      await game.combat.update({ scene: links ? game.scenes.active.id : null });
      await game.scenes.active.delete();
    }, isLinked);
    await end(gm);
    await expect.poll(() => gm.evaluate(() => game.combats.size)).toBe(0);
  });

test("a copy of format 2 stays once it is renamed", async ({ table }) => {
  await table.load(savedWorld("metal-format-2.json"));
  const gm = await table.join("gm");
  await change(gm, "Loup 2", { name: "Fenris" });
  await gm.evaluate(async () => {
    for (const combat of game.combats.contents) await combat.delete();
  });
  await expect.poll(() => actorNames(gm)).not.toContain("Loup 1");
  expect(await actorNames(gm)).toContain("Fenris");
});
