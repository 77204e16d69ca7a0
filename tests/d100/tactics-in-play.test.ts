import {
  attack,
  d,
  damageTo,
  endTurn,
  expectTold,
  lastCard,
  pointsLeft,
  press,
  read,
  rollAtOnce,
  row,
  startFight,
  statuses,
  type,
} from "../support/d100";
import { expect, openSheet, targetTokens, test } from "../support/table";

test.use({ world: "d100" });

test("a player wards, braces, reads the odds, and spends luck on a defence", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const ismene = row(player, "Ismène");
  const prompt = player.locator(".bm-prompt");
  await startFight(table, gm, "Ismène", "Pillard 1");

  await press(ismene, "Protéger…");
  for (const name of ["Jambe gauche", "Abdomen", "Poitrine", "Bras gauche", "Tête"])
    await prompt.getByRole("checkbox", { name }).check();
  await press(prompt, "Protéger");
  await expectTold(player, "pas plus de 4");
  await prompt.getByRole("checkbox", { name: "Tête" }).uncheck();
  await press(prompt, "Protéger");
  await expect(ismene).toContainText(
    /Aspis protège.: Jambe gauche, Abdomen, Poitrine, Bras gauche/,
  );
  await press(ismene, "Se camper");
  await expect(ismene).toContainText("Ferme sur ses appuis");
  for (const left of [1, 0]) {
    await ismene.getByRole("button", { name: "Dépenser une action" }).first().click();
    await expect(pointsLeft(player, "Ismène")).toHaveCount(left);
  }
  await endTurn(gm, "Pillard 1");

  await table.forceDice([d(100, 30), d(100, 85), d(6, 6), d(2, 2), d(20, 10)]);
  await targetTokens(gm, "Ismène");
  await press(row(gm, "Pillard 1"), "Charge");
  const card = lastCard(player);
  await expect(lastCard(gm)).toContainText("40 · Difficile");
  await press(card, "Gagner un point d’action");
  const parry = card.getByRole("button", { name: /Lance courte 70/ });
  await expect(parry).toContainText(/Coup subi 100.%.*gagne 7.% · cède 30.%/);
  await expect(card.getByRole("button", { name: /Aspis 70/ })).toContainText(/Coup subi 30.%/);
  await parry.click();
  await press(lastCard(gm), "Renoncer");
  await expect(card).toContainText("« Aspis » couvre l’endroit et en arrête 9");
  await expect(card.locator(".bm-luck")).toHaveCount(0);
  expect(await read(gm, "Ismène", "actor.system.luckSpent")).toBe(1);

  await endTurn(gm, "Pillard 1");
  await press(ismene, "Gagner un point d’action");
  await expect(pointsLeft(gm, "Ismène")).toHaveCount(1);
  await endTurn(gm, "Ismène");
  await expect(ismene).not.toContainText("Ferme sur ses appuis");
  await expect(pointsLeft(player, "Ismène")).toHaveCount(1);
});

test("luck takes back a failed test and a major wound, and can be undone", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const sheet = await openSheet(player, "Ismène");
  const luck = sheet.locator('[data-stat="luck"]');
  await table.forceDice([d(100, 82)]);
  await press(sheet, "Perception");
  await player.locator(".bm-prompt").getByRole("radio", { name: "Facile 33" }).check();
  await press(player.locator(".bm-prompt"), "Lancer");
  await press(lastCard(player), /Inverser.: 82 → 28/);
  await expect(lastCard(gm)).toContainText("Réussite");
  await expect(luck).toContainText("1");
  await press(lastCard(gm), "Annuler le point de chance");
  await expect(luck).toContainText("2");
  await table.forceDice([d(100, 3)]);
  await press(lastCard(player), /^Relancer/);
  await expect(lastCard(gm)).toContainText("Critique");

  await startFight(table, gm, "Centaure", "Ismène");
  await table.forceDice([d(100, 30), d(6, 6), d(6, 6), d(8, 1), d(20, 13), d(100, 10), d(3, 1)]);
  await attack(gm, "Centaure", "Grande massue", "Ismène");
  await press(lastCard(player), "Ne pas se défendre");
  await press(lastCard(gm), "Renoncer");
  await expect(lastCard(player)).toContainText("blessure grave");
  await press(lastCard(player), "Ramener à une blessure sérieuse");
  // The click that spends the point also rolls the Endurance test that follows.
  await expect(lastCard(player)).toContainText(/Blessure sérieuse.*Endurance 60/s);
  await expect(lastCard(player)).toContainText("Réussite, mais perd");
  await press(lastCard(player), "Appliquer");
  await expect.poll(() => damageTo(gm, "Ismène", "rightArm")).toBe(9);
  await expect(luck).toContainText("0");
});

test("a shot is measured between tokens, and its target is not the one who gets treated", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player2");
  const sheet = await openSheet(player, "Corvin");
  await sheet.locator(".bm-toggle").click();
  await sheet.getByLabel(/Main qui tient.*Arc/).selectOption("left");
  await expectTold(player, "Les mains sont déjà prises");
  await sheet.locator(".bm-toggle").click();
  await press(sheet.locator("li", { hasText: "Arc" }), "Prendre en main");
  await type(sheet.getByRole("group", { name: "Tête" }).getByLabel("Points de vie"), "4");

  const standAt = (metres: number) =>
    gm.evaluate((metres) => {
      const [corvin, raider] = ["Corvin", "Pillard 1"].map((name) =>
        canvas.scene.tokens.getName(name),
      );
      const { size } = canvas.scene.grid;
      return raider
        .update({ x: corvin.x + 4 * size, y: corvin.y })
        .then(() => canvas.scene.update({ "grid.distance": metres / 4 }))
        .then(() => null);
    }, metres);
  await targetTokens(player, "Pillard 1");
  await standAt(240);
  await rollAtOnce(sheet, "Arc");
  await expectTold(player, "au-delà de la portée longue");
  await standAt(120);
  await table.forceDice([d(100, 30), d(8, 5), d(20, 10), d(100, 20), d(3, 3)]);
  await rollAtOnce(sheet, "Arc");
  await expect(lastCard(player)).toContainText("Portée longue (120 m)");
  await press(lastCard(gm), "Ne pas se défendre");
  await press(lastCard(player), "Renoncer");
  await expect(lastCard(player)).toContainText(/Dégâts.: 3/);
  await press(lastCard(gm), "Appliquer");
  await expect.poll(() => damageTo(gm, "Pillard 1", "chest")).toBe(2);

  await rollAtOnce(sheet, "Soigner");
  await expect.poll(() => damageTo(gm, "Corvin", "head")).toBe(0);
  expect(await damageTo(gm, "Pillard 1", "chest")).toBe(2);

  await gm.evaluate("canvas.scene.update({ 'grid.units': 'cases' }).then(() => null)");
  await press(sheet, "Recharger");
  await expect.poll(() => statuses(gm, "Corvin")).toEqual([]);
  await table.forceDice([d(100, 30)]);
  await press(sheet, "Arc");
  await player.locator(".bm-prompt").getByLabel("Portée").selectOption("close");
  await press(player.locator(".bm-prompt"), "Lancer");
  await expect(lastCard(player).getByLabel("Portée")).toHaveValue("close");
});
