import { button, expectData, lastCard, setTable, step } from "../../support/metal";
import { expect, test } from "../../support/table";

test("a pool that the GM gives one side is rolled by its own player, at no cost to the actor", async ({
  table,
}) => {
  const gm = await setTable(table, { scene: false });
  const bearer = await table.join("player2");
  const voice = await table.join("player1");
  await gm.evaluate(() => {
    const actor = game.actors.find(({ name }) => name === "Ysolde").uuid;
    const pool = { name: "Braise", dice: 2, user: "player1000000000" };
    return game.system.api.metal.oppose({ first: { actor }, second: { actor, pool } });
  });
  await expect(button(lastCard(bearer), "Lancer")).toHaveCount(1);
  await table.forceDice([2, 3]);
  await step(lastCard(voice), "Lancer");
  await expect(lastCard(voice).locator("[data-do='metal.facilities']")).toBeVisible();
  await expect(lastCard(bearer)).toContainText("Échec");
  await expect(lastCard(bearer).locator("[data-pick], [data-do='metal.facilities']")).toHaveCount(
    0,
  );
  await lastCard(bearer).locator("[data-do='metal.decline']").click();
  await expect(lastCard(gm).locator("[data-stat=verdict]")).toHaveText("Égalité");
  await lastCard(voice).locator("[data-do='metal.facilities']").click();
  await expect(lastCard(gm).locator("[data-stat=verdict]")).toHaveText("Braise l’emporte");
  await expectData(gm, "Ysolde", { effort: 10 });
});
