/** Migrations, invalid data, limits, and macros that are given nonsense. */
import { readFileSync } from "node:fs";
import { expectTold, setSetting, setTable } from "../support/metal";
import { expect, test } from "../support/table";

/** A whole world takes many round trips. */
const MIGRATING = { timeout: 30_000 };

const oldWorld = () =>
  JSON.parse(readFileSync(new URL("saved-worlds/metal-format-1.json", import.meta.url), "utf8"));
const named = (documents, name) => documents.find((each) => each.name === name);
const formatOf = (page) =>
  page.evaluate(() => game.settings.get("bloodlust-metal", "formatVersion"));
const rollTest = (page) =>
  page.evaluate(() =>
    game.system.api.metal.test({
      actor: game.actors.find(({ name }) => name === "Ragnar").uuid,
      skill: "athlete",
      quick: true,
    }),
  );

test.describe("a format 1 world", () => {
  test.use({ world: oldWorld() });

  test("a failure names its document and stops every tab's commands, and a rerun finishes", async ({
    table,
  }) => {
    const versions = () =>
      ["Ragnar", "Ysolde"].map((name) => named(table.snapshot().Actor, name).system.version);
    const player = await table.join("player1");
    expect(await rollTest(player)).toBeNull();
    await expectTold(player, "du format 1 au format 2");

    // The GM's tab starts with a module that refuses to let Ysolde be saved.
    const gm = await table.join("player2");
    await gm.route("**/bloodlust-metal.js", async (route) => {
      const response = await route.fetch();
      const module = `Hooks.on("preUpdateActor", ({ name }) => name !== "Ysolde");`;
      await route.fulfill({ response, body: module + (await response.text()) });
    });
    await gm.goto(gm.url().replace("player2", "gm"));
    await expect(gm.locator("#notifications")).toContainText(
      /arrêtée sur «\sYsolde\s» \(Actor\./,
      MIGRATING,
    );
    expect([await formatOf(gm), ...versions()]).toEqual([1, 2, 1]);
    expect(await rollTest(player)).toBeNull();
    await expectTold(player, /arrêtée sur «\sYsolde/);

    await gm.unrouteAll();
    await table.reload(gm);
    await expect.poll(() => formatOf(player), MIGRATING).toBe(2);
    expect(versions()).toEqual([2, 2]);
    expect(await rollTest(player)).not.toBeNull();
  });
});

test.describe("a damaged format 1 world", () => {
  const world = oldWorld();
  const guard = structuredClone(named(world.Actor, "Garde"));
  world.packs = [false, true].map((locked) => ({
    name: locked ? "shut" : "open",
    label: "Bêtes",
    type: "Actor",
    locked,
    documents: [guard],
  }));
  named(world.Actor, "Ragnar").system.effort = "beaucoup";
  named(world.Scene[0].tokens, "Garde 2").delta.system.value = "deux";
  const forged = world.ChatMessage.at(-1);
  forged._stats.lastModifiedBy = "player2000000000";
  test.use({ world });

  test("opens, names what it reset, migrates unlocked packs, and believes no forged card", async ({
    table,
  }) => {
    const gm = await table.join("gm");
    await expect.poll(() => formatOf(gm), MIGRATING).toBe(2);
    await expectTold(gm, /Ragnar.*system\.effort/);
    await expectTold(gm, /Garde 2.*system\.value/);
    const stored = table.snapshot();
    expect(named(stored.Actor, "Ragnar").system).toMatchObject({ effort: 10, unsaved: null });
    expect(named(stored.Scene[0].tokens, "Garde 2").delta.system).toEqual({ ticked: 10 });
    expect(stored.ChatMessage.at(-1).system).toMatchObject({ steps: [], writtenByPlayer: true });
    const packWrites = table.writes.filter(({ pack }) => pack);
    expect(packWrites.map(({ pack, documentName }) => [pack, documentName])).toEqual([
      ["world.open", "Actor"],
      ["world.open", "Item"],
    ]);

    await gm.evaluate(
      async (data) => void (await Actor.create({ ...data, name: "Importé" })),
      guard,
    );
    await expect
      .poll(() => named(table.snapshot().Actor, "Importé").system)
      .toMatchObject({ version: 2, unsaved: null });
  });
});

test("what is newer or past a limit is refused, with its cause", async ({ table }) => {
  const gm = await setTable(table);
  await table.settle();
  const before = table.snapshot().Actor;
  for (const [data, told] of [
    [{ system: { version: 7 } }, /format 7.*format 2/],
    [{ system: { lines: [1, 1, 1, 1, 1, 1, 1] } }, "7 éléments, pour 4"],
    [{ system: { lines: [5, 41] } }, "41 est trop grand, le maximum est 40"],
    [{ name: "x".repeat(10_000) }, "10000 caractères, pour 200"],
  ]) {
    await gm.evaluate(async (changes) => {
      const guard = game.actors.find(({ name }) => name === "Garde");
      const whole = { name: "Garde", type: "figurant", ...changes };
      await Actor.create(whole);
      await guard.update(changes);
      await guard.importFromJSON(JSON.stringify(whole));
    }, data);
    await expectTold(gm, told);
  }
  expect(table.snapshot().Actor).toEqual(before);

  await setSetting(gm, "formatVersion", 9);
  expect(await rollTest(gm)).toBeNull();
  await expectTold(gm, "Ce monde est au format 9");
});

test("every macro function answers nonsense with a default, a message or a coded error", async ({
  table,
}) => {
  const gm = await setTable(table);
  const { faults, code } = await gm.evaluate(async () => {
    const { metal, d100 } = game.system.api;
    const actor = game.actors.find(({ name }) => name === "Ragnar").uuid;
    const fields = ["actor", "actors", "skill", "weapon", "power", "targets", "scene", "action"];
    const spoilt = [7, {}].flatMap((value) => fields.map((field) => ({ actor, [field]: value })));
    const failureOf = async (call, input) => {
      try {
        await call(input);
      } catch (error) {
        return error;
      }
    };
    const faults = [];
    for (const [name, call] of [metal, d100].flatMap(Object.entries)) {
      for (const input of [undefined, null, "x", [], {}, { actor }, ...spoilt]) {
        const error = await failureOf(call, input);
        if (error && !error.code) faults.push(`${name}(${JSON.stringify(input)}): ${error}`);
      }
    }
    return { faults, code: (await failureOf(metal.exal, { scene: "x" }))?.code };
  });
  expect(faults).toEqual([]);
  expect(code).toBe("unknownScene");
});
