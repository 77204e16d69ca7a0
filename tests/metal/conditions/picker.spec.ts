import { expectAccessibleInBothThemes } from "../../support/axe";
import { button, row, setTable, startConflict } from "../../support/metal";
import { expect, test } from "../../support/table";
import { afflict, expectHeld, picker } from "./gestures";

test("the picker is accessible, and keeps what is typed while the world changes", async ({
  table,
}) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Ysolde"]);
  await button(row(gm, "Ragnar"), "+ État").click();
  await expect(picker(gm).getByLabel("État", { exact: true })).toBeFocused();
  await gm.keyboard.type("Gelé");
  await picker(gm).getByLabel("Dés", { exact: true }).fill("-1");
  await afflict(gm, "Ysolde", { name: "Ivre", dice: -1 });
  await expect(picker(gm).locator("[data-known=Ivre]")).toBeVisible();
  await expectAccessibleInBothThemes(gm, ".bm-condition-picker");
  await picker(gm).getByLabel("Dés", { exact: true }).press("Enter");
  await expectHeld(gm, "Ragnar", ["Gelé"]);
});
