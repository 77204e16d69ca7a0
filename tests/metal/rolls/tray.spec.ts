import { expectAccessibleInBothThemes } from "../../support/axe";
import { bear, BRAISE, button, dialog, setTable, tracker } from "../../support/metal";
import { expect, test } from "../../support/table";
import { openSkill, stat } from "./gestures";

const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

test("a crowded roll window fits beside the tracker, and a mouse, a finger or a key moves its dice", async ({
  table,
}) => {
  const gm = await setTable(table);
  await gm.setViewportSize({ width: 1366, height: 768 });
  await bear(gm, "Ragnar", BRAISE);
  await gm.evaluate(async () => {
    ui.combat.popout.setPosition({ left: 712 });
    const aspects = [..."ABCDEFGH"].map((letter) => ({ type: "aspect", name: `Aspect ${letter}` }));
    await game.actors.getName("Ragnar").createEmbeddedDocuments("Item", aspects);
  });
  await openSkill(gm, "Ragnar", "Athlète");
  await dialog(gm).getByLabel("Bonus").fill("27");
  await expect(stat(gm, "pool")).toHaveText("30 dés");
  const [rolled, risked] = ["Risquer un dé", "Reprendre un dé"].map((name) =>
    button(dialog(gm), name),
  );
  const risks = dialog(gm).getByLabel("Risques", { exact: true });
  const dieIn = (heap) => centreOf(heap.locator(".bm-cube").first());
  const drag = async (from, to) => {
    await gm.mouse.move(from.x, from.y);
    await gm.mouse.down();
    await gm.mouse.move(to.x, to.y, { steps: 2 });
    await gm.mouse.up();
  };

  await drag(await dieIn(rolled), await centreOf(risked));
  await expect(risks).toHaveValue("1");
  // A die that is pulled the wrong way falls back.
  const last = await centreOf(rolled.locator(".bm-cube").last());
  await drag(last, { ...last, x: last.x - 40 });
  await rolled.press("Enter");
  await rolled.press("Enter");
  await expect(risks).toHaveValue("3");
  await risked.click();
  await expect(risks).toHaveValue("2");

  await risks.fill("4");
  await expect(stat(gm, "risked")).toHaveText("+4 qualités");
  const screen = await gm.context().newCDPSession(gm);
  const touch = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", await dieIn(rolled));
  await touch("touchMove", await centreOf(risked));
  await touch("touchEnd");
  await expect(risks).toHaveValue("5");

  await dialog(gm).getByText("Toutes les chances").click();
  await expect(button(dialog(gm), "Lancer")).toBeInViewport({ ratio: 1 });
  const { x, y, width, height } = await dialog(gm).boundingBox();
  expect(x + width).toBeLessThanOrEqual((await tracker(gm).boundingBox()).x);
  expect(y + height).toBeLessThanOrEqual(768);
  await expectAccessibleInBothThemes(gm, ".bm-test-dialog");
});
