import {
  attack,
  d,
  damageTo,
  endTurn,
  lastCard,
  pointsLeft,
  press,
  read,
  rollAtOnce,
  row,
  startFight,
  statuses,
} from "../support/d100";
import { expect, openSheet, test, tracker } from "../support/table";

test.use({ world: "d100" });

test("two players fight a duel: a parry, a resisted trip, an impalement and its removal, bleeding @both", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const ismene = await table.join("player1");
  const corvin = await table.join("player2");
  await startFight(table, gm, "Corvin", "Ismène");

  await test.step("a manoeuvre that is resisted changes nothing", async () => {
    await table.forceDice([d(100, 40), d(100, 90), d(8, 2), d(20, 10), d(100, 50)]);
    await attack(corvin, "Corvin", "Épée large", "Ismène");
    await expect(lastCard(corvin)).toContainText("On attend Ismène");
    await press(lastCard(ismene), /Parade\s:\sAspis/);
    await press(lastCard(corvin), "Faire trébucher");
    await press(lastCard(ismene), /Force brute 55/);
    await expect(lastCard(corvin)).toContainText("Ismène résiste");
    await expect(lastCard(corvin)).toContainText("Appliqué");
    await expect(pointsLeft(gm, "Ismène")).toHaveCount(2);
    expect(await statuses(gm, "Ismène")).toEqual([]);
    await endTurn(corvin, "Ismène");
  });

  await test.step("an impaled spear stays in, and weighs on every roll of its victim", async () => {
    await table.forceDice([d(100, 30), d(100, 80), d(8, 3), d(8, 4), d(2, 1), d(20, 11)]);
    await attack(ismene, "Ismène", "Lance courte", "Corvin");
    await press(lastCard(corvin), /Parade\s:\sÉpée large/);
    await press(lastCard(ismene), "Empaler");
    await expect(lastCard(ismene)).toContainText("À appliquer par la cible");
    await press(lastCard(corvin), "Appliquer");
    await expect.poll(() => statuses(ismene, "Corvin")).toEqual(["impaled"]);
    expect(await damageTo(gm, "Corvin", "chest")).toBe(4);
    await press(row(ismene, "Ismène"), "Retirer l’arme");
    await expect(ismene.getByText("Pas avant son prochain tour")).toBeVisible();
    await endTurn(ismene, "Corvin");
  });

  await test.step("a cut bleeds", async () => {
    await table.forceDice([d(100, 20), d(8, 2), d(20, 1), d(100, 95)]);
    await attack(corvin, "Corvin", "Épée large", "Ismène");
    await expect(lastCard(corvin)).toContainText("33 · Redoutable");
    await expect(lastCard(ismene).getByRole("button", { name: /Lance courte/ })).toContainText(
      "plantée",
    );
    await press(lastCard(ismene), "Ne pas se défendre");
    await press(lastCard(corvin), "Saigner");
    await press(lastCard(ismene), /Endurance 60/);
    await press(lastCard(ismene), "Appliquer");
    await expect(row(corvin, "Ismène")).toContainText("Saigne");
    await endTurn(corvin, "Ismène");
  });

  await test.step("pulling the spear out deals half a roll, past armour", async () => {
    await table.forceDice([d(100, 30), d(100, 70), d(8, 2)]);
    await press(row(ismene, "Ismène"), "Retirer l’arme");
    await press(lastCard(corvin), /Résister/);
    await press(lastCard(corvin), "Appliquer");
    await expect.poll(() => statuses(gm, "Corvin")).toEqual([]);
    expect(await damageTo(gm, "Corvin", "chest")).toBe(6);
    await expect(row(ismene, "Ismène")).not.toContainText("Arme plantée");
  });

  await test.step("each new round costs the bleeder a level of fatigue", async () => {
    await endTurn(ismene, "Corvin");
    await expect(row(ismene, "Ismène")).toContainText("Essoufflement");
    await table.forceDice([d(100, 40), d(100, 35), d(8, 8), d(20, 1)]);
    await attack(corvin, "Corvin", "Épée large", "Ismène");
    await press(lastCard(ismene), /Parade\s:\sAspis 47/);
    await expect(lastCard(corvin)).toContainText("La parade en arrête 8");
    await tracker(gm).locator('[data-do="nextRound"]').click();
    await expect(row(ismene, "Ismène")).toContainText("Lassitude");
  });

  await test.step("First Aid stops it, and does not go to the foe who is still targeted", async () => {
    await table.forceDice([d(100, 25), d(3, 3)]);
    await rollAtOnce(await openSheet(ismene, "Ismène"), "Soigner");
    await expect.poll(() => statuses(gm, "Ismène")).toEqual(["bandaged", "fatigued"]);
    await tracker(gm).locator('[data-do="nextRound"]').click();
    await expect(tracker(gm).locator(".bm-tracker-head")).toContainText("Round 4");
    expect(await read(gm, "Ismène", "actor.system.fatigue")).toBe(2);
    expect(await damageTo(gm, "Ismène", "rightLeg")).toBe(0);
    expect(await table.diceLeft()).toBe(0);
  });
});
