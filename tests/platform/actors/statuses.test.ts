import { bear, BRAISE, change, dataOf, expectData, setTable, withActor } from "../../support/metal";
import { expect, test } from "../../support/table";

test("an unlinked token with a state of its own does not show its base actor's @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  await change(gm, "Garde 1", { "system.state": "dead" });
  await change(gm, "Garde", { "system.state": "unconscious" });
  await expectData(gm, "Garde 2", { statuses: ["unconscious"] });
  await table.settle();
  expect((await dataOf(gm, "Garde 1")).statuses).toEqual(["dead"]);
});

test("an unlinked token keeps the status that its base actor loses", async ({ table }) => {
  const gm = await setTable(table);
  await change(gm, "Garde 1", { "system.state": "dead" });
  await change(gm, "Garde", { "system.state": "unconscious" });
  await change(gm, "Garde 1", { "system.state": "unconscious" });
  await change(gm, "Garde", { "system.state": "standing" });
  await expectData(gm, "Garde 2", { statuses: [] });
  await expectData(gm, "Garde 1", { statuses: ["unconscious"] });
});

test("a status that the GM puts on a god-weapon stays", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Ragnar", BRAISE);
  await withActor(gm, "Braise", async (actor) => void (await actor.toggleStatusEffect("dead")));
  await table.reload(gm);
  await table.settle();
  expect((await dataOf(gm, "Braise")).statuses).toEqual(["dead"]);
});
