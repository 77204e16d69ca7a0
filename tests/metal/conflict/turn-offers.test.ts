import {
  bandRows,
  button,
  cards,
  change,
  expectTold,
  GUARDS,
  posting,
  quick,
  row,
  setSetting,
  setTable,
  startApart,
  startConflict,
  step,
  tracker,
} from "../../support/metal";
import { expect, targetTokens, test } from "../../support/table";
import { next } from "../attacks/band-turns";
import { pipsLeft } from "./gestures";

const aim = (page) => tracker(page).locator(".bm-aim");
const strike = (page, name, weapon) => button(row(page, name), new RegExp(`^${weapon} · `)).click();

/** Gives the turn to this row, as Foundry's own tracker would. */
async function turnOf(gm, name) {
  await gm.evaluate(async (wanted) => {
    await game.combat.update({ turn: game.combat.turns.findIndex((row) => row.name === wanted) });
  }, name);
  await expect(tracker(gm).locator("[aria-current]")).toContainText(name.split(" ")[0]);
}

test("the usual attack asks for a target once the marked one has fallen", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await startApart(gm, ["Ragnar", "Garde 1", "Garde 2"]);
  await targetTokens(player, "Garde 1");
  await expect(aim(player)).toHaveText("Garde 1");
  await change(gm, "Garde 1", { "system.state": "dead" });
  await expect(aim(player)).toHaveCount(0);
  const posted = await cards(player).count();
  await strike(player, "Ragnar", "Hache");
  await expect(player.locator(".bm-actor-picker")).toContainText("Garde 2");
  await expect(cards(player)).toHaveCount(posted);
  await expect(pipsLeft(player, "Ragnar")).toHaveCount(2);
});

test("a band leaves out a marked target who is dying", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Ysolde", ...GUARDS]);
  await next(gm, "Ysolde");
  await next(gm, "Garde ×4");
  await change(gm, "Ysolde", { "system.state": "dying" });
  await targetTokens(gm, "Ragnar", "Ysolde");
  await expect(aim(gm)).toHaveText("Ragnar");
  const card = await posting(gm, () => button(bandRows(gm), "Chacun son coup").click());
  await expect(card).toContainText("Garde ×4 → Ragnar");
  await expect(card).not.toContainText("Ysolde");
});

test("targets that served one row do not take the place of the next one's own", async ({
  table,
}) => {
  const gm = await setTable(table);
  await startApart(gm, ["Ragnar", "Ysolde", "Garde 1", "Garde 2"]);
  await quick(gm, "Garde 2", "Lance", "Ysolde");
  await turnOf(gm, "Garde 1");
  await targetTokens(gm, "Ragnar", "Ysolde");
  await posting(gm, () => strike(gm, "Garde 1", "Lance"));
  await next(gm, "Garde 2");
  await expect(aim(gm)).toHaveText("Ysolde");
  // Targets that are chosen afresh count.
  await targetTokens(gm, "Ragnar");
  await expect(aim(gm)).toHaveText("Ragnar");
});

test("a character's row offers no attack on a comrade, unless the fight is theirs alone", async ({
  table,
}) => {
  const gm = await setTable(table);
  await startApart(gm, ["Ragnar", "Ysolde", "Garde 1"]);
  await targetTokens(gm, "Ysolde", "Garde 1");
  await expect(aim(gm)).toHaveText("Garde 1");
  await gm.evaluate(async () => {
    await game.combat.combatants.find(({ name }) => name === "Garde 1").delete();
  });
  await targetTokens(gm, "Ysolde");
  await expect(aim(gm)).toHaveText("Ysolde");
});

test("a player attacks once in a turn, and the GM may go on", async ({ table }) => {
  const gm = await setTable(table);
  await change(gm, "Ragnar", { "system.usual": [{ id: "anyArm" }] });
  const player = await table.join("player1");
  await startApart(gm, ["Ragnar", "Garde 1"]);
  await targetTokens(player, "Garde 1");
  await posting(player, () => strike(player, "Ragnar", "Hache"));
  await strike(player, "Ragnar", "Arc");
  await expectTold(player, "Ragnar a déjà agi à ce tour");
  await expect(pipsLeft(player, "Ragnar")).toHaveCount(1);

  // Undoing the attack frees the turn.
  await step(cards(gm).last(), "Annuler");
  await posting(player, () => strike(player, "Ragnar", "Hache"));
  await quick(gm, "Ragnar", "Hache", "Garde 1");
  await expectTold(gm, "Ragnar avait déjà agi à ce tour");
  await expect(pipsLeft(player, "Ragnar")).toHaveCount(0);
});

test("a defence that costs an action leaves the turn's own action", async ({ table }) => {
  const gm = await setTable(table);
  await setSetting(gm, "defenceCostsAction", true);
  const player = await table.join("player1");
  await startApart(gm, ["Ragnar", "Garde 1"]);
  await table.forceDice([6, 6, 6, /* the defence */ 1, 1, 1, 1, /* Ragnar's attack */ 1, 1, 1, 1]);
  await quick(gm, "Garde 1", "Lance", "Ragnar");
  await step(cards(player).last(), "Défendre");
  await expect(pipsLeft(player, "Ragnar")).toHaveCount(1);
  await quick(player, "Ragnar", "Hache", "Garde 1");
  await expect(pipsLeft(player, "Ragnar")).toHaveCount(0);
});

test("a band that strikes together says so, even with one member for each target", async ({
  table,
}) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Ysolde", "Garde 1", "Garde 2"]);
  await next(gm, "Ysolde");
  await next(gm, "Garde ×2");
  await targetTokens(gm, "Ragnar", "Ysolde");
  const card = await posting(gm, () => button(bandRows(gm), "Ensemble").click());
  await expect(card).toContainText("Lance · Ensemble");
});
