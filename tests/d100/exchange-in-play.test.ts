import {
  arrange,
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
} from "../support/d100";
import {
  expect,
  openSheet,
  openTokenSheet,
  targetTokens,
  test,
  toggleStatus,
  tracker,
} from "../support/table";

test.use({ world: "d100" });

test("the picker says why a manoeuvre is unavailable, refuses it, and lets the GM alone overrule", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await startFight(table, gm, "Ismène", "Pillard 1");
  await table.forceDice([d(100, 30), d(8, 2), d(2, 1), d(20, 10), d(100, 90)]);
  await attack(player, "Ismène", "Lance courte", "Pillard 1");
  await press(lastCard(gm), "Ne pas se défendre");
  await expect(lastCard(player).getByRole("button", { name: "Saigner" })).toHaveCount(0);

  await press(lastCard(player), "Les 33 manœuvres");
  const picker = player.locator(".bm-picker");
  await expect(picker.locator("[data-manoeuvre]")).toHaveCount(33);
  await expect(picker.locator('[data-manoeuvre="bleed"]')).toContainText(
    "Il faut une arme tranchante",
  );
  await expect(picker.getByLabel("Passer outre")).toHaveCount(0);
  await press(picker, "Saigner");
  await expectTold(player, "Il faut une arme tranchante");

  await press(lastCard(gm), "Les 33 manœuvres");
  await press(gm.locator(".bm-picker"), "Saigner");
  await expectTold(gm, "Le MJ peut cocher");
  await gm.locator(".bm-picker").getByLabel("Passer outre").check();
  await press(gm.locator(".bm-picker"), "Saigner");
  await expect(picker).toHaveCount(0);
  await press(lastCard(gm), "Appliquer");
  await expect.poll(() => statuses(gm, "Pillard 1")).toEqual(["bleeding"]);
});

test("an action with no points left is refused, unless the GM overrules", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await arrange(gm, "Ismène", { "system.actionPoints": 1 });
  await startFight(table, gm, "Ismène", "Pillard 1");
  await press(row(player, "Ismène"), "Dépenser une action");
  await targetTokens(player, "Pillard 1");
  await expect(row(player, "Ismène").getByRole("button", { name: "Lance courte" })).toHaveCount(0);
  await rollAtOnce(await openSheet(player, "Ismène"), "Lance courte");
  await expectTold(player, "Plus aucun point d’action");

  await table.forceDice([d(100, 50)]);
  await targetTokens(gm, "Pillard 1");
  await press(await openSheet(gm, "Ismène"), "Lance courte");
  const prompt = gm.locator(".bm-prompt");
  await prompt.getByRole("radio", { name: /^Difficile/ }).check();
  await prompt.getByLabel("Passer outre").check();
  await press(prompt, "Lancer");
  await expect(lastCard(player)).toContainText("47 · Difficile");
});

test("one of two unlinked tokens is hurt, once, out of the player's sight, and every step undoes @both", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await startFight(table, gm, "Ismène", "Pillard 1");
  await table.forceDice([d(100, 30), d(100, 80), d(8, 1), d(2, 1), d(20, 10)]);
  await attack(player, "Ismène", "Lance courte", "Pillard 1");
  await press(lastCard(gm), /Rondache 60/);
  await press(lastCard(player), "Presser l’avantage");
  await expect(lastCard(gm)).toContainText("Poitrine");

  await table.forceDice([d(100, 90), d(3, 2)]);
  await lastCard(gm).getByText("Ajuster").click();
  await lastCard(gm).getByLabel("Localisation").selectOption("rightArm");
  await expect(lastCard(gm)).toContainText("Bras droit : −2 PV");
  await lastCard(gm).getByLabel("Dégâts").fill("beaucoup");
  await gm.keyboard.press("Enter");
  await expectTold(gm, "n’est pas un nombre entier");
  await lastCard(gm).getByLabel("Dégâts").fill("5");
  await gm.keyboard.press("Enter");
  await expect(lastCard(gm)).toContainText("reste 0 sur 4");
  await expect(lastCard(player)).toContainText("blessure sérieuse");
  await expect(lastCard(player)).not.toContainText(/reste|\d PA|Razzia 60|Endurance 50|Ajuster/);
  await expect(lastCard(player).getByRole("button", { name: "Appliquer" })).toHaveCount(0);

  await lastCard(gm).getByRole("button", { name: "Appliquer" }).dblclick();
  await expect
    .poll(() => statuses(player, "Pillard 1"))
    .toEqual(["dropped", "noAttack", "useless"]);
  expect([
    await damageTo(gm, "Pillard 1", "rightArm"),
    await damageTo(gm, "Pillard 2", "rightArm"),
  ]).toEqual([4, 0]);

  for (const step of [
    "les effets",
    "l’ajustement",
    "l’ajustement",
    "la dernière réponse",
    "la dernière réponse",
    "",
  ]) {
    const undo = lastCard(gm).getByRole("button", { name: `Annuler ${step}`.trim(), exact: true });
    const id = await undo.getAttribute("data-step");
    await undo.click();
    await expect(gm.locator(`[data-step="${id}"]`)).toHaveCount(0);
  }
  await expect(pointsLeft(gm, "Ismène")).toHaveCount(3);
  await expect(pointsLeft(gm, "Pillard 1")).toHaveCount(2);
  expect(await statuses(gm, "Pillard 1")).toEqual([]);
  expect(await damageTo(gm, "Pillard 1", "rightArm")).toBe(0);
  expect(await read(gm, "Pillard 1", "actor.items.getName('Hache de bataille').system.hand")).toBe(
    "right",
  );
});

