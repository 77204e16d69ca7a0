import {
  bandRows,
  button,
  expectData,
  lastCard,
  posting,
  setTable,
  step,
  tracker,
} from "../../support/metal";
import { addCopies, targetButton } from "../../support/no-map";
import { expect, test } from "../../support/table";
import { next } from "./band-turns";

test("a victim's line adds up a band's blows in the order that they were applied", async ({
  table,
}) => {
  const gm = await setTable(table, { scene: false });
  const player = await table.join("player1");
  await addCopies(gm, "Garde", 3);
  await posting(gm, () => button(tracker(gm), "Commencer").click());
  await next(gm, "Ysolde");
  await next(gm, "Garde ×3");
  await targetButton(gm, "Ragnar").click();
  await table.forceDice(Array(9).fill(3));
  const card = await posting(gm, () => button(bandRows(gm), "Chacun son coup").click());
  await step(lastCard(player), "Encaisser");
  const total = card.locator(".bm-band-victim > .bm-shifts");
  await expect(total).toContainText("Effort 10 → 4");

  await card.locator(".bm-band-victim > details > summary").click();
  for (const [blow, effort] of [
    [2, 8],
    [0, 6],
    [1, 4],
  ]) {
    await card.locator(".bm-blow").nth(blow).locator("[data-do='metal.apply']").click();
    await expectData(gm, "Ragnar", { effort });
    await expect(total).toContainText("Effort 10 → 4");
  }
});
