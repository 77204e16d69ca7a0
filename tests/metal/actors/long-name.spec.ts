import { button, close, row, setTable, sheetOf, startConflict } from "../../support/metal";
import { expect, test, token } from "../../support/table";

test("a figurant renamed on its token's sheet renames the token, and a long name covers no control", async ({
  table,
}) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  const sheet = await sheetOf(gm, "Garde 1");
  await expect(sheet).toContainText("Standard, 3 dés, sans risque");
  await button(sheet, "Modifier").click();
  const name = "Ogmund le Très Honorable Gardien de la Porte du Péage et des Trois Ponts";
  await sheet.getByLabel("Nom", { exact: true }).fill(name);
  await gm.keyboard.press("Enter");
  await expect(token(gm, name)).toHaveCount(1);
  await close(sheet);

  const eye = row(gm, name).locator("[data-do=hideCombatant]");
  const cog = row(gm, name).locator(".bm-more > summary");
  const [left, right] = [await eye.boundingBox(), await cog.boundingBox()];
  expect(left.x + left.width).toBeLessThanOrEqual(right.x);
  await eye.click();
  await expect(eye).toHaveAttribute("aria-pressed", "true");
});
