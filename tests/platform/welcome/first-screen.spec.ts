import { expectAccessibleInBothThemes } from "../../support/axe";
import { demoCard, prompt } from "../../support/demo-fight";
import { expect, test, tracker } from "../../support/table";

test.use({ world: "metal", demo: true, welcomed: false, layout: "collapsed" });
test.use({ viewport: { width: 1366, height: 768 } });

test("on a laptop, nothing covers the demo's tokens, its card or its button", async ({ table }) => {
  const gm = await table.join("gm");
  const power = tracker(gm).getByRole("button", { name: /^Chauffée à blanc/ });
  await expect(power).toHaveCSS("outline-style", "solid");
  for (const part of [power, prompt(gm), demoCard(gm)])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  const [guide, popOut] = [await prompt(gm).boundingBox(), await tracker(gm).boundingBox()];
  const names = await gm.locator("#tokens .token-name").all();
  expect(names).toHaveLength(6);
  for (const name of names) {
    const { x, y, width, height } = await name.boundingBox();
    expect(x + width).toBeLessThan(popOut.x);
    expect(y + height).toBeLessThan(guide.y);
  }
  await expectAccessibleInBothThemes(gm, '.bm-demo-prompt, [data-kind="demo"]');
});
