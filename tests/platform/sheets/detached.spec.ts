import { rollAthlete } from "../../support/demo";
import { cards } from "../../support/metal";
import { detach, expect, openSheet, test, token } from "../../support/table";

test.use({ world: "metal", combat: true });

test.describe("in v14", () => {
  test.use({ generation: 14 });

  test("a detached sheet saves what is typed, and its buttons work", async ({ table }) => {
    const gm = await table.join("gm");
    const sheet = await detach(await openSheet(gm, "Ragnar"));
    await sheet.locator('input[name*="effort"]').fill("4");
    await sheet.page().keyboard.press("Tab");
    await expect(token(gm, "Ragnar").locator(".bar1")).toHaveAttribute("data-value", "4");
    await rollAthlete(sheet);
    await expect(cards(gm)).toHaveCount(1);
  });

  test.describe("a new world", () => {
    test.use({ world: "empty", welcomed: false });

    test("shows the tokens of the demo that it imports", async ({ table }) => {
      const gm = await table.join("gm");
      await gm.locator('#chat [data-do="importDemo"]').click();
      await expect(token(gm, "Ragnar")).toBeVisible();
    });
  });
});
