import type { Locator, Page } from "@playwright/test";
import { prompt } from "../../support/demo-fight";
import { expect, openSheet, test, token, tracker, type Table } from "../../support/table";

test.use({ welcomed: false });

const importButton = (page: Page): Locator => page.locator('#chat [data-do="importDemo"]');

function census(table: Table): Record<string, number> {
  const { Actor, Scene, Combat, JournalEntry } = table.snapshot();
  return {
    actors: Actor.filter(({ type }) => type !== "godWeapon").length,
    scenes: Scene.length,
    combats: Combat.length,
    journals: JournalEntry.length,
  };
}

const WHOLE_DEMO = { actors: 4, scenes: 1, combats: 1, journals: 1 };

test("a new world greets its GMs once, and offers no player the demo", async ({ table }) => {
  const player = await table.join("player1");
  const gm = await table.join("gm");
  await expect(importButton(gm)).toBeVisible();
  await table.reload(gm);
  await expect(importButton(await table.join("gm2"))).toHaveCount(1);
  await expect(player.locator("#chat [data-card]")).toHaveCount(1);
  await expect(importButton(player)).toHaveCount(0);
  expect(table.snapshot().ChatMessage).toHaveLength(2);
});

test("a player with no character is greeted once, alone, and with no GM", async ({ table }) => {
  const player = await table.join("player1", { layout: "collapsed" });
  await expect(player.locator('#chat [data-do="metal.openCreation"]')).toBeVisible();
  await table.reload(player);
  await table.settle();
  expect(table.snapshot().ChatMessage).toMatchObject([{ whisper: ["player1000000000"] }]);
});

test("the welcome opens a collapsed chat, and the demo pops its tracker out", async ({ table }) => {
  const gm = await table.join("gm", { layout: "collapsed" });
  await importButton(gm).click();
  await expect(tracker(gm).getByRole("button", { name: "Suivant", exact: true })).toBeVisible();
});

test("one click imports a fight that is under way, on its map, in the GM's language @both", async ({
  table,
}) => {
  const gm = await table.join("gm", { lang: "en" });
  await importButton(gm).click();
  await expect(token(gm, "Guard 3")).toBeVisible();
  await tracker(gm).getByRole("button", { name: "Guard ×3", exact: true }).click();
  await expect(tracker(gm).locator("[data-combatant-id]")).toHaveCount(6);
  expect(census(table)).toEqual(WHOLE_DEMO);
  await expect(gm.locator("#map")).toHaveAttribute("style", /demos\/metal\.svg/);
  await expect(prompt(gm)).toContainText("White heat");
  expect(table.snapshot().Combat[0]).toMatchObject({ round: 3, system: { ruleset: "metal" } });
  await expect(await openSheet(gm, "Ragnar")).toContainText("Heavy axe");
});

test("two GMs who click together import it once, and one is told so", async ({ table }) => {
  const tabs = [await table.join("gm"), await table.join("gm2")];
  await Promise.all(tabs.map((tab) => importButton(tab).click()));
  const told = (): Promise<number[]> =>
    Promise.all(tabs.map((tab) => tab.getByText("déjà dans ce monde").count()));
  await expect.poll(async () => (await told()).sort()).toEqual([0, 1]);
  expect(census(table)).toEqual(WHOLE_DEMO);
});

test("a later click brings back only what was deleted", async ({ table }) => {
  const gm = await table.join("gm");
  await importButton(gm).click();
  await expect.poll(() => census(table)).toEqual(WHOLE_DEMO);
  await gm.evaluate(`game.actors.getName("Ragnar").update({ name: "Mine" }).then(() => null)`);
  await gm.evaluate(`game.actors.getName("Capitaine").delete().then(() => null)`);
  await importButton(gm).click();
  const names = (): unknown[] =>
    table
      .snapshot()
      .Actor.map(({ name }) => name)
      .sort();
  await expect.poll(names).toEqual(["Braise", "Capitaine", "Garde", "Mine", "Ysolde"]);
  expect(census(table)).toEqual(WHOLE_DEMO);
});

test("the card imports the fight of the world's ruleset", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(`game.settings.set("bloodlust-metal", "ruleset", "d100").then(() => null)`);
  await importButton(await table.reload(gm)).click();
  await expect.poll(() => table.snapshot().Combat).toMatchObject([{ system: { ruleset: "d100" } }]);
  expect(table.snapshot().Actor.map(({ name }) => name)).not.toContain("Ragnar");
  await expect(tracker(gm).locator("[data-combatant-id]").first()).toBeVisible();
});

test.describe("a world that has actors", () => {
  test.use({ world: "metal" });

  test("greets no GM", async ({ table }) => {
    const gm = await table.join("gm");
    // The leader stamps the world's format just before it would greet.
    await expect.poll(() => JSON.stringify(table.snapshot().Setting)).toContain("formatVersion");
    await expect(await openSheet(gm, "Ragnar")).toBeVisible();
    expect(table.snapshot().ChatMessage).toEqual([]);
  });

  test("shows a player their character, for as long as it is theirs", async ({ table }) => {
    const player = await table.join("player1", { layout: "collapsed" });
    const card = player.locator('#chat [data-kind="welcome"]');
    await card.getByRole("button", { name: "Ouvrir ma fiche" }).click();
    await expect(player.locator(".application.sheet")).toContainText("Hache lourde");
    const gm = await table.join("gm");
    const giveAway = (level: number): Promise<unknown> =>
      gm.evaluate(
        `game.actors.getName("Ragnar").update({ "ownership.player1000000000": ${level} }).then(() => null)`,
      );
    await giveAway(0);
    await expect(card).toContainText("pas encore de personnage");
    await giveAway(3);
    await expect(card).toContainText("Vous jouez Ragnar");
  });
});
