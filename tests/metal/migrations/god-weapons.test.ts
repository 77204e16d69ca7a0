/** God-weapons that are items, from format 1 or from a macro, become actors. */
import {
  activePowers,
  borneBy,
  cards,
  dataOf,
  setExal,
  setTable,
  step,
  withActor,
} from "../../support/metal";
import { BRAISE_AS_ITEM, savedWorld, untilMigrated } from "../../support/old-formats";
import { expect, test } from "../../support/table";

const weaponsIn = (table) => table.snapshot().Actor.filter(({ type }) => type === "godWeapon");

const weaponNames = (table) =>
  weaponsIn(table)
    .map(({ name }) => name)
    .sort();

async function open(table) {
  const gm = await table.join("gm");
  await untilMigrated(gm);
  await table.settle();
  return gm;
}

const WAITING = savedWorld("metal-waiting-format-1.json");

const named = (documents, name) => documents.find((each) => each.name === name);

const itemOf = (holder) => holder.items.find(({ type }) => type === "godWeapon");

/** The same world, where the guards' base actor bears Pique: one token maintains it, one has lost it, one has rewritten it. */
function armedGuards() {
  const world = structuredClone(WAITING);
  const pike = { ...itemOf(named(world.Actor, "Ysolde")), _id: "pike000000000000", name: "Pique" };
  named(world.Actor, "Garde").items.push(pike);
  const [{ tokens }] = world.Scene;
  const override = (name, item) => {
    const token = named(tokens, name);
    token.delta = { ...token.delta, items: [item] };
  };
  const maintained = structuredClone(pike);
  maintained.system.powers[1].active = true;
  override("Garde 2", maintained);
  override("Garde 3", { _id: pike._id, _tombstone: true });
  override("Garde 4", { ...pike, name: "Pique tordue" });
  override("Garde 1", { ...pike, _id: "ash0000000000000", name: "Cendre" });
  return world;
}

async function expectArmedGuards(table, gm) {
  expect(weaponNames(table)).toEqual(["Braise", "Cendre", "Givre", "Pique", "Pique tordue"]);
  const names = ["Ysolde", "Garde", "Garde 1", "Garde 2", "Garde 3", "Garde 4"];
  const borne = await Promise.all(names.map(async (name) => (await borneBy(gm, name)).sort()));
  expect(borne).toEqual([
    ["Braise"],
    ["Pique"],
    ["Cendre", "Pique"],
    ["Pique"],
    [],
    ["Pique tordue"],
  ]);
  expect(await activePowers(gm, "Garde 2")).toEqual(["Voile"]);
  expect(await activePowers(gm, "Garde 1")).toEqual([]);
}

test.describe("a format 1 world", () => {
  test.use({ world: WAITING });

  test("has each weapon once as an actor, whole, and its macros still work @both", async ({
    table,
  }) => {
    const gm = await open(table);
    await table.reload(gm);
    await table.settle();
    expect(weaponNames(table)).toEqual(["Braise", "Cendre", "Givre"]);
    const ysolde = named(WAITING.Actor, "Ysolde");
    const item = itemOf(ysolde);
    const { aspects, powers, menace, cover, rupture, combatDice, skillDice, skills } = item.system;
    expect(named(weaponsIn(table), "Braise")).toMatchObject({
      img: item.img,
      system: { menace, cover, rupture, combatDice, skillDice, skills },
      items: [...aspects, ...powers].map(({ id: _id, active: _active, name, ...system }) => ({
        name,
        system,
      })),
    });

    const player = await table.join("player2");
    const posted = await player.evaluate(
      async ([actor, weapon]) => {
        const { metal } = game.system.api;
        const targets = [game.actors.getName("Ragnar").uuid];
        return [
          await metal.power({ actor, power: "veil" }),
          await metal.attack({ actor, weapon, targets, quick: true }),
        ];
      },
      [`Actor.${ysolde._id}`, `Actor.${ysolde._id}.Item.${item._id}`],
    );
    expect(posted).toEqual([expect.any(String), expect.any(String)]);
    expect(await activePowers(gm, "Ysolde")).toEqual(["Voile"]);
    await expect(cards(gm).last()).toContainText("Braise");
    expect(await player.evaluate(() => game.actors.getName("Braise").isOwner)).toBe(true);
  });
});

test.describe("unlinked tokens of a base that bears one", () => {
  test.use({ world: armedGuards() });

  test("share it, each with its own powers", async ({ table }) => {
    await expectArmedGuards(table, await open(table));
  });

  test("end the same when the migration is cut short again and again", async ({ table }) => {
    const holdsItems = () => {
      const { Actor, Item, Scene } = table.snapshot();
      const deltas = Scene.flatMap(({ tokens }) => tokens.map(({ delta }) => delta));
      const items = [...Item, ...[...Actor, ...deltas].flatMap((holder) => holder?.items ?? [])];
      return items.some(({ type }) => type === "godWeapon");
    };
    let cutsHalfWay = 0;
    while (holdsItems()) {
      const gm = await table.join("gm", { lag: 60 });
      const { done } = await table.cutOff(gm, 5);
      await Promise.race([done, untilMigrated(gm).catch(() => null)]);
      await gm.close();
      if (holdsItems() && weaponsIn(table).length > 0) cutsHalfWay += 1;
    }
    expect(cutsHalfWay).toBeGreaterThan(1);
    await expectArmedGuards(table, await open(table));
  });
});

