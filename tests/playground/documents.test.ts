import { expect, test, token, type Table, type WorldData } from "../support/table";
import { BARE_SYSTEM, FIGHT, join, REGISTER, rows, run, TWO_GUARDS } from "./bare-system";

test.use({ system: BARE_SYSTEM });

const idOf = (name: string): string => name.padEnd(16, "0");

const hero = (name: string, more = {}) => ({ _id: idOf(name), name, type: "hero", ...more });

test("unknown names, keys, helpers and subtypes are refused @both", async ({ table }) => {
  const gm = await table.join("gm");
  for (const name of [
    "foundry.utils.nothing",
    "game.nothing",
    "CONFIG.Actor.nothing",
    "ui.nothing",
    "canvas.nothing",
  ]) {
    await expect(run(gm, name)).rejects.toThrow(`The playground has no ${name}`);
  }
  await expect(run(gm, `game.i18n.localize("NO.Key")`)).rejects.toThrow("Unknown language key");
  const unknownHelper = `try { Handlebars.compile("{{nothing 1}}")({}) } catch ({ message }) { return message }`;
  expect(await run(gm, unknownHelper)).toContain("Missing helper");
  expect(
    await run(
      gm,
      "return [game.dice3d, crypto.randomUUID, navigator.locks, navigator.clipboard].some(Boolean)",
    ),
  ).toBe(false);

  table.expectError("dragon is not a valid choice");
  await run(gm, `await Actor.create({ name: "Smaug", type: "dragon" })`);
  expect(table.writes).toEqual([]);
});

test("updates are cleaned, and one that changes nothing is not sent", async ({ table }) => {
  const gm = await join(table, "gm");
  await run(gm, `globalThis.hero = await Actor.create({ name: "Hero", type: "hero" })`);
  await run(gm, `await hero.update({ "system.life.value": 99, "system.stray": 1 })`);
  expect(table.writes).toHaveLength(1);
  await run(gm, `await hero.update({ "system.life.value": "-3" })`);
  expect(table.snapshot().Actor[0]?.system).toEqual({ life: { value: 0, max: 10 }, notes: "" });
});

test("the server refuses what a player may not write", async ({ table }) => {
  const [gm, player] = [await join(table, "gm"), await join(table, "player1")];
  await run(gm, `${TWO_GUARDS} await ChatMessage.create({ content: "Halt" })`);
  await expect(player.locator(".chat-message")).toContainText("Halt");
  for (const script of [
    `await actorOf("A").update({ "system.life.value": 1 })`,
    `await game.messages.contents[0].update({ content: "Pass" })`,
    `await ChatMessage.create({ content: "Pass", author: game.users.activeGM.id })`,
    `await game.time.advance(60)`,
  ]) {
    await expect(run(player, script)).rejects.toThrow("lacks permission");
  }
});

test("an unlinked token has an actor of its own, on every client and after a reload @both", async ({
  table,
}) => {
  const [gm, player] = [await join(table, "gm"), await join(table, "player1")];
  await run(
    player,
    `Hooks.on("updateActor", (actor, _, { hurt }) => (globalThis.seen ??= [actor.token.name, hurt]))`,
  );
  await run(gm, TWO_GUARDS);
  await run(gm, `await actorOf("A").update({ "system.life.value": 4 }, { hurt: 6 })`);
  await run(
    gm,
    `await actorOf("A").items.getName("Sword").delete(); await actorOf("A").toggleStatusEffect("dead")`,
  );
  await run(gm, `await game.actors.getName("Guard").update({ "system.life.max": 8 })`);

  const state = `return ["A", "B"].map(actorOf).map((a) => [a.system.life, a.items.size, [...a.statuses]])`;
  const expected = [
    [{ value: 4, max: 8 }, 0, ["dead"]],
    [{ value: 10, max: 8 }, 1, []],
  ];
  await expect.poll(() => run(player, state)).toEqual(expected);
  expect(await run(player, "return seen")).toEqual(["A", 6]);
  await expect(token(gm, "A").locator(".token-bar")).toHaveAttribute("data-value", "4");
  await expect(token(player, "A").locator(".token-bar")).toHaveCount(0);
  await run(await table.reload(player), REGISTER);
  expect(await run(player, state)).toEqual(expected);
});

test("rolls are rebuilt by class name, and blind ones are hidden from their author @both", async ({
  table,
}) => {
  const player = await table.join("player1");
  await table.forceDice([2, 5, { face: 17, faces: 20 }]);
  const mode = table.generation === 13 ? `rollMode: "blindroll"` : `messageMode: "blind"`;
  await run(
    player,
    `await ChatMessage.create({ rolls: [await new Roll("2d6[red] + 1D20 - 3").evaluate()] }, { ${mode} })`,
  );
  await expect(player.locator(".dice-total")).toHaveText("?");
  await expect((await table.join("gm")).locator(".dice-total")).toHaveText("21");
  await expect(run(player, `await new Roll("1d6").evaluate()`)).rejects.toThrow("ran out");

  table.expectError("not in CONFIG.Dice.rolls");
  await run(
    player,
    `class Odd extends Roll {}; await ChatMessage.create({ rolls: [await new Odd("1").evaluate()] })`,
  );
});