test("a taken weapon changes sheets, and undo gives it back", async ({ table }) => {
  const gm = await table.join("gm");
  const holders = async (): Promise<unknown[]> =>
    Promise.all(
      ["Corvin", "Pillard 1"].map((name) =>
        read(gm, name, "actor.items.getName('Rondache')?.system.hand"),
      ),
    );
  await read(gm, "Pillard 1", "actor.items.getName('Hache de bataille').delete().then(() => null)");
  await startFight(table, gm, "Corvin", "Pillard 1");
  await table.forceDice([d(100, 30), d(3, 1), d(20, 10), d(100, 90)]);
  await attack(gm, "Corvin", "Mains nues", "Pillard 1");
  await press(lastCard(gm), "Ne pas se défendre");
  await press(lastCard(gm), "Prendre arme");
  await press(lastCard(gm), "Appliquer");
  await expect.poll(holders).toEqual(["left", undefined]);
  await press(lastCard(gm), "Annuler les effets");
  await expect.poll(holders).toEqual([undefined, "left"]);
});

test("sundered armour stays sundered, on the item and the token, until it is mended", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await startFight(table, gm, "Centaure", "Ismène");
  await table.forceDice([d(100, 30), d(6, 2), d(6, 2), d(8, 1), d(20, 10)]);
  await attack(gm, "Centaure", "Grande massue", "Ismène");
  await press(lastCard(gm), "Ne pas se défendre");
  await press(lastCard(gm), "Fracasser");
  await press(lastCard(gm), "Appliquer");
  await expect.poll(() => statuses(gm, "Ismène")).toEqual(["sundered"]);
  const sheet = await openSheet(gm, "Ismène");
  await expect(sheet.locator('[data-location="chest"] [data-stat="armour"]')).toHaveText("1");
  await press(sheet, /Ouvrir.*Linothorax/);
  await gm.locator('[name="system.lost.chest"]').fill("0");
  await gm.keyboard.press("Tab");
  await expect.poll(() => statuses(gm, "Ismène")).toEqual([]);
});

test("an attack ban lasts for its victim's next turn, and going back does not count it twice", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await startFight(table, gm, "Pillard 1", "Pillard 2");
  await table.forceDice([d(100, 99), d(100, 30)]);
  await attack(gm, "Pillard 1", "Hache de bataille", "Pillard 2");
  await press(lastCard(gm), /Rondache/);
  await press(lastCard(gm), "Exposer l’adversaire");
  await expect(lastCard(gm)).toContainText("2 sur 2");
  await press(lastCard(gm), "Exposer l’adversaire");
  await press(lastCard(gm), "Appliquer");
  await endTurn(gm, "Pillard 2");
  await expect(row(gm, "Pillard 1")).toContainText("Ne peut pas attaquer 2 tours");
  await endTurn(gm, "Pillard 1");
  await expect(row(gm, "Pillard 1").getByRole("button", { name: "Hache de bataille" })).toHaveCount(
    0,
  );
  await press(row(gm, "Pillard 1"), "Dépenser une action");
  await endTurn(gm, "Pillard 2");
  await tracker(gm).locator('[data-do="previousTurn"]').click();
  await expect(row(gm, "Pillard 1")).toHaveAttribute("aria-current", "true");
  await endTurn(gm, "Pillard 2");
  await expect(row(gm, "Pillard 1")).toContainText("Ne peut pas attaquer 1 tour");
  await endTurn(gm, "Pillard 1");
  await endTurn(gm, "Pillard 2");
  await expect.poll(() => statuses(gm, "Pillard 1")).toEqual([]);
});

