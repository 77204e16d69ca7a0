import * as d100 from "../../support/d100";
import { button, cards, dialog, lastCard, quick, setTable } from "../../support/metal";
import { expect, openSheet, openTokenSheet, targetTokens, test } from "../../support/table";

const REAL_DICE = { settings: { "core.diceConfiguration": { default: "manual" } } };
const ENTERED = "Vrais dés, saisis à la main";

const resolver = (page) => page.locator(".roll-resolver");

async function enter(page, ...faces: number[]) {
  const inputs = resolver(page).locator("input");
  await expect(inputs).toHaveCount(faces.length);
  for (const [index, face] of faces.entries()) await inputs.nth(index).fill(`${face}`);
  await button(resolver(page), "Valider").click();
}

test("a player enters a test and its reroll, while the table plays on @both", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1", { ...REAL_DICE, lag: 150 });
  await table.forceDice([1, 1, 1]);
  await button(await openSheet(player, "Ragnar"), /^Athlète/).click({ modifiers: ["Shift"] });
  await expect(resolver(player)).toBeVisible();
  await expect(await quick(gm, "Ragnar", /^Athlète/)).not.toContainText(ENTERED);
  await table.wait(60_000);
  await expect(player.locator("#notifications")).toBeEmpty();

  await enter(player, 1, 5, 3);
  for (const page of [gm, player]) await expect(lastCard(page)).toContainText(ENTERED);
  const message = () => table.snapshot().ChatMessage.at(-1);
  expect(JSON.parse(message().rolls[0]).total).toBe(9);
  await lastCard(player).getByRole("checkbox").first().check();
  await button(lastCard(player), /^Relancer avec Force/).click();
  await enter(player, 6);
  await expect(lastCard(gm)).toContainText("14");
  expect(table.rollers).toEqual(["gm", "gm", "gm"]);
});

test("a player enters a defence, and a GM with real dice is not asked for it again", async ({
  table,
}) => {
  const gm = await setTable(table, REAL_DICE);
  const player = await table.join("player1", REAL_DICE);
  await table.forceDice([]);
  await targetTokens(gm, "Ragnar");
  await button(await openTokenSheet(gm, "Garde 1"), /^Lance/).click({ modifiers: ["Shift"] });
  await enter(gm, 6, 6, 6);
  await button(lastCard(player), "Défendre").click();
  await enter(player, 6, 6, 6, 6);
  await expect(lastCard(gm)).toContainText("Aucun dégât");
  await expect(lastCard(gm)).toContainText(ENTERED);
  await expect(resolver(gm)).toHaveCount(0);
});

test("nobody is asked for a blind roll", async ({ table }) => {
  const gm = await setTable(table, REAL_DICE);
  const player = await table.join("player1", REAL_DICE);
  await button(await openSheet(player, "Ragnar"), /^Athlète/).click();
  await dialog(player).getByLabel("Visibilité du jet").selectOption("blind");
  await button(dialog(player), "Lancer").click();
  await expect(lastCard(gm)).toContainText("Athlète");
  await expect(lastCard(gm)).not.toContainText(ENTERED);
  for (const page of [gm, player]) await expect(resolver(page)).toHaveCount(0);
});

test.describe("in d100", () => {
  test.use({ world: "d100" });
  const { d, press } = d100;

  test("a player enters a test and its reroll", async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player1", REAL_DICE)];
    await table.forceDice([]);
    await d100.rollAtOnce(await openSheet(player, "Ismène"), "Perception");
    await enter(player, 82);
    await expect(d100.lastCard(gm)).toContainText(ENTERED);
    await expect(d100.lastCard(gm)).toContainText("82");
    await press(d100.lastCard(player), /^Relancer/);
    await enter(player, 1);
    await expect(d100.lastCard(gm)).toContainText("Critique");
  });

  test("a player enters a parry, while the GM rolls on", async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player1", REAL_DICE)];
    await d100.startFight(table, gm, "Corvin", "Ismène");
    await table.forceDice([d(100, 40), d(100, 55)]);
    await d100.attack(gm, "Corvin", "Épée large", "Ismène");
    const attack = cards(gm).nth((await cards(gm).count()) - 1);
    await press(d100.row(player, "Ismène").locator(".bm-owed"), /Parade\s:\sAspis/);
    await d100.rollAtOnce(await openSheet(gm, "Ismène"), "Perception");
    await expect(d100.lastCard(gm)).toContainText("Perception");
    await enter(player, 93);
    await expect(attack).toContainText(ENTERED);
    await expect(attack).toContainText("93");
  });

  test("nobody is asked for a blind roll", async ({ table }) => {
    const [gm, player] = [
      await table.join("gm", REAL_DICE),
      await table.join("player1", REAL_DICE),
    ];
    await player.locator("#roll-mode").selectOption("blindroll");
    await d100.rollAtOnce(await openSheet(player, "Ismène"), "Perception");
    await expect(d100.lastCard(gm)).toContainText("Perception");
    for (const page of [gm, player]) await expect(resolver(page)).toHaveCount(0);
  });
});
