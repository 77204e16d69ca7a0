import { expect, test, tracker } from "../../support/table";

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** One actor and one item of each type in the world. */
const oneOfEach = (page) =>
  page.evaluate(() => {
    const all = game.actors.contents.flatMap((actor) => [actor, ...actor.items]);
    return [...new Map(all.map(({ type, uuid }) => [type, uuid])).values()];
  });

for (const [world, fewest] of [
  ["metal", 7],
  ["d100", 3],
]) {
  test.describe(world, () => {
    test.use({ world, viewport: { width: 1366, height: 768 } });

    test("at 1366 × 768, no sheet covers the tracker, the chat or the hotbar", async ({
      table,
    }) => {
      const gm = await table.join("gm");
      await table.settle();
      const around = [tracker(gm), gm.locator("#sidebar"), gm.locator("#hotbar")];
      const taken = await Promise.all(around.map((each) => each.boundingBox()));
      const uuids = await oneOfEach(gm);
      expect(uuids.length).toBeGreaterThanOrEqual(fewest);
      const sheet = gm.locator(".bm-sheet");
      for (const uuid of uuids) {
        for (const editing of [false, true]) {
          await gm.evaluate(
            async ([uuid, editing]) =>
              void (await Object.assign(fromUuidSync(uuid).sheet, { editing }).render(true)),
            [uuid, editing],
          );
          const box = await sheet.boundingBox();
          expect(
            taken.filter((other) => overlap(box, other)),
            await sheet.locator(".window-title").textContent(),
          ).toEqual([]);
          const scrollingSideways = await sheet.evaluate((root) =>
            [...root.querySelectorAll(".window-content, .bm-pane, .bm-column")]
              .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
              .map(({ className }) => className),
          );
          expect(scrollingSideways, uuid).toEqual([]);
        }
        await sheet.locator("[data-action=close]").click();
      }
    });
  });
}
