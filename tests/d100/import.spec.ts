import { readFileSync } from "node:fs";
import { press } from "../support/d100";
import { dropFile, entries, openImport, problems, worldCounts } from "../support/import";
import { expectClean } from "../support/no-map";
import { expect, test, tracker } from "../support/table";

test.use({ world: "d100", scene: false });

const fixture = (name) => readFileSync(`tests/d100/fixtures/${name}`);

const undo = (gm) =>
  gm
    .locator("#chat")
    .getByRole("button", { name: /^Annuler/ })
    .last()
    .click();

test("a stat block and the generator's download become fighters, with their totals as printed", async ({
  table,
}) => {
  const gm = await table.join("gm", { theme: "light" });
  const before = await worldCounts(gm);
  let window = await openImport(gm, "Coller des créatures");
  const text = window.getByLabel("Texte");
  await text.fill("Bonjour");
  await expect(problems(window)).toHaveText([/Aucune créature ne commence ici/]);
  await text.fill(await text.getAttribute("placeholder"));
  await expect(entries(window)).toHaveText([/Rampant des salines[^]*Pinces 67[^]*Supposé/]);
  await expect(problems(window)).toHaveCount(0);
  await press(window, "Créer");
  const sheet = gm
    .locator(".application", { hasText: "Rampant des salines" })
    .filter({ has: gm.locator(".bm-body") });
  await expect(sheet).toContainText(/67/);
  await expect(sheet).toContainText("Queue");
  const { img, prototypeToken } = table.snapshot().Actor.at(-1);
  expect([img, prototypeToken.texture.src]).toEqual(
    Array(2).fill(expect.stringContaining("fangs")),
  );
  await undo(gm);
  await expect.poll(() => worldCounts(gm)).toEqual(before);

  window = await openImport(gm, "Coller des créatures");
  await dropFile(window, fixture("generator.json"));
  await expect(entries(window)).toHaveCount(1);
  await expectClean(gm, "#bm-import");
  await text.fill(`${fixture("stat-block.txt")}\n${fixture("stat-block-fr.txt")}`);
  await expect(entries(window)).toHaveCount(2);
  await dropFile(window, fixture("generator.json"));
  await expect(entries(window)).toHaveCount(1);
  const name = await entries(window).locator("strong").innerText();
  await press(window, "Créer et mettre au combat");
  await expect(tracker(gm)).toContainText(name);
  await expect(gm.locator("#chat")).toContainText("1 combattant ajouté.");
  await undo(gm);
  await expect.poll(() => worldCounts(gm)).toEqual(before);
});
