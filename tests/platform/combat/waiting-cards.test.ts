/** A card that waits for a defence follows the defender's actions. */
import * as d100 from "../../support/d100";
import { button, change, quick, setTable, startConflict, step, tracker } from "../../support/metal";
import { expect, test } from "../../support/table";

test("a defence against an arrow loses a die to an earlier one, until the next passe", async ({
  table,
}) => {
  const gm = await setTable(table);
  await change(gm, "Ragnar", { "system.skills.marksman": 5 });
  await startConflict(gm, ["Ragnar", "Ysolde"]);
  const first = await quick(gm, "Ragnar", "Arc", "Ysolde");
  const second = await quick(gm, "Ragnar", "Arc", "Ysolde");
  const diceOffered = async () =>
    Number(/\d+/.exec(await button(second, /^Défendre · /).innerText())[0]);
  const dice = await diceOffered();
  await step(first, /^Défendre · /);
  await expect.poll(diceOffered).toBe(dice - 1);
  await button(tracker(gm), "Passe suivante").click();
  await expect.poll(diceOffered).toBe(dice);
});

test.describe("in d100", () => {
  test.use({ world: "d100" });

  test("a parry is barred once the last action point is spent, and offered when it is given back", async ({
    table,
  }) => {
    const gm = await table.join("gm");
    await d100.startFight(table, gm, "Ismène", "Pillard 1");
    await table.forceDice([d100.d(100, 30)]);
    await d100.attack(gm, "Ismène", "Lance courte", "Pillard 1");
    const card = d100.lastCard(gm);
    const row = d100.row(gm, "Pillard 1");
    await expect(card).toContainText("Parade");
    while (await d100.pointsLeft(gm, "Pillard 1").count()) {
      await row.locator("[data-do=spendPip]").first().click();
      await table.settle();
    }
    await expect(card).toContainText("Plus aucun point d’action");
    await row.locator("[data-do=regainPip]").first().click();
    await expect(card).not.toContainText("Plus aucun point d’action");
  });
});
