import { expectTold, rollTest, setSetting, setTable } from "../../support/metal";
import { expect, test } from "../../support/table";

test("what is newer or past a limit is refused, with its cause", async ({ table }) => {
  const gm = await setTable(table);
  await table.settle();
  const before = table.snapshot().Actor;
  for (const [data, told] of [
    [{ system: { version: 7 } }, /format 7.*format 3/],
    [{ system: { lines: [1, 1, 1, 1, 1, 1, 1] } }, "7 éléments, pour 4"],
    [{ system: { lines: [5, 41] } }, "41 est trop grand, le maximum est 40"],
    [{ name: "x".repeat(10_000) }, "10000 caractères, pour 200"],
  ]) {
    await gm.evaluate(async (changes) => {
      const guard = game.actors.find(({ name }) => name === "Garde");
      const whole = { name: "Garde", type: "figurant", ...changes };
      await Actor.create(whole);
      await guard.update(changes);
      await guard.importFromJSON(JSON.stringify(whole));
    }, data);
    await expectTold(gm, told);
  }
  expect(table.snapshot().Actor).toEqual(before);

  await setSetting(gm, "formatVersion", 9);
  expect(await rollTest(gm)).toBeNull();
  await expectTold(gm, "Ce monde est au format 9");
});
