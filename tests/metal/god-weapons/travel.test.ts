/** A bearer's export carries the god-weapon, and importing it makes no second one in silence. */
import { deleteActor } from "../../support/giving";
import {
  activePowers,
  bear,
  borneBy,
  BRAISE,
  button,
  change,
  dataOf,
  expectData,
  expectTold,
  lastCard,
  posting,
  quick,
  setTable,
  step,
  withActor,
} from "../../support/metal";
import { expect, test } from "../../support/table";
import { ownersOf } from "./gestures";

const exported = (page, name) =>
  withActor(page, name, (actor) => JSON.stringify(actor.toCompendium()));

async function importOver(table, page, name, file) {
  await withActor(page, name, async (actor, json) => void (await actor.importFromJSON(json)), file);
  await table.settle();
}

async function importAs(table, gm, name, file) {
  await gm.evaluate(async (data) => void (await Actor.create(data)), { ...JSON.parse(file), name });
  await table.settle();
}

const weaponNames = (gm) =>
  gm.evaluate(() => game.actors.filter(({ type }) => type === "godWeapon").map(({ name }) => name));

const cardCount = (gm) => gm.evaluate(() => game.messages.size);

async function setPair(table) {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  return { gm, file: await exported(gm, "Ysolde") };
}

test("a pair arrives whole in a world that has neither @both", async ({ table }) => {
  const { gm } = await setPair(table);
  await change(gm, "Braise", { "system.experience": 60, "system.player": "stranger00000000" });
  await quick(gm, "Ysolde", "Voile");
  const { bearers, player, ...before } = await dataOf(gm, "Braise");
  const file = await exported(gm, "Ysolde");
  await deleteActor(gm, "Braise");
  await deleteActor(gm, "Ysolde");

  await importOver(table, gm, "Ragnar", file);
  const ragnar = await gm.evaluate(() => game.actors.getName("Ysolde").uuid);
  await expectData(gm, "Braise", {
    ...before,
    player: "bearer",
    bearers: [{ id: bearers[0].id, actor: ragnar, to: null }],
  });
  expect(player).toBe("stranger00000000");
  expect(await activePowers(gm, "Ragnar")).toEqual(["Voile"]);
  expect(await ownersOf(gm, "Braise")).toEqual([3, 0]);
  const { items } = await dataOf(gm, "Ragnar");
  expect(items.map(({ type }) => type)).not.toContain("godWeapon");
});

test("a pair's own export, imported over it, changes nothing and asks nothing", async ({
  table,
}) => {
  const { gm, file } = await setPair(table);
  const cards = await cardCount(gm);
  await importOver(table, gm, "Ysolde", file);
  expect([await weaponNames(gm), await borneBy(gm, "Ysolde")]).toEqual([["Braise"], ["Braise"]]);
  expect(await cardCount(gm)).toBe(cards);
});

test("where the weapon lives, the GM gives it or makes a second", async ({ table }) => {
  const { gm, file } = await setPair(table);
  const player = await table.join("player1");
  const card = await posting(gm, () => importAs(table, gm, "Revenante", file));
  await expect(card).toContainText("Braise existe déjà dans ce monde");
  await expect(card).toContainText("Ysolde la porte. Revenante arrive donc sans elle.");
  expect([await weaponNames(gm), await borneBy(gm, "Revenante")]).toEqual([["Braise"], []]);
  expect(await player.locator("body").innerHTML()).not.toContain("existe déjà");

  await step(card, "En créer une seconde");
  expect([await borneBy(gm, "Ysolde"), await borneBy(gm, "Revenante")]).toEqual([
    ["Braise"],
    ["Braise"],
  ]);
  await step(card, "Annuler ce choix");
  expect(await weaponNames(gm)).toEqual(["Braise"]);

  await posting(gm, () => button(card, "La donner à Revenante").click());
  expect([await borneBy(gm, "Ysolde"), await borneBy(gm, "Revenante")]).toEqual([[], ["Braise"]]);
});

