import { button, expectData, lastCard, quick, setTable } from "../../support/metal";
import { expect, test } from "../../support/table";

test("Shift+I applies the latest waiting card, and Shift+U undoes the latest step", async ({
  table,
}) => {
  const gm = await setTable(table);
  await table.forceDice([2, 4, 3, 3, 1, 1, 3, 1, 2, 3]);
  const attack = await quick(gm, "Ragnar", "Hache", "Garde 1");
  await quick(gm, "Ragnar", /^Athlète/);
  await gm.keyboard.press("Shift+I");
  await expect(button(attack, "Annuler les dégâts")).toBeVisible();
  await expectData(gm, "Garde 1", { ticked: 10 });
  await gm.keyboard.press("Shift+U");
  await expectData(gm, "Garde 1", { ticked: 0 });
  await expect(lastCard(gm)).not.toContainText("Annulé");
});
