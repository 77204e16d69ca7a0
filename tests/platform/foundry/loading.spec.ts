import { existsSync, readFileSync } from "node:fs";
import { button, expectTold, setTable, startConflict, tracker } from "../../support/metal";
import { expect, test } from "../../support/table";

test("the manifest names its scripts and styles by their content, and only files that exist", () => {
  const manifest = JSON.parse(readFileSync("dist/system.json", "utf8"));
  const bundled = [...manifest.esmodules, ...manifest.styles.map(({ src }) => src)];
  expect(bundled).toEqual([
    expect.stringMatching(/^bloodlust-metal-[\w-]{8}\.js$/),
    expect.stringMatching(/^bloodlust-metal-[\w-]{8}\.css$/),
  ]);
  const { license, readme, background, media, compatibility } = manifest;
  const named = [...bundled, license, readme, background, media[0].thumbnail];
  const inDist = (path) => existsSync(`dist/${path.replace("systems/bloodlust-metal/", "")}`);
  expect(named.filter((path) => !inDist(path))).toEqual([]);
  expect(compatibility).not.toHaveProperty("verified");
});

test("a script that cannot be loaded says so, and loads once the server is back", async ({
  table,
}) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  table.expectError("ERR_FAILED");
  await gm.route(/\.js(on)?$/, (route) => route.abort());
  await button(tracker(gm), "Jauger").click();
  await expectTold(gm, "n’a pas pu être chargée");
  await gm.unrouteAll();
  await button(tracker(gm), "Jauger").click();
  await expect(gm.locator("#bm-forecast")).toBeVisible();
});

test("a script that is gone after an update asks for a reload", async ({ table }) => {
  const gm = await setTable(table);
  await table.settle();
  table.expectError("404");
  await gm.route(/chunks\/.*\.js$/, (route) => route.fulfill({ status: 404 }));
  await gm.locator("#open-settings").click();
  await gm.getByRole("button", { name: "Autotest" }).click();
  await expectTold(gm, "rechargez la page");
});
