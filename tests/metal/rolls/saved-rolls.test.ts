import { quick, setTable } from "../../support/metal";
import { expect, test } from "../../support/table";

test("a Métal test and an exal test give their outcome after a reload", async ({ table }) => {
  const gm = await setTable(table);
  await table.forceDice([2, 4, 5, 1, 3, 3, 4, 5]);
  await quick(gm, "Ragnar", /^Athlète/);
  await gm.evaluate(async () => {
    await game.scenes.active.update({ "flags.bloodlust-metal.exal": { dice: 6 } });
    await game.system.api.metal.endPasse();
  });
  await table.reload(gm);
  const rolls = await gm.evaluate(() =>
    game.messages.map(({ rolls: [roll] }) => [roll.constructor.name, roll.threshold, roll.outcome]),
  );
  expect(rolls).toEqual([
    ["TestRoll", 6, { total: 11, success: true, critical: false, qualities: 2 }],
    ["ExalRoll", 12, { total: 16, success: true, critical: false, qualities: 1, effect: 1 }],
  ]);

  await table.forceDice([1, 3, 6]);
  const macro = await gm.evaluate(async () => {
    const { TestRoll } = game.system.api.rolls;
    const roll = TestRoll.against({ pool: 5, risks: 2, bloodDice: 1, threshold: 9 });
    return [roll.outcome, (await roll.evaluate()).outcome, new TestRoll("2d6").threshold];
  });
  expect(macro).toEqual([null, { total: 10, success: true, critical: false, qualities: 4 }, null]);
});
