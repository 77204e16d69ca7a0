/** Undoing the losses that landed when a wounded character left a conflict. */
import {
  button,
  dataOf,
  dealDamage,
  expectData,
  expectTold,
  posting,
  setTable,
  startConflict,
  step,
  tracker,
  withActor,
} from "../../support/metal";
import { addToCombat, expect, test } from "../../support/table";

const UNDO = /^Annuler/;

/** Wounds Ragnar in a conflict, and gives the card that `leave` posts. */
async function woundAndLeave(table, leave) {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  await dealDamage(gm, 9, "Ragnar");
  const noted = (await dataOf(gm, "Ragnar")).wounds[0].conflict;
  const card = await posting(gm, () => leave(gm));
  await expectData(gm, "Ragnar", { wounds: [{ conflict: "" }] });
  return { gm, card, noted };
}

test("End is undone, since its conflict comes back", async ({ table }) => {
  const { gm, card, noted } = await woundAndLeave(table, (gm) =>
    tracker(gm).locator("[data-do=endCombat]").click(),
  );
  await step(card, UNDO);
  await expectData(gm, "Ragnar", { wounds: [{ conflict: noted }] });
});

test("the losses of a deleted conflict stay", async ({ table }) => {
  const { gm, card } = await woundAndLeave(table, (gm) =>
    gm.evaluate(() => void game.combat.delete()),
  );
  await button(card, UNDO).click();
  await expectTold(gm, "Ragnar n’est plus dans le conflit");
  expect((await dataOf(gm, "Ragnar")).wounds[0].conflict).toBe("");
});

test("the losses of a removed row are undone once it is back", async ({ table }) => {
  const { gm, card, noted } = await woundAndLeave(table, (gm) =>
    gm.evaluate(() => void game.combat.combatants.getName("Ragnar").delete()),
  );
  await button(card, UNDO).click();
  await expectTold(gm, "Ragnar n’est plus dans le conflit");
  await addToCombat(gm, "Ragnar");
  await table.settle();
  await step(card, UNDO);
  await expectData(gm, "Ragnar", { wounds: [{ conflict: noted }] });
});

test("the losses of a character whose token is deleted after End land again when End is undone", async ({
  table,
}) => {
  const { gm, card } = await woundAndLeave(table, (gm) =>
    tracker(gm).locator("[data-do=endCombat]").click(),
  );
  const { counters } = await dataOf(gm, "Ragnar");
  await gm.evaluate(async () => void (await game.scenes.active.tokens.getName("Ragnar").delete()));
  await step(card, UNDO);
  await table.settle();
  expect(await gm.evaluate(() => game.combat.turns.map(({ name }) => name))).toEqual(["Garde 1"]);
  await expectData(gm, "Ragnar", { wounds: [{ conflict: "" }], counters });
});

test("the losses in a file that was exported during a conflict land as it is imported", async ({
  table,
}) => {
  let file;
  const { gm } = await woundAndLeave(table, async (gm) => {
    file = await withActor(gm, "Ragnar", (actor) => JSON.stringify(actor.toObject()));
    await tracker(gm).locator("[data-do=endCombat]").click();
  });
  const { counters } = await dataOf(gm, "Ragnar");
  await withActor(
    gm,
    "Ragnar",
    async (actor, json) => void (await actor.importFromJSON(json)),
    file,
  );
  await table.settle();
  await expectData(gm, "Ragnar", { wounds: [{ conflict: "" }], counters });
});
