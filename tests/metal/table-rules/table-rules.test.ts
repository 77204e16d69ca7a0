import {
  button,
  change,
  expectTold,
  form,
  setTable,
  tracker,
  withActor,
} from "../../support/metal";
import { expect, test } from "../../support/table";

const settingOf = (page, key) =>
  page.evaluate((name) => game.settings.get("bloodlust-metal", name), key);
const barOf = (page, name) => withActor(page, name, ({ system }) => system.boxesLeft.max);

async function openRules(gm) {
  await button(tracker(gm), "Groupe").click();
  await button(gm, "Règles de la table").click();
}

test("one window saves the rulings and the book's counters @both", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await change(gm, "Garde 2", { "system.ticked": 16 });
  await change(gm, "Garde 3", { "system.lines": [1, 1, 1, 1] });
  await openRules(gm);
  await expect(form(gm)).toContainText(/Se défendre coûte une action\s*Notre arbitrage/);
  await expect(form(gm)).toContainText("Règle de l’écran");
  await form(gm).getByLabel("Se défendre coûte une action").check();
  await form(gm).locator("[name=value23]").fill("0");
  await button(form(gm), "Enregistrer").click();
  await expect.poll(() => settingOf(player, "defenceCostsAction")).toBe(true);
  await expect.poll(() => barOf(player, "Garde 1")).toBe(15);
  expect(await barOf(player, "Garde 3")).toBe(4);
  await expect
    .poll(() => withActor(gm, "Garde 2", ({ statuses }) => [...statuses]))
    .toEqual(["exhausted"]);
});

test("a bad number saves nothing", async ({ table }) => {
  const gm = await setTable(table);
  await openRules(gm);
  await form(gm).getByLabel("La couverture compte toujours").check();
  await form(gm).locator("[name=value31]").fill("beaucoup");
  await button(form(gm), "Enregistrer").click();
  await expectTold(gm, "Valeur 3");
  expect(await settingOf(gm, "coverAlways")).toBe(false);
});