test("a weapon of the same name is taken for the same one, and may take the file's version", async ({
  table,
}) => {
  const { gm, file } = await setPair(table);
  await deleteActor(gm, "Braise");
  const items = [BRAISE.items[1], { type: "aspect", name: "Rouille" }];
  await bear(gm, "Ysolde", { name: "Braise", system: { menace: 9 }, items });
  const card = await posting(gm, () => importOver(table, gm, "Ysolde", file));
  await expectData(gm, "Braise", { menace: 9 });
  await step(card, "Prendre la version importée");
  const { menace, items: now } = await dataOf(gm, "Braise");
  expect(menace).toBe(3);
  expect(now.map(({ name }) => name).sort()).toEqual(BRAISE.items.map(({ name }) => name).sort());
  expect(await borneBy(gm, "Ysolde")).toEqual(["Braise"]);
  await step(card, "Annuler ce choix");
  await expectData(gm, "Braise", { menace: 9, items: [{}, {}] });
});

test("an import over the bearer of another weapon leaves the second to the GM", async ({
  table,
}) => {
  const { gm, file } = await setPair(table);
  await deleteActor(gm, "Braise");
  await bear(gm, "Ysolde", { name: "Cendre" });
  await importOver(table, gm, "Ysolde", file);
  await expect(lastCard(gm)).toContainText("En prendre une seconde tue un Porteur.");
  expect([await weaponNames(gm), await borneBy(gm, "Ysolde")]).toEqual([
    ["Cendre", "Braise"],
    ["Cendre"],
  ]);
});

test("a damaged weapon in a file keeps its figures, and the GM is told", async ({ table }) => {
  const { gm, file } = await setPair(table);
  await deleteActor(gm, "Braise");
  const data = JSON.parse(file);
  data.items.at(-1).flags["bloodlust-metal"].parcel.weapon = "lost";
  await importAs(table, gm, "Revenante", JSON.stringify(data));
  await expectTold(gm, "sont abîmées");
  await expectData(gm, "Braise", { menace: 3, items: [] });
  expect(await borneBy(gm, "Revenante")).toEqual(["Braise"]);
});

test("a player who only observes the weapon exports none of its notes' secrets", async ({
  table,
}) => {
  const { gm } = await setPair(table);
  const notes = '<p>Connue</p><section class="secret"><p>Traîtresse</p></section>';
  await change(gm, "Braise", {
    "system.notes": notes,
    "ownership.player2000000000": 2,
    "system.player": "gm",
  });
  const file = await exported(await table.join("player2"), "Ysolde");
  expect(file).toContain("Connue");
  expect(file).not.toContain("Traîtresse");
  expect(await exported(gm, "Ysolde")).toContain("Traîtresse");
});

test("the GM is told when one of our bearers brings a namesake", async ({ table }) => {
  const { gm } = await setPair(table);
  await gm.evaluate(async () => {
    const heroes = await game.packs.get("bloodlust-metal.metal-characters-fr").getDocuments();
    await Actor.create(heroes.find(({ items }) => items.getName("Braise")).toObject());
  });
  await expectTold(gm, "existait déjà dans ce monde");
});

test("links to the example weapons of format 1 open their actors", async ({ table }) => {
  const gm = await setTable(table);
  const found = await gm.evaluate(async () => {
    const packs = ["fr", "en"].map((end) =>
      game.packs.get(`bloodlust-metal.metal-god-weapons-${end}`),
    );
    const links = packs.flatMap(({ index }) =>
      index.map(({ uuid }) => uuid.replace(".Actor.", ".Item.")),
    );
    const weapons = await Promise.all(links.map((uuid) => foundry.utils.fromUuid(uuid)));
    return weapons.map((weapon) => weapon?.name);
  });
  expect(found).toEqual(expect.arrayContaining(["Braise", "Glas", "Ember", "Knell"]));
});
