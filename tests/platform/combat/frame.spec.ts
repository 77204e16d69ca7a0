import { start } from "../../support/demo";
import { expect, test, tracker } from "../../support/table";

test.use({ world: "metal", combat: true });

test("a fight pops the tracker out, in a frame that our styles leave alone", async ({ table }) => {
  const gm = await table.join("gm", { layout: "combat" });
  await start(gm, gm.locator("#combat"));
  await expect(tracker(gm).locator("[data-action=close]")).toHaveCSS("border-top-width", "0px");
});
