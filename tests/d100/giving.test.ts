import { press } from "../support/d100";
import { drag, itemRow } from "../support/giving";
import { actorNames, addCopies, pick } from "../support/no-map";
import { expect, openSheet, test, tracker } from "../support/table";

test.use({ world: "d100", scene: false });

const swordsOf = (page, name) =>
  page.evaluate(
    (wanted) =>
      game.actors
        .getName(wanted)
        .items.filter((item) => item.name === "Épée large")
        .map(({ system }) => system.hand),
    name,
  );

test("a weapon changes hands by a drag or by its button, and arrives put away", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player2");
  const [from, to] = [await openSheet(gm, "Corvin"), await openSheet(gm, "Pillard")];
  await drag(itemRow(from, "Épée large"), to);
  await expect.poll(() => swordsOf(gm, "Pillard")).toEqual(["stowed"]);
  expect(await swordsOf(gm, "Corvin")).toEqual([]);
  await gm.locator("#chat [data-do=undo]").click();
  await expect.poll(() => swordsOf(gm, "Corvin")).toEqual(["right"]);

  await press(await openSheet(player, "Corvin"), /Donner\s: Épée large/);
  await pick(player, "Ismène");
  await expect.poll(() => swordsOf(gm, "Ismène")).toEqual(["stowed"]);
  expect(await swordsOf(gm, "Corvin")).toEqual([]);
});

test("a wounded copy goes with its fight, and one that is made unique stays", async ({ table }) => {
  const gm = await table.join("gm");
  const cast = await actorNames(gm);
  await addCopies(gm, "Pillard", 2);
  const sheet = await openSheet(gm, "Pillard 1");
  await sheet.locator("[data-action=toggleEditing]").click();
  await expect(sheet.getByLabel("Personnage unique")).not.toBeChecked();
  await sheet.getByLabel("Personnage unique").click();
  await gm.evaluate(async () => {
    const copy = game.actors.getName("Pillard 2");
    const locations = copy.toObject().system.locations.map((each) => ({ ...each, damage: 2 }));
    await copy.update({ system: { locations, fatigue: 1 } });
    await copy.items.find(({ type }) => type === "d100Weapon").update({ "system.wear": 3 });
  });
  await tracker(gm).locator("[data-do=endCombat]").click();
  await expect.poll(() => actorNames(gm)).toEqual([...cast, "Pillard 1"].sort());
  await expect(sheet.getByLabel("Personnage unique")).toBeChecked();
});