test.describe("format 1 cards", () => {
  const world = savedWorld("metal-format-1.json");
  test.use({ world });

  test("keep a power's text, and undo its trigger", async ({ table }) => {
    const gm = await open(table);
    const bearer = world.Actor.find(itemOf).name;
    expect(await activePowers(gm, bearer)).toEqual(["Chauffée à blanc"]);
    expect((await dataOf(gm, "Braise")).motivations).toMatchObject([
      { text: "Croiser le fer avec une lame célèbre." },
    ]);
    const card = cards(gm).filter({ hasText: "La lame rougeoie" });
    await expect(card).toContainText("L’exal gagne 1 dé");
    const stepsAt = (at) =>
      gm.evaluate((index) => game.messages.contents.at(index).system.steps.length, at);
    for (const at of [-1, -2, -3])
      while ((await stepsAt(at)) > 0)
        await step(cards(gm).nth(world.ChatMessage.length + at), /^Annuler(?! pour)/);
    // The GM had raised it by hand after the trigger.
    await setExal(gm, { dice: 1 });
    await step(card, "Annuler");
    await expect.poll(() => activePowers(gm, bearer)).toEqual([]);
  });
});

test.describe("a format 1 gift", () => {
  const world = structuredClone(WAITING);
  const [ragnar, ysolde] = ["Ragnar", "Ysolde"].map((name) => named(world.Actor, name));
  const item = itemOf(ysolde);
  const before = { ...structuredClone(item), _id: "before0000000000" };
  before.system.powers[1].active = item.system.powers[1].active = true;
  const old = `Actor.${ragnar._id}.Item.${before._id}`;
  const model = world.ChatMessage.at(-1);
  const notice = (_id, at, changes) => ({
    ...model,
    _id,
    type: "notice",
    timestamp: model.timestamp + at,
    system: {
      version: 1,
      lines: "[]",
      steps: [
        {
          id: _id,
          command: "metal.give",
          user: model.author,
          rolled: false,
          changes: JSON.stringify(changes),
        },
      ],
    },
  });
  world.ChatMessage = [
    notice("trigger000000000", 1, [
      {
        op: "update",
        uuid: old,
        edits: [{ path: ["system", "powers", "veil", "active"], before: false, after: true }],
      },
    ]),
    notice("gift000000000000", 2, [
      { op: "create", uuid: `Actor.${ysolde._id}.Item.${item._id}`, data: item },
      { op: "delete", uuid: old, data: before },
    ]),
  ];
  test.use({ world });

  test("is undone with the one actor, and so is what the giver had triggered", async ({
    table,
  }) => {
    const gm = await open(table);
    await step(cards(gm).last(), /^Annuler/);
    expect([await borneBy(gm, "Ragnar"), await borneBy(gm, "Ysolde")]).toEqual([["Braise"], []]);
    expect(await activePowers(gm, "Ragnar")).toEqual(["Voile"]);
    await step(cards(gm).first(), /^Annuler/);
    expect(await activePowers(gm, "Ragnar")).toEqual([]);
    expect(weaponNames(table)).toEqual(["Braise", "Cendre", "Givre"]);
  });
});

test("a later import, a pack's bearer and a macro's item all become actors", async ({ table }) => {
  const gm = await setTable(table);
  await gm.evaluate(
    async (exported) => {
      await Actor.create({ ...exported, name: "Revenante" });
      await Item.create({ type: "godWeapon", name: "Seule" });
      const heroes = await game.packs.get("bloodlust-metal.metal-characters-fr").getDocuments();
      const hero = heroes.find(({ items }) => items.some(({ name }) => name === "Glas"));
      await Actor.create({ ...hero.toObject(), name: "Prêtiré" });
    },
    named(WAITING.Actor, "Ysolde"),
  );

  // The macro uses its item at once, by the ids that it knows.
  const player = await table.join("player1");
  const posted = await withActor(
    player,
    "Ragnar",
    async (parent, data) => {
      const { uuid: weapon } = await Item.create({ ...data, name: "Née" }, { parent });
      const { metal } = game.system.api;
      const [actor, targets] = [parent.uuid, [game.actors.getName("Ysolde").uuid]];
      return [
        await metal.power({ actor, power: "veil" }),
        await metal.attack({ actor, weapon, targets, quick: true }),
      ];
    },
    BRAISE_AS_ITEM,
  );
  expect(posted).toEqual([expect.any(String), expect.any(String)]);
  await untilMigrated(gm);
  expect(weaponNames(table)).toEqual(["Braise", "Glas", "Née", "Seule"]);
  expect(await borneBy(gm, "Revenante")).toEqual(["Braise"]);
  await withActor(gm, "Prêtiré", ({ uuid }) =>
    game.system.api.metal.power({ actor: uuid, power: "momentum" }),
  );
  expect(await activePowers(gm, "Prêtiré")).toEqual(["Élan du battant"]);
});
