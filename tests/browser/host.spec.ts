/** The playground must be as harsh as Foundry, or the other tests prove little. These run it without the system. */
import { get } from "node:http";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { addToCombat, expect, openTokenSheet, targetTokens, test, token } from "./support/table";
import type { Table, UserKey } from "./support/table";

test.use({ system: fileURLToPath(new URL("../../playground/bare-system", import.meta.url)) });

/** Runs a script in a tab, as a macro would. */
const run = (page: Page, script: string): Promise<unknown> =>
  page.evaluate(`(async () => { ${script} })()`);

const REGISTER = `
  const { SchemaField, NumberField, HTMLField } = foundry.data.fields;
  const { api, sheets, apps } = foundry.applications;
  const points = () => new NumberField({ required: true, nullable: false, integer: true, min: 0, max: 10, initial: 10 });
  CONFIG.Actor.dataModels.hero = class extends foundry.abstract.TypeDataModel {
    static defineSchema = () => ({ life: new SchemaField({ value: points(), max: points() }), notes: new HTMLField() });
  };
  apps.DocumentSheetConfig.registerSheet(Actor, "bare", class extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
    static DEFAULT_OPTIONS = { form: { submitOnChange: true } };
    static PARTS = { body: { template: "systems/bare/sheet.hbs" } };
  });
  globalThis.actorOf = (name) => canvas.scene.tokens.getName(name).actor;`;

const TWO_GUARDS = `
  const guard = await Actor.create({ name: "Guard", type: "hero", items: [{ name: "Sword", type: "sword" }] });
  const tokens = ["A", "B"].map((name, index) => ({ name, actorId: guard.id, x: index * 100, displayBars: 40 }));
  await Scene.create({ name: "Gate", tokens });`;

async function join(table: Table, user: UserKey): Promise<Page> {
  const page = await table.join(user);
  await run(page, REGISTER);
  return page;
}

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
  await table.forceDice(player, [2, 5, { face: 17, faces: 20 }]);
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

test("a sheet saves its form, and a redraw loses unsaved rich text", async ({ table }) => {
  const gm = await join(table, "gm");
  await run(gm, TWO_GUARDS);
  const sheet = await openTokenSheet(gm, "B");
  await sheet.locator("prose-mirror .toggle").click();
  await gm.keyboard.type("Unsaved");
  await sheet.getByLabel("Life").fill("3");
  await gm.keyboard.press("Enter");
  await expect(token(gm, "B").locator(".token-bar")).toHaveAttribute("data-value", "3");
  await expect(sheet).not.toContainText("Unsaved");
  await gm.keyboard.press("Escape");
  await expect(sheet).toHaveCount(0);
});

test("the board feeds the targets and the tracker", async ({ table }) => {
  const [gm, player] = [await join(table, "gm"), await join(table, "player1")];
  await run(gm, TWO_GUARDS);
  await targetTokens(player, "B");
  expect(await run(player, "return [...game.user.targets].map((token) => token.name)")).toEqual([
    "B",
  ]);
  await addToCombat(gm, "A", "B");
  await expect(player.locator("#combat .combatant")).toHaveCount(2);
  await gm.locator("[data-action=startCombat]").click();
  await expect(player.locator("#combat .combatant.active")).toHaveCount(1);
  await gm.locator("#combat .combatant").first().click({ button: "right" });
  await gm.getByRole("menuitem").click();
  await expect(player.locator("#combat .combatant")).toHaveCount(1);
});

test("a tab that is cut off stores its last write and no more", async ({ table }) => {
  const [gm, second] = [await table.join("gm"), await table.join("gm2")];
  const cut = await table.cutOff(gm, 2);
  await run(
    gm,
    `void (async () => { for (const content of "abc") await ChatMessage.create({ content }); })()`,
  );
  await cut.done;
  await expect.poll(() => run(second, "return game.user.isActiveGM")).toBe(true);
  await expect((await table.reload(gm)).locator(".message-content")).toHaveText(["a", "b"]);
});

test("the server answers only its own pages, and only from its own folders", async ({ table }) => {
  const status = (path: string, headers = {}): Promise<number | undefined> =>
    new Promise((resolve) =>
      get(table.url, { path, headers }, (response) => resolve(response.resume().statusCode)),
    );
  expect(await status("/systems/bare/system.json")).toBe(200);
  expect(await status("/systems/bare/..%2Ftsconfig.json")).toBe(403);
  expect(await status("/", { origin: "http://example.test" })).toBe(403);
  expect(await status("/", { host: "example.test" })).toBe(403);
});