test("a surprised fighter loses initiative, cannot defend, and an untreated major wound kills it in time", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await toggleStatus(gm, "Pillard 1", "surprised");
  await expect.poll(() => statuses(gm, "Pillard 1")).toEqual(["surprised"]);
  await startFight(table, gm, "Corvin", "Pillard 1");
  await expect(row(gm, "Pillard 1").locator(".bm-initiative")).toHaveText("1");
  await arrange(gm, "Corvin", { "system.characteristics.str": 20 });
  await table.forceDice([d(100, 30), d(8, 8), d(4, 3)]);
  await attack(gm, "Corvin", "Épée large", "Pillard 1");
  await expect(lastCard(gm).getByRole("button", { name: /Rondache/ })).toContainText("surprise");
  await press(lastCard(gm), "Ne pas se défendre");
  await press(lastCard(gm), "Tuer silencieusement");
  await expect(lastCard(gm)).toContainText("2 sur 2");
  await lastCard(gm).getByText("Cibler").click();
  await press(lastCard(gm), "Jambe droite");
  await press(lastCard(gm), "Appliquer");
  await expect(row(gm, "Pillard 1")).toContainText("Agonie (Jambe droite) 10 minutes");
  await gm.evaluate("game.time.advance(590)");
  await expect(row(gm, "Pillard 1")).toContainText("2 rounds");
  await tracker(gm).locator('[data-do="nextRound"]').click();
  await expect(row(gm, "Pillard 1")).toContainText("1 round");
  await gm.evaluate("game.time.advance(5)");
  await expect.poll(() => statuses(gm, "Pillard 1")).toEqual(["dead"]);
});

test("a bow is readied, shot and reloaded, one action a turn", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player2");
  await startFight(table, gm, "Corvin", "Centaure");
  const corvin = row(player, "Corvin");
  const shot = corvin.getByRole("button", { name: "Arc", exact: true });
  const sheet = await openSheet(player, "Corvin");
  await press(corvin, /Prendre.:.Arc/);
  await expect(corvin.getByRole("button", { name: "Mains nues" })).toHaveCount(0);
  await targetTokens(player, "Centaure");
  await rollAtOnce(sheet, "Arc");
  await expectTold(player, "Une seule action par tour");
  await endTurn(gm, "Centaure");
  await endTurn(gm, "Corvin");
  await table.forceDice([d(100, 90)]);
  await shot.click();
  await expect.poll(() => statuses(gm, "Corvin")).toEqual(["reloading"]);
  await press(lastCard(gm), "Ne pas se défendre");
  await expect(lastCard(gm)).toContainText("Arc à recharger (1)");
  await endTurn(gm, "Centaure");
  await endTurn(gm, "Corvin");
  await expect(corvin.getByRole("button", { name: "Mains nues" })).toBeVisible();
  await expect(shot).toHaveCount(0);
  await rollAtOnce(sheet, "Arc");
  await expectTold(player, "Il faut d’abord recharger");
  await press(corvin, "Recharger");
  await expect.poll(() => statuses(gm, "Corvin")).toEqual([]);
  await expect(pointsLeft(gm, "Corvin")).toHaveCount(0);
});

test("cards and the tracker still draw once a fighter is deleted", async ({ table }) => {
  const gm = await table.join("gm");
  await startFight(table, gm, "Ismène", "Corvin");
  await table.forceDice([d(100, 90)]);
  await attack(gm, "Ismène", "Lance courte", "Corvin");
  await press(lastCard(gm), "Ne pas se défendre");
  await expect(row(gm, "Ismène")).toContainText("Face à Corvin");
  await endTurn(gm, "Corvin");
  await endTurn(gm, "Ismène");
  await table.forceDice([d(100, 30)]);
  await targetTokens(gm);
  await press(row(gm, "Ismène"), "Lance courte");
  await expect(lastCard(gm)).toContainText("Corvin peut se défendre");
  await gm.evaluate("game.actors.getName('Corvin').delete().then(() => null)");
  await table.reload(gm);
  await expect(lastCard(gm)).toContainText("a été supprimé");
  await expect(row(gm, "Ismène")).toContainText("Protéger");
  await expect(row(gm, "Ismène").getByRole("button", { name: /Mettre fin/ })).toHaveCount(0);
  await expect(row(gm, "Ismène")).not.toContainText("Face à Corvin");
  await expect(await openTokenSheet(gm, "Ismène")).toContainText("Phalange");
});

test("a private attack is hidden from its target, until the GM reveals it", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await startFight(table, gm, "Pillard 1", "Ismène");
  await gm.locator("#roll-mode").selectOption("gmroll");
  await table.forceDice([d(100, 42)]);
  await attack(gm, "Pillard 1", "Hache de bataille", "Ismène");
  await expect(pointsLeft(gm, "Pillard 1")).toHaveCount(1);
  await expect(player.locator("#chat")).not.toContainText(/Réussite|Parade/);
  await press(lastCard(gm), "Révéler");
  await expect(lastCard(player).getByRole("button", { name: /Aspis 70/ })).toBeVisible();
});
