import { expect, openSheet, test } from "../../support/table";

test.use({ world: "metal", combat: true });

test("an item's notes have room, read or edited", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    await Item.create({
      name: "Lance",
      type: "weapon",
      system: { notes: "<p>Ligne</p>".repeat(8) },
    });
  });
  const editor = (await openSheet(gm, "Lance")).locator("prose-mirror");
  const text = editor.locator(".editor-content");
  expect(await text.evaluate((each) => each.scrollHeight - each.clientHeight)).toBe(0);
  await editor.locator(".toggle").click();
  expect((await text.boundingBox()).height).toBeGreaterThan(150);
});