test.describe("an old world", () => {
  const items = [{ _id: idOf("axe"), name: "Axe", type: "axe" }];
  const world = {
    Folder: [{ _id: idOf("foes"), name: "Foes", type: "Actor" }],
    Actor: [
      hero("Old", { system: { life: { value: "7" }, stale: 1 }, folder: idOf("foes") }),
      hero("Armed", { items }),
      hero("Broken", { type: "dragon" }),
    ],
    packs: [
      { name: "foes", label: "Kept", type: "Actor", locked: true, documents: [hero("Packed")] },
    ],
  };
  test.use({ world: world as unknown as WorldData });

  function expectBroken(table: Table): void {
    table.expectError("loading Actor.Broken");
    table.expectError("loading Item.axe");
  }

  test("keeps invalid documents apart, and shows its folders", async ({ table }) => {
    expectBroken(table);
    const gm = await table.join("gm");
    await expect(gm.locator("#actors .folder")).toHaveText("FoesOld");
    const invalid = `return [game.actors, game.actors.getName("Armed").items].map((all) => [...all.invalidDocumentIds])`;
    expect(await run(gm, invalid)).toEqual([[idOf("Broken")], [idOf("axe")]]);
    expect(await run(gm, "return game.data.actors[2].type")).toBe("dragon");
    await run(
      gm,
      `await game.actors.getInvalid("${idOf("Broken")}").update({ type: "hero" }, { diff: false })`,
    );
    await run(
      gm,
      `await game.actors.getName("Armed").deleteEmbeddedDocuments("Item", ["${idOf("axe")}"])`,
    );
    expect(await run(await table.reload(gm), invalid)).toEqual([[], []]);
  });

  test("stores what a tab only cleaned once it is told not to diff", async ({ table }) => {
    expectBroken(table);
    const gm = await join(table, "gm");
    const update = (options: string) =>
      run(
        gm,
        `await Actor.updateDocuments(game.actors.map(({ id }) => ({ _id: id, "system.life.value": 7 })), ${options})`,
      );
    await run(gm, `game.actors.forEach((actor) => actor.updateSource({ "system.life.value": 7 }))`);
    await update("{}");
    expect(table.writes).toEqual([]);
    await run(gm, `Hooks.on("preUpdateActor", () => false)`);
    await update("{ diff: false }");
    expect(table.writes).toEqual([]);
    await update("{ diff: false, noHook: true }");
    expect(table.writes.map(({ entries }) => entries.length)).toEqual([2]);
    expect(table.snapshot().Actor[0]?.system).toEqual({ life: { value: 7 }, stale: 1 });
    await update("{ diff: false, recursive: false, noHook: true }");
    expect(table.snapshot().Actor[0]?.system).toEqual({ life: { value: 7, max: 10 }, notes: "" });
  });

  test("writes in its own packs only while they are unlocked", async ({ table }) => {
    expectBroken(table);
    const gm = await table.join("gm");
    await run(
      gm,
      `globalThis.pack = game.packs.find(({ metadata }) => metadata.packageType === "world")`,
    );
    const edit = `const [actor] = await pack.getDocuments(); await actor.update({ name: "Renamed" });
      await actor.createEmbeddedDocuments("Item", [{ name: "Sword", type: "sword" }]); return actor.items.size`;
    await expect(run(gm, edit)).rejects.toThrow("locked");
    await run(gm, "await pack.configure({ locked: false })");
    expect(await run(gm, edit)).toBe(1);
    expect(await run(gm, "return pack.index.contents[0].name")).toBe("Renamed");
    expect(table.snapshot().packs).toMatchObject([
      { locked: false, documents: [{ name: "Renamed", items: [{ name: "Sword" }] }] },
    ]);
  });
});

test("a token's delta holds only its changes, and is written through the token", async ({
  table,
}) => {
  const gm = await join(table, "gm");
  await run(gm, `${TWO_GUARDS} await actorOf("A").update({ "system.life.value": 4 })`);
  expect(await run(gm, `return actorOf("A").token.delta.toObject().system`)).toEqual({
    life: { value: 4 },
  });
  await run(
    gm,
    `await actorOf("A").token.update({ "delta.system.life": { "-=value": null, max: 6 } })`,
  );
  expect(await run(gm, `return actorOf("A").system.life`)).toEqual({ value: 10, max: 6 });
});

test("a world with no scene has combats of actors, and client settings stay in the tab", async ({
  table,
}) => {
  const gm = await table.join("gm", { settings: { "bare.size": 3 } });
  await run(
    gm,
    `const { id } = await Actor.create({ name: "Hero", type: "hero" });
    await Combat.create({ active: true, combatants: [{ actorId: id }] });
    game.settings.register("bare", "size", { scope: "client", type: Number, default: 1 })`,
  );
  await expect(rows(gm)).toContainText("Hero");
  expect(await run(gm, `return [canvas.scene, game.settings.get("bare", "size")]`)).toEqual([
    null,
    3,
  ]);
});

test("turn follows its combatant when the others change, in the same write", async ({ table }) => {
  const gm = await join(table, "gm");
  await run(gm, FIGHT);
  const after = async (script: string) => {
    expect(await table.roundTrips(gm, () => run(gm, `await ${script}`))).toBe(1);
    return [table.snapshot().Combat[0]?.turn, await run(gm, "return game.combat.combatant.name")];
  };
  expect(
    await after(
      `game.combat.createEmbeddedDocuments("Combatant", [{ name: "C", initiative: 20 }])`,
    ),
  ).toEqual([2, "B"]);
  expect(await after("game.combat.turns[0].update({ initiative: 1 })")).toEqual([1, "B"]);
  expect(await after("game.combat.turns[0].delete()")).toEqual([0, "B"]);
  expect(await after("game.combat.combatant.delete()")).toEqual([0, "C"]);
});

test("in v14, a token made with its scene is drawn only if it names a level @both", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await run(
    gm,
    `const scene = await Scene.create({ name: "Gate", tokens: [{ name: "Inline" }] });
    await scene.createEmbeddedDocuments("Token", [{ name: "Added" }])`,
  );
  await expect(token(gm, "Added")).toBeVisible();
  await expect(token(gm, "Inline")).toHaveCount(table.generation === 13 ? 1 : 0);
});
