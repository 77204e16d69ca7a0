/** Nobody loses a free aspect to a one-click roll. */
import {
  button,
  change,
  dialog,
  posting,
  quick,
  rollDialog,
  row,
  setSetting,
  setTable,
  startConflict,
  useAspect,
} from "../../support/metal";
import { addToCombat, expect, targetTokens, test, tracker } from "../../support/table";

test("a first attack opens the roll window, and the next one rolls its choices", async ({
  table,
}) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  await targetTokens(gm, "Garde 1");
  await button(row(gm, "Ragnar"), /^Hache · 4 dés, choisir un aspect/).click();
  await useAspect(gm, "Force", "Rehaut");
  await rollDialog(gm);
  const card = await posting(gm, () => button(row(gm, "Ragnar"), "Hache · 7 dés, Force").click());
  await expect(card).toContainText("7 dés");
});

test("a first defence waits for its player, even where defences roll by themselves", async ({
  table,
}) => {
  const gm = await setTable(table);
  await change(gm, "Ragnar", { "system.usual": [] });
  await setSetting(gm, "autoUsualDefence", true);
  await table.forceDice([4, 4, 4]);
  const card = await quick(gm, "Garde 1", "Lance", "Ragnar");
  await button(card, /^Défendre · 4 dés, choisir un aspect/).click();
  await useAspect(gm, "Tenace", "Rehaut");
  await table.forceDice([1, 2, 3, 4, 5, 6]);
  await button(dialog(gm), "Lancer").click();
  await expect(card).toContainText("Tenace");

  await table.forceDice([4, 4, 4, 1, 2, 3, 4, 5, 6]);
  await expect(await quick(gm, "Garde 1", "Lance", "Ragnar")).toContainText("Tenace");
});

test.describe("in the demo", () => {
  test.use({ world: "metal" });

  test("a ready-made character comes with its choices", async ({ table }) => {
    const gm = await table.join("gm");
    await addToCombat(gm, "Ragnar");
    await posting(gm, () => button(tracker(gm), "Commencer").click());
    await expect(row(gm, "Ragnar")).toContainText("Hache lourde · 7 dés, Force de bûcheron");
  });
});
