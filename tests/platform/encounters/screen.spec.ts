import { openPage } from "../../support/encounters";
import { button, setTable } from "../../support/metal";
import { expectClean } from "../../support/no-map";
import { expect, test, token, tracker } from "../../support/table";

test("a token lands under a click through the journal, and the form that saves its fight passes axe", async ({
  table,
}) => {
  const gm = await setTable(table);
  await button(await openPage(gm, "@Rencontre[Garde ×1]"), "Lancer").click();
  await expect(gm.locator("#board")).toHaveCSS("cursor", "crosshair");
  const { x, y, width } = await token(gm, "Ragnar").boundingBox();
  await gm.mouse.click(x + 2.5 * width, y + 3.5 * width);
  const placeOfNewcomer = () =>
    gm.evaluate(() =>
      game.scenes.active.tokens.filter(({ name }) => name === "Garde 5").map(({ x, y }) => [x, y]),
    );
  await expect.poll(placeOfNewcomer).toEqual([[200, 500]]);

  await button(tracker(gm), "Enregistrer la rencontre").click();
  await expect(gm.locator(".bm-encounter-members")).toBeVisible();
  await expectClean(gm, ".bm-prompt");
});
