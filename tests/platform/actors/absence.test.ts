import { press } from "../../support/d100";
import {
  bear,
  BRAISE,
  button,
  change,
  close,
  expectData,
  form,
  openExal,
  posting,
  quick,
  setExal,
  setTable,
  startConflict,
  step,
} from "../../support/metal";
import { openJoin } from "../../support/no-map";
import { expect, openSheet, targetTokens, test, tracker } from "../../support/table";

const box = (scope, name) => scope.getByRole("checkbox", { name: new RegExp(`^\\s*${name}`) });

async function markAbsent(gm, name) {
  await tracker(gm).locator('[data-do$=".party"]').click();
  const party = gm.locator("#bm-party");
  await posting(gm, () => box(party, `Absence\\s: ${name}`).check());
  return party;
}

test("an absent character is left out of a new fight, a rest and an award @both", async ({
  table,
}) => {
  const gm = await setTable(table, { scene: false });
  await bear(gm, "Ysolde", BRAISE);
  for (const name of ["Ragnar", "Ysolde"]) await change(gm, name, { "system.counters.fatigue": 3 });
  const party = await markAbsent(gm, "Ysolde");

  await party.locator('[data-do="metal.openRest"]').last().click();
  await form(gm).getByLabel("Fatigue").fill("2");
  await form(gm).locator("[type=submit]").click();
  await expectData(gm, "Ragnar", { counters: { fatigue: 1 } });
  await expectData(gm, "Ysolde", { counters: { fatigue: 3 } });

  await party.locator('[data-do="metal.openAward"]').click();
  await expect(box(form(gm), "Ragnar")).toBeChecked();
  for (const name of ["Ysolde", "Braise"]) await expect(box(form(gm), name)).not.toBeChecked();
  await close(form(gm));

  const join = await openJoin(gm);
  await expect(box(join, "Ragnar")).toBeChecked();
  await expect(box(join, "Ysolde")).not.toBeChecked();
  await close(join);

  const sheet = await openSheet(gm, "Ysolde");
  const card = await posting(gm, () => button(sheet, "Ysolde est de retour").click());
  await expectData(gm, "Ysolde", { absent: false });
  await step(card, /^Annuler/);
  await expectData(gm, "Ysolde", { absent: true });
});

test("a list of targets ticks all, a side or none, but never the absent", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Ysolde", "Garde 1", "Garde 2"]);
  await targetTokens(gm, "Garde 1");
  await button(await openSheet(gm, "Ragnar"), "Hache").click();
  const aim = gm.locator(".bm-test-dialog .bm-aim");
  const names = aim.locator("> summary");
  await names.click();
  await button(aim, "Alliés").click();
  await expect(names).toHaveText("Cibles Ysolde");
  await button(aim, "Adversaires").click();
  await expect(names).toHaveText("Cibles Garde 1, Garde 2");
  await change(gm, "Ysolde", { "system.absent": true });
  await expect(aim).toContainText("Absence");
  await button(aim, "Tous").click();
  await expect(names).toHaveText("Cibles Garde 1, Garde 2, Garde 3, Garde 4");
  await button(aim, "Aucun").click();
  await expect(names).toHaveText("Cibles");
});

test("the fluid spares the absent, and its card ticks all or none", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  await quick(gm, "Ysolde", "Lueur");
  await change(gm, "Ragnar", { "system.absent": true });
  await setExal(gm, { dice: 12 });
  await table.forceDice([2, ...Array(11).fill(3)]);
  const card = await posting(gm, async () => button(await openExal(gm), "Finir une passe").click());
  const struck = card.locator(".bm-victim:not(.bm-spared)");
  await expect(box(card, "Garde 1")).toBeChecked();
  await expect(box(card, "Ragnar")).not.toBeChecked();
  await step(card, "Aucun");
  await expect(struck).toHaveCount(0);
  await step(card, "Tous");
  await expect(struck).toHaveCount(5);
  await expect(box(card, "Ragnar")).not.toBeChecked();
  await step(card, "Annuler le choix des victimes");
  await expect(struck).toHaveCount(0);
});

test.describe("in d100", () => {
  test.use({ world: "d100" });

  test("a test that is asked of the party leaves out the absent", async ({ table }) => {
    const gm = await table.join("gm");
    await press(await markAbsent(gm, "Corvin"), "Demander un test");
    await expect(form(gm).locator(".bm-candidate:has(:checked)")).toHaveText(["Ismène"]);
  });
});
