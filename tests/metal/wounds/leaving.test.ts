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
