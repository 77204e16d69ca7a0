import { expectAccessible } from "../../support/axe";
import {
  bear,
  BRAISE,
  button,
  change,
  close,
  dataOf,
  expectData,
  expectTold,
  form,
  posting,
  setTable,
  step,
  tracker,
  withActor,
} from "../../support/metal";
import { field, itemsOf, tabOf, timeDialog, type } from "../../support/metal-sheets";
import { expect, letTimePass, test } from "../../support/table";

test("the group is awarded experience, which a player spends at the suggested cost", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await change(gm, "Ragnar", { "system.experience": 4 });
  await button(tracker(gm), "Groupe").click();
  await button(gm.locator("#bm-party"), "Donner de l’expérience").click();
  await field(form(gm), "Motif").fill("<b>Le gué</b>");
  await posting(gm, () => type(field(form(gm), "Points chacun"), "8"));
  await expectData(gm, "Ysolde", { experienceLedger: [{ points: 8 }] });
  await expectAccessible(gm, "#bm-party");
  await close(gm.locator("#bm-party"));

  const sheet = await tabOf(player, "Ragnar", "Parcours");
  const left = sheet.locator("[data-stat=experience-left] strong");
  await expect(left).toHaveText("12");
  await button(sheet, "Progresser").click();
  const raise = player.locator(".bm-raise");
  await expect(raise.getByLabel("Score")).toBeVisible();
  await expect(field(raise, "Coût")).toHaveCount(0);
  await raise.getByLabel("Score").selectOption("swordsman 5");
  await button(raise, "Progresser").click();
  await expectTold(player, "il en faut 20, il en reste 12");
  await raise.getByLabel("Score").selectOption("athlete 4");
  const card = await posting(player, () => button(raise, "Progresser").click());
  await expect(left).toHaveText("2");
  await expect(sheet).toContainText(/Athlète 3 → 4\s*−10.*<b>Le gué<\/b>\s*\+8.*départ\s*\+4/s);
  await expectData(gm, "Ragnar", { skills: { athlete: 4 } });
  await expectAccessible(player, ".bm-character");
  await step(card, "Annuler");
  await expectData(gm, "Ragnar", { skills: { athlete: 3 }, experienceLedger: [{ points: 8 }] });

  await button(await tabOf(gm, "Ysolde", "Parcours"), "Progresser").click();
  const byGm = gm.locator(".bm-raise");
  const { items } = await dataOf(gm, "Ysolde");
  await byGm
    .getByLabel("Score")
    .selectOption(`${items.find(({ name }) => name === "Escrime")._id} 3`);
  await expect(field(byGm, "Coût")).toHaveValue("5");
  await posting(gm, () => type(field(byGm, "Coût"), "7"));
  await expectData(gm, "Ysolde", { experienceLedger: [{}, { points: -7, name: "Escrime" }] });
  await expect
    .poll(() => itemsOf(gm, "Ysolde", "aspect", ({ system }) => system.score))
    .toEqual([3]);
});

test("a god-weapon earns its own share, pays by category, and gets its uses back", async ({
  table,
}) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  await withActor(gm, "Braise", async ({ items }) => {
    const named = (wanted) => items.find(({ name }) => name === wanted);
    await named("Lueur").update({ system: { category: "major", uses: 1, per: "day", spent: 1 } });
    await named("Flamme").update({ system: { uses: 2, per: "scene", spent: 2 } });
  });
  const powers = (field) =>
    withActor(
      gm,
      "Braise",
      ({ items }, key) =>
        ["Lueur", "Flamme"].map((wanted) => items.find(({ name }) => name === wanted).system[key]),
      field,
    );
  await posting(gm, () => letTimePass(gm, "Nouvelle scène"));
  await expect.poll(() => powers("spent")).toEqual([1, 0]);
  await letTimePass(gm, "Passer la nuit");
  await expect(timeDialog(gm)).toContainText(/Lueur\s»\s: utilisations rendues/);
  await posting(gm, () => button(timeDialog(gm), "Passer la nuit").click());
  await expect.poll(() => powers("spent")).toEqual([0, 0]);

  await button(tracker(gm), "Groupe").click();
  await button(gm.locator("#bm-party"), "Donner de l’expérience").click();
  await posting(gm, () => type(field(form(gm), "Points chacun").last(), "55"));
  await close(gm.locator("#bm-party"));
  const sheet = await tabOf(gm, "Braise", "Histoire");
  await button(sheet, "Progresser").click();
  const raise = gm.locator(".bm-raise");
  await raise.getByLabel("Score").selectOption({ label: "Lueur 2 → 3 (coût\u00a0: 10)" });
  await expectAccessible(gm, ".bm-raise");
  await posting(gm, () => button(raise, "Progresser").click());
  await expect(sheet.locator("[data-stat=experience-left] strong")).toHaveText("45");
  await expect(sheet.locator("[data-stat=might] .bm-why")).toHaveText("2");
  await expect.poll(() => powers("rank")).toEqual([3, 2]);
  await expectData(gm, "Ysolde", { experienceLedger: [] });
});
