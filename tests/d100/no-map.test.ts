import { d, endTurn, lastCard, press, row } from "../support/d100";
import { actorNames, addCopies, pick, targetButton } from "../support/no-map";
import { expect, openSheet, test, tracker } from "../support/table";

test.use({ world: "d100", scene: false });

const damageOf = (page, name) =>
  page.evaluate(
    (wanted) =>
      game.actors
        .find((actor) => actor.name === wanted)
        .system.locations.reduce((total, { damage }) => total + damage, 0),
    name,
  );

test("a whole d100 fight in a world with no scene @both", async ({ table }) => {
  const gm = await table.join("gm");
  const corvin = await table.join("player2");
  const cast = await actorNames(gm);
  await addCopies(gm, "Pillard", 2);
  await expect(tracker(gm).locator("[data-combatant-id]")).toHaveCount(4);
  const order = await gm.evaluate(() => game.combat.turns.map(({ name }) => name));
  await table.forceDice(order.map((name) => d(10, { Corvin: 10, "Pillard 2": 8 }[name] ?? 1)));
  await tracker(gm).locator('[data-do="start"]').click();

  await test.step("an attack with no target asks for one, and hurts that copy alone", async () => {
    await press(row(corvin, "Corvin"), "Épée large");
    await table.forceDice([d(100, 40), d(8, 2), d(20, 1), d(100, 10)]);
    await pick(corvin, "Pillard 2");
    await press(lastCard(gm), "Ne pas se défendre");
    await press(lastCard(corvin), "Saigner");
    await press(lastCard(gm), "Appliquer");
    await expect.poll(() => damageOf(gm, "Pillard 2")).toBeGreaterThan(0);
    expect([await damageOf(gm, "Pillard 1"), await damageOf(gm, "Pillard")]).toEqual([0, 0]);
    await endTurn(corvin, "Pillard 2");
  });

  await test.step("a row that is targeted comes before the foe at hand", async () => {
    await targetButton(gm, "Ismène").click();
    await table.forceDice([d(100, 90)]);
    await row(gm, "Pillard 2").locator("[data-act=attack]").first().click();
    await expect(lastCard(corvin).locator("header")).toContainText("Pillard 2 → Ismène");
    await press(lastCard(gm), "Ne pas se défendre");
    await expect(lastCard(gm)).toContainText("Appliqué");
  });

  await test.step("the end deletes the copies", async () => {
    await tracker(gm).locator('[data-do="endCombat"]').click();
    await expect.poll(() => actorNames(gm)).toEqual(cast);
  });

  await test.step("First Aid asks for its patient", async () => {
    await gm.evaluate(() => {
      const actor = game.actors.find(({ name }) => name === "Ismène");
      const locations = actor.toObject().system.locations;
      locations[0].damage = 2;
      return actor.update({ "system.locations": locations }).then(() => null);
    });
    await table.forceDice([d(100, 10), d(3, 3)]);
    await press(await openSheet(corvin, "Corvin"), "Soigner");
    const form = corvin.locator(".bm-prompt");
    await form.locator("[name=target]").selectOption({ label: "Ismène" });
    await form.locator("[type=submit]").click();
    await expect(lastCard(gm).locator("header")).toContainText("Corvin → Ismène");
    await expect.poll(() => damageOf(gm, "Ismène")).toBe(0);
  });
});
