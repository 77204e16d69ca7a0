import { button, close, expectData, setTable } from "../../support/metal";
import { expect, openSheet, test } from "../../support/table";

test("text typed in the editor survives a change of name @both", async ({ table }) => {
  const gm = await setTable(table);
  const sheet = await openSheet(gm, "Ragnar");
  await button(sheet, "Notes").click();
  await sheet.locator("prose-mirror .toggle").click();
  await gm.keyboard.type("Dette de jeu");
  await button(sheet.locator(".bm-tab-bar"), "Modifier").click();
  await sheet.getByLabel("Nom").first().fill("Ragnar le Roux");
  await gm.keyboard.press("Enter");
  await expect(sheet.locator(".window-title")).toContainText("le Roux");
  await expect(sheet.locator("prose-mirror")).toContainText("Dette de jeu");
  await sheet.locator("prose-mirror .save").click();
  await expectData(gm, "Ragnar le Roux", { notes: expect.stringContaining("Dette de jeu") });
  await close(sheet);
});
