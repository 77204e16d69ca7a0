import { readFile } from "node:fs/promises";
import { rollAthlete } from "../../support/demo";
import { cards } from "../../support/metal";
import { expect, openSheet, test } from "../../support/table";

test.use({ world: "metal", combat: true });

test("a card has a line of text in the exported chat", async ({ table }) => {
  const gm = await table.join("gm");
  await rollAthlete(await openSheet(gm, "Ragnar"));
  await expect(cards(gm)).toHaveCount(1);
  const [file] = await Promise.all([
    gm.waitForEvent("download"),
    gm.locator("#export-chat").click(),
  ]);
  expect(await readFile(await file.path(), "utf8")).toContain("Athlète");
});
