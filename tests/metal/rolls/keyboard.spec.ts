import { button, close, dialog, posting, setTable } from "../../support/metal";
import { expect, openSheet, test } from "../../support/table";
import { stat } from "./gestures";

test("a test can be made with the keyboard alone", async ({ table }) => {
  const gm = await setTable(table);
  const sheet = await openSheet(gm, "Ragnar");
  await button(sheet, /^Athlète/).focus();
  await gm.keyboard.press("Enter");
  await expect(button(dialog(gm), "Lancer")).toBeFocused();
  const force = dialog(gm).getByRole("radiogroup", { name: "Force" });
  await force.getByLabel("Non").focus();
  await gm.keyboard.press("ArrowRight");
  await expect(stat(gm, "pool")).toHaveText("6 dés");
  await expect(force.getByLabel("Rehaut")).toBeFocused();
  const card = await posting(gm, () => gm.keyboard.press("Enter"));
  await close(sheet);
  await button(card, /^Corriger/).focus();
  // Back past « + État ».
  await gm.keyboard.press("Shift+Tab");
  await gm.keyboard.press("Shift+Tab");
  await expect(gm.getByRole("tooltip")).toHaveText("Athlète 3, Force +3");
});
