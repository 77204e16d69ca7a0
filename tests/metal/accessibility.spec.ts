import { expectAccessibleInBothThemes } from "../support/axe";
import {
  bear,
  BRAISE,
  button,
  close,
  dealDamage,
  dialog,
  form,
  openExal,
  posting,
  quick,
  row,
  setExal,
  setTable,
  sheetOf,
  startConflict,
  step,
  tracker,
  useAspect,
} from "../support/metal";
import { expect, targetTokens, test } from "../support/table";

/** Checks the open window that is in front, and closes it. */
async function checkWindow(page, selector) {
  await expect(page.locator(selector)).toBeVisible();
  await expectAccessibleInBothThemes(page, selector);
  await close(page.locator(selector));
}

test("axe finds nothing serious in any sheet, in either theme", async ({ table }) => {
  test.slow();
  const gm = await setTable(table);
  await bear(gm, "Ragnar", BRAISE);
  await quick(gm, "Ragnar", "Voile");
  await dealDamage(gm, 13, "Ragnar");
  const sheet = await sheetOf(gm, "Ragnar");
  for (const label of ["Blessures (1)", "Parcours", "Notes", "Jeu", "Modifier"]) {
    await expectAccessibleInBothThemes(gm, ".bm-character");
    await button(sheet.locator(".bm-tab-bar"), label).click();
  }
  for (const name of ["Hache", "Cuir", "Force"]) {
    await button(sheet, new RegExp(`Ouvrir\\s: ${name}`)).click();
    await checkWindow(gm, ".bm-item");
  }
  await button(sheet, /Ouvrir\s: Braise/).click();
  const weapon = gm.locator(".bm-god-weapon");
  await button(weapon, /Ouvrir\s: Flamme/).click();
  await checkWindow(gm, ".bm-item");
  for (const label of ["Histoire", "Modifier", "Jeu"]) {
    await expectAccessibleInBothThemes(gm, ".bm-god-weapon");
    await button(weapon.locator(".bm-tab-bar"), label).click();
  }
  await checkWindow(gm, ".bm-god-weapon");
  await button(sheet, "Lignes des compteurs").click();
  await checkWindow(gm, ".bm-prompt");
  await checkWindow(gm, ".bm-character");

  const guard = await sheetOf(gm, "Garde 1");
  await expectAccessibleInBothThemes(gm, ".bm-figurant");
  await button(guard, "Modifier").click();
  await checkWindow(gm, ".bm-figurant");
});

test("axe finds nothing serious in any dialog or in the tracker, in either theme", async ({
  table,
}) => {
  test.slow();
  const gm = await setTable(table);
  await setExal(gm, { dice: 9, lasting: ["blaze"] });
  await startConflict(gm, ["Ragnar", "Garde 1", "Garde 2"]);
  await dealDamage(gm, 8, "Ragnar", "Garde 2");
  await row(gm, "Ragnar").locator("summary").click();
  await openExal(gm);
  await expectAccessibleInBothThemes(gm, ".bm-exal-banner");
  await expectAccessibleInBothThemes(gm, "#combat-popout");
  for (const [label, selector] of [
    ["Groupe", "#bm-party"],
    ["Écran", "#bm-screen"],
    ["Épreuve", ".bm-prompt"],
    ["Figurant", "#bm-import"],
  ]) {
    await button(tracker(gm), label).click();
    await checkWindow(gm, selector);
  }
  await targetTokens(gm, "Garde 1");
  await button(await sheetOf(gm, "Ragnar"), "Hache").click();
  for (const [name, use] of [
    ["Force", "Rehaut"],
    ["Genou", "Faille"],
    ["Chance", "Relance"],
  ])
    await useAspect(gm, name, use);
  await checkWindow(gm, ".bm-test-dialog");
  await gm.locator("#open-settings").click();
  await button(gm, "Autotest").click();
  await checkWindow(gm, "#bm-self-check");
});

test("axe finds nothing serious in any card, in either theme", async ({ table }) => {
  test.slow();
  const gm = await setTable(table);
  // Tall enough for every card to be on screen, where its contrast can be measured.
  await gm.setViewportSize({ width: 1440, height: 3600 });
  await bear(gm, "Ysolde", BRAISE);
  await table.forceDice([
    2, 1, 1, 1, /* attack */ 2, 4, 6, 6, 1, 1, 2, /* guard */ 2, 2, 2, /* exal */ 2, 2, 2, 2, 2, 3,
  ]);
  await quick(gm, "Ysolde", "Flamme", "Garde 1");
  await quick(gm, "Ragnar", "Hache", "Garde 1");
  await quick(gm, "Garde 2", "Lance", "Ragnar");
  const sheet = await sheetOf(gm, "Ragnar");
  for (const label of [/^Préparer/, "Demander de l’aide"]) {
    await button(sheet, /^Athlète/).click();
    await posting(gm, () => button(dialog(gm), label).click());
  }
  await close(sheet);
  await button(tracker(gm), "Épreuve").click();
  await posting(gm, () => button(form(gm), "Demander").click());
  await setExal(gm, { dice: 6 });
  await posting(gm, async () => button(await openExal(gm), "Finir une passe").click());
  await startConflict(gm, ["Ragnar"]);
  await step(await dealDamage(gm, 1, "Ysolde"), "Annuler");
  await dealDamage(gm, 11, "Ragnar");
  await button(tracker(gm), "Terminer").click();
  await button(form(gm), "Terminer quand même").click();
  await expect(gm.locator("#chat")).toContainText("Fin du conflit");
  await expectAccessibleInBothThemes(gm, ".bm-card");
  const toFold = gm.locator("#chat .bm-fold[aria-expanded=true]");
  for (let left = await toFold.count(); left > 0; left--) {
    await toFold.first().click();
    await expect(toFold).toHaveCount(left - 1);
  }
  await expectAccessibleInBothThemes(gm, ".bm-folded");
});
