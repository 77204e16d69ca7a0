import type { Page } from "@playwright/test";
import * as d100 from "../../support/d100";
import {
  button,
  cards,
  dialog,
  expectTold,
  quick,
  row,
  setTable,
  startConflict,
} from "../../support/metal";
import { expect, openTab, test, token, tracker, typeInBar } from "../../support/table";

const bar = (page: Page, name: string) => token(page, name).locator(".bar1");

const askAthlete = (gm: Page) =>
  gm.evaluate(async () => {
    const actors = [game.actors.getName("Ragnar").uuid];
    await game.system.api.metal.request({ actors, skill: "athlète", difficulty: -1 });
  });

test("a player defends and answers a request from their own row", async ({ table }) => {
  const gm = await setTable(table);
  const [player, other] = [await table.join("player1"), await table.join("player2")];
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  await openTab(player, "actors");
  await table.forceDice([6, 6, 6, 6, 6, 6, 6]);
  const attack = await quick(gm, "Garde 1", /^Lance/, "Ragnar");
  const owed = row(player, "Ragnar").locator(".bm-owed");
  await expect(owed).toContainText("À vous de vous défendre");
  await expect(tracker(other).locator(".bm-owed")).toHaveCount(0);
  await expect(tracker(gm).locator(".bm-owed")).toHaveCount(0);
  await button(owed, "Défendre").click();
  await expect(attack).toContainText("Aucun dégât");
  await expect(owed).toHaveCount(0);
  expect(await table.diceLeft()).toBe(0);

  await askAthlete(gm);
  await expect(owed).toContainText("Athlète −1");
  await button(owed, "Lancer").click();
  await expect(dialog(player)).toBeVisible();
  await expect(player.locator("#notifications")).toBeEmpty();
});

test("a player who sees neither the card nor their row is told, once", async ({ table }) => {
  const gm = await setTable(table);
  const away = await table.join("player1", { layout: "collapsed" });
  const reading = await table.join("player1", { layout: "chat" });
  await askAthlete(gm);
  await expectTold(away, "Ragnar doit faire un test");
  await typeInBar(gm, "Ragnar", "-1");
  await expect(bar(away, "Ragnar")).toHaveAttribute("data-value", "9");
  await expect(away.locator(".notification")).toHaveCount(1);
  await expect(cards(reading)).toHaveCount(1);
  await expect(reading.locator("#notifications")).toBeEmpty();
});

test.describe("in d100", () => {
  test.use({ world: "d100" });

  test("a player parries and resists from their own row, and each roll keeps its target", async ({
    table,
  }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await d100.startFight(table, gm, "Corvin", "Ismène");
    const { d } = d100;
    await table.forceDice([d(100, 40), d(100, 90), d(8, 2), d(20, 10), d(100, 50)]);
    await d100.attack(gm, "Corvin", "Épée large", "Ismène");
    const owed = d100.row(player, "Ismène").locator(".bm-owed");
    await d100.press(owed, /Parade\s:\sAspis/);
    await d100.press(d100.lastCard(gm), "Faire trébucher");
    await d100.press(owed, /Force brute.* 55/);
    await expect(d100.lastCard(gm)).toContainText("Ismène résiste");
    await expect(owed).toHaveCount(0);
    await table.reload(player);
    const outcome = await player.evaluate(() => game.messages.contents.at(-1).rolls[0].outcome);
    expect(outcome).toEqual({ target: 65, roll: 40, level: "success", success: true });
  });

  test("a token shows its owners the worst wound, and typing in the bar changes that one", async ({
    table,
  }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await expect(bar(gm, "Pillard 1")).toHaveCount(1);
    await expect(bar(player, "Pillard 1")).toHaveCount(0);
    await d100.read(
      gm,
      "Ismène",
      `actor.update({ "system.locations": actor.system.toObject().locations.map((each) =>
        ({ ...each, damage: { chest: 3, leftArm: 2 }[each.id] ?? 0 })) }).then(() => null)`,
    );
    await expect(bar(player, "Ismène")).toHaveAttribute("data-value", "3");
    await expect(bar(player, "Ismène")).toHaveAttribute("data-max", "5");
    await typeInBar(player, "Ismène", "-1");
    await expect(d100.lastCard(player)).toContainText(/Bras gauche\s: 3 → 2 PV/);
    expect(await d100.damageTo(gm, "Ismène", "leftArm")).toBe(3);
    await d100.lastCard(player).locator("[data-do=undo]").click();
    await expect(bar(player, "Ismène")).toHaveAttribute("data-value", "3");
  });

  test("a token saved with no bar gets that one too", async ({ table }) => {
    const gm = await table.join("gm");
    await gm.evaluate(async () => {
      await canvas.scene.tokens
        .getName("Corvin")
        .update({ "bar1.attribute": null, displayBars: 0 });
    });
    await table.reload(gm);
    await expect(bar(gm, "Corvin")).toHaveCount(1);
  });
});
