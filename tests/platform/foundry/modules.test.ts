import {
  button,
  expectTold,
  form,
  HIT,
  lastCard,
  quick,
  row,
  setTable,
  startConflict,
  step,
} from "../../support/metal";
import { expect, openSheet, test, tracker } from "../../support/table";

const combatWrites = (table, name) =>
  table.writes.filter(({ documentName }) => documentName === name);

test("a module finds the card in its render hook, and what it adds there works after each redraw", async ({
  table,
}) => {
  const module = `globalThis.clicks = 0;
    Hooks.once("init", () => Hooks.on("renderChatMessageHTML", (message, element) => {
      const added = Object.assign(document.createElement("button"), { textContent: "Module" });
      added.addEventListener("click", () => clicks++);
      if (element.querySelector(".bm-card")) element.querySelector(".message-content").append(added);
    }));`;
  const gm = await setTable(table, { module });
  await table.forceDice(HIT);
  await step(await quick(gm, "Ragnar", "Hache", "Garde 1"), "Appliquer");
  await button(gm.locator("#chat"), "Module").click();
  expect(await gm.evaluate(() => clicks)).toBe(1);
  await expect((await openSheet(gm, "Ragnar")).locator('img[data-edit="img"]')).toHaveCount(1);
});

test("a card is no speech bubble @both", async ({ table }) => {
  const gm = await setTable(table);
  await quick(gm, "Garde 1", /^Lance/, "Ragnar");
  await expect(gm.locator(".floating-text")).toHaveCount(0);
  expect(combatWrites(table, "ChatMessage")[0].options.chatBubble).toBe(false);
});

test("a combatant's update does not take back a move that it crosses", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await startConflict(gm, ["Ragnar", "Ysolde"]);
  await table.settle();
  const { resume } = await table.suspend(player);
  await player.evaluate(
    () => void game.combat.combatants.getName("Ragnar").update({ "flags.module.seen": true }),
  );
  await gm.evaluate(async () => void (await game.combat.nextTurn()));
  const moves = combatWrites(table, "Combat").length;
  resume();
  await table.settle();
  expect(table.snapshot().Combat[0].turn).toBe(1);
  expect(combatWrites(table, "Combat")).toHaveLength(moves);
});

test("moves say their direction, and take a calendar's time for a round", async ({ table }) => {
  const gm = await setTable(table, { module: "CONFIG.time.roundTime = 6;" });
  await startConflict(gm, ["Ragnar", "Ysolde"]);
  const seen = [];
  for (const move of ["nextTurn", "previousTurn", "nextRound", "nextRound", "previousRound"]) {
    await gm.evaluate(async (name) => void (await game.combat[name]()), move);
    await table.settle();
    const { direction } = combatWrites(table, "Combat").at(-1).options;
    seen.push([direction, await gm.evaluate(() => game.time.worldTime)]);
  }
  expect(seen).toEqual([
    [1, 0],
    [-1, 0],
    [1, 6],
    [1, 12],
    [-1, 6],
  ]);
});

test("a module's End names the cards that wait, and its initiative button says why it does nothing", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  await player.evaluate(() => void game.combat.rollInitiative([]));
  await expectTold(player, "Il n’y a rien à lancer");
  await table.forceDice(HIT);
  await quick(gm, "Ragnar", "Hache", "Garde 1");
  await gm.evaluate(() => void game.combat.endCombat());
  await expect(form(gm)).toContainText("Hache");
  expect(table.snapshot().Combat).toHaveLength(1);
  await form(gm).locator("[type=submit]").click();
  await expect.poll(() => table.snapshot().Combat).toEqual([]);
});

test("a second combat takes the first one's place in every tracker", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await startConflict(gm, ["Ragnar", "Ysolde"]);
  await expect(row(player, "Ragnar")).toBeVisible();
  await tracker(gm).locator("[data-do=createCombat]").click();
  for (const page of [gm, player]) await expect(row(page, "Ragnar")).toHaveCount(0);
  expect(table.snapshot().Combat.map(({ active }) => active)).toEqual([false, true]);
});

test("a player who joins before their sidebar is drawn gets the fight, and what they owe", async ({
  table,
}) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  await table.forceDice([6, 6, 6]);
  await quick(gm, "Garde 1", /^Lance/, "Ragnar");
  const module = `Hooks.once("ready", () => (globalThis.wasDrawn = ui.sidebar.rendered));`;
  const player = await table.join("player1", { layout: "collapsed", module });
  expect(await player.evaluate(() => wasDrawn)).toBe(false);
  await expect(row(player, "Ragnar").locator(".bm-owed")).toBeVisible();
  await expect(lastCard(player)).toBeVisible();

  const settings = { "bloodlust-metal.popOutTracker": false };
  await expectTold(await table.join("player1", { layout: "collapsed", settings }), "Ragnar");
});
