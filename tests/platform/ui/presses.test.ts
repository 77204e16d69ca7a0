import { button, cards } from "../../support/metal";
import { expect, openSheet, targetTokens, test } from "../../support/table";

test.use({ world: "d100" });

test("Enter pressed twice, or held, on a weapon makes one attack", async ({ table }) => {
  const gm = await table.join("gm");
  await targetTokens(gm, "Pillard 1");
  const sheet = await openSheet(gm, "Ismène");
  await button(sheet, /^Lance courte/).focus();
  await gm.keyboard.down("Shift");
  await gm.keyboard.press("Enter");
  await gm.keyboard.down("Enter");
  await expect(cards(gm)).toHaveCount(1);
  await table.wait(600);
  // A key that is already down repeats.
  await gm.keyboard.down("Enter");
  await gm.keyboard.up("Enter");
  await table.settle();
  await expect(cards(gm)).toHaveCount(1);
});
