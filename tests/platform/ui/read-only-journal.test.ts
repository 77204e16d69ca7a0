import { cards } from "../../support/metal";
import { expect, openSheet, test } from "../../support/table";

test.use({ world: "metal", combat: true });

test("a test link works in a journal that its reader may not edit", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.evaluate(async () => {
    const pages = [{ name: "Mur", text: { content: "<p>@Test[athlète]</p>" } }];
    await JournalEntry.create({ name: "Notes", ownership: { default: 2 }, pages });
  });
  const link = (await openSheet(player, "Notes")).locator(".bm-link");
  await link.click({ modifiers: ["Shift"] });
  await expect(cards(player)).toHaveCount(1);
  await table.settle();
  await link.press("Shift+Enter");
  await expect(cards(player)).toHaveCount(2);
});
