/** The playground must be as harsh as Foundry, or the other tests prove little. These run it without the system. */
import { readFile } from "node:fs/promises";
import { get } from "node:http";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import {
  addToCombat,
  chooseInMenu,
  detach,
  expect,
  listEntry,
  openHud,
  openSheet,
  openTab,
  openTokenSheet,
  targetTokens,
  test,
  toasts,
  toggleHidden,
  toggleStatus,
  token,
  tracker,
  typeInBar,
} from "../support/table";
import type { Table, UserKey, WorldData } from "../support/table";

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
  const tokens = ["A", "B"].map((name, index) => ({ name, actorId: guard.id, x: 200 + index * 300, y: 200, displayBars: 40, level: "defaultLevel0000" }));
  await Scene.create({ name: "Gate", tokens });`;

const FIGHT = `${TWO_GUARDS}
  const combatants = canvas.scene.tokens.map(({ id, actorId }, index) => ({ tokenId: id, actorId, initiative: 9 - index }));
  await Combat.create({ scene: canvas.scene.id, active: true, round: 1, turn: 1, combatants });`;

const rows = (page: Page) => tracker(page).locator(".combatant");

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
  await expect(rows(player)).toHaveCount(2);
  await tracker(gm).locator("[data-action=startCombat]").click();
  await expect(tracker(player).locator(".combatant.active")).toHaveCount(1);
  await chooseInMenu(rows(gm).first(), "Retirer");
  await expect(rows(player)).toHaveCount(1);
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

test("lag delays each way and keeps the order, and round trips are counted", async ({ table }) => {
  const gm = await table.join("gm", { lag: 60 });
  await expect(gm.getByLabel("Latence")).toHaveValue("60");
  const post = (content: string) => `ChatMessage.create({ content: "${content}" })`;
  const timed = `const start = performance.now(); await ${post("a")}; return performance.now() - start`;
  expect(await run(gm, timed)).toBeGreaterThan(115);
  const together = `Promise.all([${post("b")}, ${post("c")}, ${post("d")}]).then(() => ${post("e")})`;
  expect(await table.roundTrips(gm, () => run(gm, together))).toBe(2);
  expect(table.snapshot().ChatMessage.map(({ content }) => content)).toEqual([..."abcde"]);
});

test("a suspended tab neither sends nor hears until it resumes", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const { resume } = await table.suspend(gm);
  await run(gm, `void ChatMessage.create({ content: "held" })`);
  await run(player, `await ChatMessage.create({ content: "free" })`);
  await table.settle();
  const count = (page: Page) => run(page, "return game.messages.size");
  expect([await count(gm), await count(player)]).toEqual([0, 1]);
  resume();
  await table.settle();
  expect([await count(gm), await count(player)]).toEqual([2, 2]);
});

const idOf = (name: string): string => name.padEnd(16, "0");
const hero = (name: string, more = {}) => ({ _id: idOf(name), name, type: "hero", ...more });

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
  test.beforeEach(({ table }) => {
    table.expectError("loading Actor.Broken");
    table.expectError("loading Item.axe");
  });

  test("keeps invalid documents apart, and shows its folders", async ({ table }) => {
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

test("the sidebar starts collapsed, with toasts that go, and shows one tab at a time", async ({
  table,
}) => {
  const gm = await table.join("gm", { layout: "collapsed" });
  await gm.clock.install();
  const [chat, combat] = [gm.locator("#chat"), gm.locator("#combat")];
  await run(
    gm,
    `const message = await ChatMessage.create({ content: "Halt" }); await message.update({ content: "Pass" })`,
  );
  await expect(toasts(gm)).toHaveText(/Pass/);
  await gm.clock.fastForward(5000);
  await expect(toasts(gm)).toHaveCount(0);
  await run(gm, "ui.chat.activate()");
  await expect(chat).toBeHidden();

  await openTab(gm, "combat");
  await expect(combat).toBeVisible();
  await expect(chat).toBeHidden();
  await openTab(gm, "chat");
  await expect(combat).toBeHidden();
  await gm.locator("#sidebar-tabs [data-tab=combat]").click({ button: "right" });
  await expect(tracker(gm).locator(".window-title")).toHaveText("Suivi de combat");

  await run(gm, `await ui.chat.renderPopout(); await ChatMessage.create({ content: "Twice" })`);
  await expect(gm.getByText("Twice")).toHaveCount(2);
  await expect(toasts(gm)).toHaveCount(0);
});

test("only v14 detaches a window, into a realm of its own @both", async ({ table }) => {
  const gm = await join(table, "gm");
  await run(gm, TWO_GUARDS);
  const attached = await openTokenSheet(gm, "A");
  if (table.generation === 13)
    return expect(attached.locator("[data-action=detach]")).toHaveCount(0);
  await run(
    gm,
    `globalThis.heard = [];
    document.body.addEventListener("input", () => heard.push("body"));
    actorOf("A").sheet.element.addEventListener("input", ({ target }) => heard.push(target instanceof Element))`,
  );
  const sheet = await detach(attached);
  for (const life of ["3", "4"]) {
    await sheet.getByLabel("Life").fill(life);
    await sheet.getByLabel("Life").press("Tab");
    await expect(sheet.getByLabel("Life")).toHaveAttribute("value", life);
  }
  expect(await run(gm, "return heard")).toEqual([false, false]);
  await sheet.locator("[data-action=attach]").dispatchEvent("click");
  await attached.getByLabel("Life").fill("5");
  expect(await run(gm, "return heard.slice(2)")).toEqual([true, "body"]);

  await (await detach(attached)).page().close({ runBeforeUnload: true });
  await expect.poll(() => run(gm, `return actorOf("A").sheet.rendered`)).toBe(false);
});

test("the token HUD changes stored bars, statuses and visibility", async ({ table }) => {
  const [gm, player] = [await join(table, "gm"), await join(table, "player1")];
  await run(gm, TWO_GUARDS);
  await typeInBar(gm, "A", "-3");
  await expect(token(gm, "A").locator(".bar1")).toHaveAttribute("data-value", "7");
  await typeInBar(gm, "A", "2");
  await expect(token(gm, "A").locator(".bar1")).toHaveAttribute("data-value", "2");
  await toggleStatus(gm, "A", "dead");
  await expect(token(player, "A").locator("[data-status=dead]")).toBeVisible();
  await toggleHidden(gm, "A");
  await expect(token(player, "A")).toHaveCount(0);

  await run(
    gm,
    `CONFIG.Actor.dataModels.hero.prototype.derived = { value: 1, max: 2 };
    await actorOf("B").token.update({ "bar2.attribute": "derived" })`,
  );
  await expect((await openHud(gm, "B")).locator("[name=bar2]")).toBeDisabled();
});

test("a token's name is in the page only for those who are shown it", async ({ table }) => {
  const [gm, player] = [await join(table, "gm"), await join(table, "player1")];
  await run(
    gm,
    `${TWO_GUARDS} await actorOf("A").token.update({ name: "Assassin", displayName: 40 })`,
  );
  await expect(token(gm, "Assassin").locator(".token-name")).toBeVisible();
  await expect(token(player, "Assassin")).toBeVisible();
  expect(await player.content()).not.toContain("Assassin");
  await run(gm, `await actorOf("Assassin").token.update({ displayName: 30 })`);
  await token(player, "Assassin").hover();
  await expect(player.getByText("Assassin")).toBeVisible();
});

test("a system's tools join the scene controls", async ({ table }) => {
  const gm = await join(table, "gm");
  await run(
    gm,
    `${TWO_GUARDS} Hooks.on("getSceneControlButtons", ({ tokens }) => {
      const onChange = () => ChatMessage.create({ content: "Rang" });
      tokens.tools.bell = { name: "bell", title: "Ring", icon: "fa-solid fa-bell", button: true, onChange };
    });
    await ui.controls.render({ reset: true })`,
  );
  await gm.getByRole("button", { name: "Ring" }).click();
  await expect(gm.locator("#chat")).toContainText("Rang");
});

test("the tracker's rows and menus behave as core's do @both", async ({ table }) => {
  const gm = await join(table, "gm");
  await run(gm, `${FIGHT} CONFIG.Combat.initiative.formula = "20"`);
  const second = rows(gm).nth(1);
  await second.getByRole("button", { name: "Vaincu" }).click();
  await expect(second).toHaveClass(/defeated/);
  await expect(gm.locator(".token.controlled")).toHaveCount(0);
  await second.locator(".name").click();
  await expect(token(gm, "B")).toHaveClass(/controlled/);
  await chooseInMenu(second, "Relancer l’initiative");
  await expect(rows(gm).locator(".token-initiative")).toHaveText(["20", "9"]);
  await tracker(gm).locator(".encounter-context-menu").click();
  await gm.getByRole("menuitem", { name: "Effacer toutes" }).click();
  await expect(rows(gm).locator(".token-initiative")).toHaveText(["", ""]);
  await second.getByRole("button", { name: "Cacher" }).dispatchEvent("dblclick");
  await expect(gm.locator(".application.sheet")).toBeVisible();

  await run(gm, `await game.combat.turns[0].update({ img: "guard.webm" })`);
  await expect(rows(gm).first().locator("img")).toHaveAttribute("src", "icons/svg/video.svg");
});

test("the tracker throws when a combat that it does not show is updated", async ({ table }) => {
  const gm = await join(table, "gm");
  await run(gm, `${FIGHT} await (await Scene.create({ name: "Elsewhere" })).view()`);
  table.expectError("search for 'turn' in undefined");
  await run(gm, "await game.combats.contents[0].update({ turn: 0 })");
  await table.settle();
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

test("blind hides only rolls, which follow the user's mode, and the export reads content @both", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await player.locator("#roll-mode").selectOption({ label: "Jet aveugle" });
  const visible = await run(
    player,
    `const plain = await ChatMessage.create({ content: "<b>Psst</b>", blind: true, whisper: [game.users.activeGM.id] });
    const roll = await ChatMessage.create({ rolls: [await new Roll("7").evaluate()] });
    return [plain.isContentVisible, roll.isContentVisible]`,
  );
  expect(visible).toEqual([true, false]);
  await table.settle();
  const [file] = await Promise.all([
    gm.waitForEvent("download"),
    gm.locator("#export-chat").click(),
  ]);
  expect(await readFile(await file.path(), "utf8")).toMatch(/\nPsst\n.*\n7 = 7$/s);
});

test("templates asked for during init come after the sidebar's first drawing", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.addInitScript(`Object.defineProperty(globalThis, "game", { configurable: true, set(value) {
    Object.defineProperty(globalThis, "game", { value });
    Hooks.on("init", () => foundry.applications.handlebars.loadTemplates({ late: "systems/bare/sheet.hbs" }));
    Hooks.once("renderCombatTracker", () => (globalThis.inTime = "late" in Handlebars.partials));
  } })`);
  await table.reload(gm);
  await expect
    .poll(() => run(gm, `return [inTime, "late" in Handlebars.partials]`))
    .toEqual([false, true]);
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

test("a GM writes a journal, whose buttons are dead for a reader but whose links work", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await run(
    player,
    `CONFIG.TextEditor.enrichers.push({
      id: "tag", pattern: /@(a|button)/g,
      enricher: ([, tag]) => Object.assign(document.createElement(tag), { textContent: "the " + tag }),
      onRender: (element) => element.addEventListener("click", () => ui.notifications.info("Followed")),
    })`,
  );
  await (await openTab(gm, "journal")).getByRole("button", { name: "Créer un journal" }).click();
  await gm.getByLabel("Nom").fill("Notes");
  await gm.keyboard.press("Enter");
  await gm.getByRole("button", { name: "Ajouter une page" }).click();
  const text = gm.getByRole("textbox", { name: "Texte" });
  await expect(text).toHaveCSS("position", "absolute");
  await text.fill("Try @a or @button");
  await gm.getByRole("button", { name: "Enregistrer" }).click();
  await expect(gm.locator(".journal-page-content")).toHaveText("Try @a or @button");
  await chooseInMenu(listEntry(gm, "Notes"), "Droits");
  await gm.getByLabel("Tous les joueurs").selectOption({ label: "Observateur" });
  await gm.getByRole("button", { name: "Enregistrer" }).click();

  const journal = await openSheet(player, "Notes");
  await expect(journal.getByText("the button")).toBeDisabled();
  await journal.getByText("the a").click();
  await expect(player.locator("#notifications")).toHaveText("Followed");
});

test("a GM gives a player their character", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await run(gm, `await Actor.create({ name: "Hero", type: "hero" })`);
  await openTab(gm, "actors");
  await chooseInMenu(listEntry(gm, "Hero"), "Droits");
  await gm.getByLabel("Son personnage : Joueur 1").check();
  await gm.getByRole("button", { name: "Enregistrer" }).click();
  await expect.poll(() => run(player, "return game.user.character?.isOwner")).toBe(true);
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
