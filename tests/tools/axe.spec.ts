import { expectAccessible, expectAccessibleInBothThemes } from "../support/axe";
import { expect, test } from "../support/table";

test("the checks of accessibility find a fault that only one theme has, and a later one", async ({
  page,
}) => {
  await page.setContent(`<style>.theme-light p { color: #eee; transition: color 60s }</style>
    <body class="theme-dark"><p class="bm">Hache</p></body>`);
  await expectAccessible(page);
  await expect(expectAccessibleInBothThemes(page)).rejects.toThrow("color-contrast");
  await page.evaluate(() => (document.body.innerHTML = `<button class="bm"></button>`));
  await expect(expectAccessible(page)).rejects.toThrow("button-name");
});
