import { expectAccessibleInBothThemes } from "../../support/axe";
import { LAPTOP, startEightRows, wholeRows } from "../../support/eight-rows";
import { expect, openTab, test, tracker } from "../../support/table";

for (const [ruleset, user, attack] of [
  ["metal", "player2", "metal.strike"],
  ["d100", "player1", "d100.declare"],
] as const)
  test.describe(ruleset, () => {
    test.use({ world: ruleset, viewport: LAPTOP });

    test("a laptop shows eight whole rows, clear of the chat and the hotbar", async ({ table }) => {
      test.slow();
      const gm = await table.join("gm");
      await startEightRows(table, gm, ruleset);
      const player = await table.join(user, { layout: "collapsed" });
      const pages = [gm, player];
      // Métal's numbers have longer labels in English.
      if (ruleset === "metal")
        pages.push(await table.join("gm2", { lang: "en", layout: "collapsed" }));
      for (const page of pages) {
        const current = tracker(page).locator("[aria-current]");
        await expect(current.locator(`[data-do="${attack}"]`).first()).toBeVisible();
        await expect(tracker(page).locator(".bm-status, .bm-effect").nth(1)).toBeVisible();
        expect(await wholeRows(tracker(page))).toBe(8);
        const { x, y, width, height } = await tracker(page).boundingBox();
        expect(x + width).toBeLessThanOrEqual((await page.locator("#sidebar").boundingBox()).x);
        expect(y + height).toBeLessThanOrEqual((await page.locator("#hotbar").boundingBox()).y);
        if (page === gm) await expectAccessibleInBothThemes(gm, "#combat-popout");
        expect(await wholeRows(await openTab(page, "combat"))).toBe(8);
      }
    });
  });
