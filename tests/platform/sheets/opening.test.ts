import { untilMigrated } from "../../support/old-formats";
import { expect, openSheet, test } from "../../support/table";

test.use({ world: "metal", combat: true });

test("a sheet shows a change that was made while it was opening", async ({ table }) => {
  const gm = await table.join("gm");
  await untilMigrated(gm);
  await table.settle();
  await gm.evaluate(() => {
    const ragnar = game.actors.getName("Ragnar");
    // Once its data is read, and before it is on the page.
    ragnar.sheet._preRender = () => ragnar.update({ "system.counters.fatigue": 3 });
  });
  const sheet = await openSheet(gm, "Ragnar");
  await expect(sheet).toContainText("3/25");
});
