import {
  addToCombat,
  chooseInMenu,
  expect,
  listEntry,
  openHud,
  openTab,
  targetTokens,
  test,
  toasts,
  toggleHidden,
  toggleStatus,
  token,
  tracker,
  typeInBar,
} from "../support/table";
import { BARE_SYSTEM, FIGHT, join, rows, run, TWO_GUARDS } from "./bare-system";

test.use({ system: BARE_SYSTEM });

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

test("the sidebar starts collapsed, with toasts that go, and shows one tab at a time", async ({
  table,
}) => {
  const gm = await table.join("gm", { layout: "collapsed" });
  const [chat, combat] = [gm.locator("#chat"), gm.locator("#combat")];
  await run(
    gm,
    `const message = await ChatMessage.create({ content: "Halt" }); await message.update({ content: "Pass" })`,
  );
  await expect(toasts(gm)).toHaveText(/Pass/);
  await table.wait(5000);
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

test("templates asked for during init come after the sidebar's first drawing", async ({
  table,
}) => {
  const module = `
    Hooks.on("init", () => foundry.applications.handlebars.loadTemplates({ late: "systems/bare/sheet.hbs" }));
    Hooks.once("renderCombatTracker", () => (globalThis.inTime = "late" in Handlebars.partials));`;
  const gm = await table.join("gm", { module });
  await expect
    .poll(() => run(gm, `return [inTime, "late" in Handlebars.partials]`))
    .toEqual([false, true]);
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
