import { button, form, posting, setTable } from "../../support/metal";
import { field, tabOf, type } from "../../support/metal-sheets";
import { expect, test } from "../../support/table";

test("a line of experience is noted by hand, and the GM changes the table's scale", async ({
  table,
}) => {
  const gm = await setTable(table);
  const sheet = await tabOf(gm, "Ragnar", "Portrait");
  await button(sheet, "+ Noter").click();
  await field(form(gm), "Motif").fill("Le tournoi");
  await posting(gm, () => type(field(form(gm), "Points"), "9"));
  await expect(sheet).toContainText(/Le tournoi\s*\+9/);

  await button(sheet, "Progresser").click();
  const raise = gm.locator(".bm-raise");
  await raise.getByLabel("Score").selectOption("athlete 4");
  await button(raise, "Barème").click();
  await type(field(form(gm), "Rang 3 → 4"), "7");
  await expect(field(raise, "Coût")).toHaveValue("7");
  await posting(gm, () => button(raise, "Progresser").click());
  await expect(sheet.locator("[data-stat=experience-left] strong")).toHaveText("2");
});
