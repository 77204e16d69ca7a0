import { diceSoNice } from "../../support/dice-so-nice";
import {
  button,
  cards,
  dialog,
  expectData,
  HIT,
  lastCard,
  quick,
  row,
  setTable,
  startConflict,
  step,
} from "../../support/metal";
import { expect, openSheet, targetTokens, test } from "../../support/table";

const shownOn = (page) => page.evaluate(() => shown.map(({ formula }) => formula));

/** An attack of three dice hits, and Ragnar fails to defend. */
const HIT_AND_DEFENCE = [6, 6, 6, 1, 1, 1, 1];

test("Dice So Nice gets red blood dice, and later dice only on the tabs that may see them", async ({
  table,
}) => {
  const gm = await setTable(table, { module: diceSoNice(100) });
  const player = await table.join("player1", { module: diceSoNice(100) });
  await gm.evaluate(() => {
    Hooks.callAll("diceSoNiceReady", { addColorset: (colours) => (window.colours = colours) });
  });
  await button(await openSheet(gm, "Ragnar"), /^Athlète/).click();
  await dialog(gm).getByLabel("Dés de sang").fill("1");
  await dialog(gm).getByLabel("Visibilité du jet").selectOption("blind");
  await button(dialog(gm), "Lancer").click();
  await lastCard(gm).getByRole("checkbox").first().check();
  await step(lastCard(gm), /^Relancer avec Force/);

  const messageId = table.snapshot().ChatMessage.at(-1)._id;
  await expect
    .poll(() => gm.evaluate(() => shown))
    .toEqual([
      { formula: "1d6[bloodlust-blood] + 2d6", messageId },
      { formula: "1d6[bloodlust-blood]", messageId },
    ]);
  expect(await shownOn(player)).toEqual([]);
  expect(await gm.evaluate(() => window.colours)).toMatchObject({
    name: "bloodlust-blood",
    background: "#9b1c20",
  });
});

test("a row offers a defence once the attack's dice have landed, and its result waits for its own", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1", { module: diceSoNice(3000) });
  await startConflict(gm, ["Ragnar", "Ysolde"]);
  await table.forceDice(HIT_AND_DEFENCE);
  const attack = await quick(gm, "Ysolde", "Épée", "Ragnar");
  const owed = row(player, "Ragnar").locator(".bm-owed");
  await table.wait(2500);
  await expect(owed).toHaveCount(0);
  await table.wait(600);
  expect(await owed.count()).toBe(1);

  await button(owed, "Défendre").click();
  await expect(button(attack, "Appliquer")).toBeVisible();
  await table.wait(2500);
  await expect(lastCard(player)).not.toContainText("dégâts");
  await table.wait(600);
  expect(await lastCard(player).textContent()).toContain("dégâts");
});

test("dice that never land hold up no command, and the card for six seconds", async ({ table }) => {
  const gm = await setTable(table, { module: diceSoNice(1e9) });
  const player = await table.join("player1");
  await table.forceDice([...HIT_AND_DEFENCE]);
  await gm.evaluate(() =>
    Hooks.on("createChatMessage", (message) => void delete message._dice3danimating),
  );
  await quick(gm, "Garde 1", /^Lance/, "Ragnar");
  await step(lastCard(player), "Défendre");
  await expect(lastCard(gm)).not.toContainText("dégâts");
  await step(lastCard(player), "Appliquer");
  await expect(lastCard(gm)).not.toContainText("dégâts");
  await table.wait(6000);
  expect(await lastCard(gm).textContent()).toContain("dégâts");
});

test("a player's attack shows its dice once, then those of the figurant's defence", async ({
  table,
}) => {
  const gm = await setTable(table, { module: diceSoNice(1000), lag: 150 });
  const player = await table.join("player1", { module: diceSoNice(1000), lag: 150 });
  await table.forceDice(HIT);
  await targetTokens(player, "Garde 1");
  await button(await openSheet(player, "Ragnar"), "Hache").click({ modifiers: ["Shift"] });
  await step(lastCard(gm), "Appliquer");
  await expectData(gm, "Garde 1", { ticked: 10 });
  await expect(cards(player)).toHaveCount(1);
  const dice = await shownOn(gm);
  expect(dice).toHaveLength(2);
  expect((await shownOn(player))[0]).toBe(dice[0]);
});

test("with no Dice So Nice, later dice are heard once on each tab", async ({ table }) => {
  const module = `globalThis.sounds = []; foundry.audio.AudioHelper.play = ({ src }) => sounds.push(src);`;
  const gm = await setTable(table, { module });
  const player = await table.join("player1", { module });
  await table.forceDice(HIT_AND_DEFENCE);
  await quick(gm, "Garde 1", /^Lance/, "Ragnar");
  await step(lastCard(player), "Défendre");
  await step(lastCard(gm), "Appliquer");
  for (const page of [gm, player])
    expect(await page.evaluate(() => sounds)).toEqual(["sounds/dice.wav"]);
});
