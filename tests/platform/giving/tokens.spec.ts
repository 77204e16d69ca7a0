import { itemRow } from "../../support/giving";
import { bear, borneBy, BRAISE, dataOf, expectTold, posting, setTable } from "../../support/metal";
import { expect, listEntry, openSheet, openTab, test, token } from "../../support/table";

const namesOn = async (page, name) => (await dataOf(page, name)).items.map((item) => item.name);

/** The sheet that it is dragged from may cover the token, so the drop is sent to the token itself. */
async function dropOnToken(from, name: string): Promise<void> {
  const page = from.page();
  const dataTransfer = await page.evaluateHandle(() => new DataTransfer());
  const { x, y, width, height } = await token(page, name).boundingBox();
  await from.dispatchEvent("dragstart", { dataTransfer });
  const place = { clientX: x + width / 2, clientY: y + height / 2 };
  await token(page, name).dispatchEvent("drop", { dataTransfer, ...place });
}

test("what is dropped on a token is given to its actor @both", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Ragnar", BRAISE);
  const player = await table.join("player1");
  const sheet = await openSheet(player, "Ragnar");
  await posting(gm, () => dropOnToken(itemRow(sheet, "Arc"), "Garde 1"));
  await expect.poll(() => namesOn(gm, "Garde 1")).toEqual(["Lance", "Arc"]);
  await expect.poll(() => namesOn(gm, "Ragnar")).not.toContain("Arc");
  expect(await namesOn(gm, "Garde 2")).toEqual(["Lance"]);

  await dropOnToken(itemRow(sheet, "Tenace"), "Ysolde");
  await expectTold(player, "Ysolde");
  expect(await namesOn(gm, "Ysolde")).not.toContain("Tenace");
  await posting(gm, () => dropOnToken(sheet.locator(".bm-divine-arm[draggable]"), "Ysolde"));
  await expect.poll(() => borneBy(gm, "Ysolde")).toEqual(["Braise"]);

  await gm.evaluate(async () => void (await Item.create({ type: "armour", name: "Plaques" })));
  await openTab(gm, "items");
  await listEntry(gm, "Plaques").dragTo(token(gm, "Garde 1"), { sourcePosition: { x: 20, y: 10 } });
  await expectTold(gm, /Garde 1 reçoit\s: Plaques/);
  await expect(listEntry(gm, "Plaques")).toBeVisible();
});
