import {
  attack,
  d,
  endTurn,
  expectTold,
  lastCard,
  press,
  read,
  row,
  startFight,
} from "../support/d100";
import { expect, targetTokens, test } from "../support/table";

test.use({ world: "d100" });

test("a grade that takes a critical away asks for the manoeuvres again, and one that does not keeps them", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await startFight(table, gm, "Ismène", "Pillard 1");
  await table.forceDice([d(100, 7), d(2, 1), d(20, 10), d(100, 90), d(3, 1)]);
  await attack(gm, "Ismène", "Lance courte", "Pillard 1");
  const card = lastCard(gm);
  await press(card, "Ne pas se défendre");
  await press(card, "Maximiser les dégâts");
  await expect(card).toContainText("2 sur 2");
  await press(card, "Renoncer");
  await expect(card).toContainText("Dégâts : 10");
  await card.getByText("Ajuster").click();
  await card.getByLabel("Attaque").selectOption("easy");
  await expect(card).toContainText("· Facile");
  await expect(card).toContainText("Maximiser");
  await card.getByLabel("Attaque").selectOption("hard");
  await expect(card).toContainText("1 sur 1");
  await expect(card).not.toContainText("Maximiser");
  await press(card, "Annuler l’ajustement");
  await expect(card).toContainText("Dégâts : 10");
});

test("a player cannot dismiss a lodged weapon, but it is free once the foe's token is deleted", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await startFight(table, gm, "Ismène", "Pillard 1");
  await table.forceDice([d(100, 30), d(8, 1), d(8, 1), d(2, 1), d(20, 10)]);
  await attack(player, "Ismène", "Lance courte", "Pillard 1");
  await press(lastCard(gm), "Ne pas se défendre");
  await press(lastCard(player), "Empaler");
  await press(lastCard(gm), "Appliquer");
  const ismene = row(player, "Ismène");
  await expect(ismene).toContainText("Arme plantée");
  await expect(ismene.getByRole("button", { name: /Mettre fin/ })).toHaveCount(0);
  await read(gm, "Pillard 1", "actor.token.delete().then(() => null)");
  await expect(ismene).not.toContainText("Arme plantée");
  await endTurn(player, "Ismène");
  await expect(ismene.getByRole("button", { name: "Lance courte" })).toBeVisible();
});

test("a fighter closes in on a foe whom they have not fought yet", async ({ table }) => {
  const gm = await table.join("gm");
  await startFight(table, gm, "Corvin", "Centaure");
  await targetTokens(gm, "Centaure");
  await press(row(gm, "Corvin"), "Approcher");
  await press(lastCard(gm), "Laisser faire");
  await expect(row(gm, "Corvin")).toContainText("Au corps à corps avec Centaure");
});

test("a macro that gives something else than a UUID is told so", async ({ table }) => {
  const player = await table.join("player1", { lang: "en" });
  expect(await player.evaluate("game.system.api.d100.attack({ actor: 5 })")).toBeNull();
  await expectTold(player, "Nothing has changed");
});
