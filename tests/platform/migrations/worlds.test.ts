import { FORMAT_VERSION } from "../../../src/platform/core/system";
import { expectTold, rollTest } from "../../support/metal";
import { savedWorld } from "../../support/old-formats";
import { expect, test } from "../../support/table";

const named = (documents, name) => documents.find((each) => each.name === name);

const formatOf = (page) =>
  page.evaluate(() => game.settings.get("bloodlust-metal", "formatVersion"));

test.describe("a format 1 world", () => {
  test.use({ world: savedWorld("metal-format-1.json") });

  test("a failure names its document and stops every tab's commands, and a rerun finishes", async ({
    table,
  }) => {
    const versions = () =>
      ["Ragnar", "Ysolde"].map((name) => named(table.snapshot().Actor, name).system.version);
    const player = await table.join("player1");
    expect(await rollTest(player)).toBeNull();
    await expectTold(player, `du format 1 au format ${FORMAT_VERSION}`);

    const module = `Hooks.on("preUpdateActor", ({ name }) => name !== "Ysolde");`;
    const gm = await table.join("gm", { module });
    await expect(gm.locator("#notifications")).toContainText(/arrêtée sur «\sYsolde\s» \(Actor\./);
    expect([await formatOf(gm), ...versions()]).toEqual([1, FORMAT_VERSION, 1]);
    expect(await rollTest(player)).toBeNull();
    await expectTold(player, /arrêtée sur «\sYsolde/);

    await table.reload(gm);
    await expect.poll(() => formatOf(player)).toBe(FORMAT_VERSION);
    expect(versions()).toEqual([FORMAT_VERSION, FORMAT_VERSION]);
    expect(await rollTest(player)).not.toBeNull();
  });
});

test.describe("a damaged format 1 world", () => {
  const world = savedWorld("metal-format-1.json");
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
    await expect.poll(() => formatOf(gm)).toBe(FORMAT_VERSION);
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
      .toMatchObject({ version: FORMAT_VERSION, unsaved: null });
  });
});
