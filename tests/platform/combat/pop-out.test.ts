import { button, setTable, startConflict } from "../../support/metal";
import { expect, test, tracker } from "../../support/table";

const NO_POP_OUT = { "bloodlust-metal.popOutTracker": false };

test("a fight shows the tracker beside the chat until it ends, except to one who turned that off @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1", { layout: "collapsed" });
  const other = await table.join("player2", { layout: "collapsed", settings: NO_POP_OUT });
  await startConflict(gm, ["Ragnar", "Ysolde"]);
  await expect(tracker(player)).toContainText("Passe 1");
  await expect(player.locator("#chat")).toBeVisible();
  await table.reload(player);
  await expect(tracker(player)).toContainText("Passe 1");
  await expect(tracker(other)).toHaveCount(0);
  await expect(other.locator("#chat")).toBeHidden();
  await button(tracker(gm), "Terminer").click();
  await expect(tracker(player)).toHaveCount(0);
  await expect(tracker(gm)).toBeVisible();
});

test("a pop-out that was closed stays so for the rest of the fight", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1", { layout: "collapsed" });
  await startConflict(gm, ["Ragnar", "Ysolde"]);
  await tracker(player).locator("[data-action=close]").click();
  await tracker(gm).locator("[data-do=nextRound]").click();
  await expect(player.locator("#combat")).toContainText("Passe 2");
  await expect(tracker(player)).toHaveCount(0);
});
