import { button, expectData, form, setTable } from "../../support/metal";
import { expect, targetTokens, test, tracker } from "../../support/table";

test("the GM's tools are in the scene controls, with no combat, and not in a player's @both", async ({
  table,
}) => {
  const gm = await setTable(table, { layout: "collapsed" });
  const tools = gm.locator("#scene-controls");
  await targetTokens(gm, "Garde 1");
  await button(tools, "Épreuve").click();
  await form(gm).getByLabel("Sans test").check();
  await form(gm).locator("[name=damage]").fill("3");
  await button(form(gm), "Appliquer").click();
  await expectData(gm, "Garde 1", { ticked: 3 });
  await button(tools, "Ouvrir le suivi de combat").click();
  await expect(tracker(gm)).toContainText("Exal");
  const player = await table.join("player1");
  await expect(player.locator("#scene-controls [data-tool]")).toHaveCount(2);
});
