import {
  bear,
  BRAISE,
  button,
  change,
  expectData,
  expectTold,
  form,
  lastCard,
  posting,
  setTable,
  step,
  tracker,
} from "../../support/metal";
import { field, tabOf, type } from "../../support/metal-sheets";
import { expect, test } from "../../support/table";

test("a line of experience is noted by hand, and the GM changes the table's scale", async ({
  table,
}) => {
  const gm = await setTable(table);
  const sheet = await tabOf(gm, "Ragnar", "Parcours");
  await button(sheet, "+ Noter").click();
  await field(form(gm), "Motif").fill("Le tournoi");
  await posting(gm, () => type(field(form(gm), "Points"), "9"));
  await expect(sheet).toContainText(/Le tournoi\s*\+9/);

  await button(sheet, "Progresser").click();
  const raise = gm.locator(".bm-raise");
  await raise.getByLabel("Score").selectOption("athlete 4");
  await button(raise, "Barème").click();
  await type(field(form(gm), "Rang 3 → 4"), "7");
  await expect(field(raise, "Coût")).toHaveValue("7");
  await posting(gm, () => button(raise, "Progresser").click());
  await expect(sheet.locator("[data-stat=experience-left] strong")).toHaveText("2");
});

const line = (id, points, name) => ({ id, points, name });

test("removing a gain that was spent warns, and its card undoes it", async ({ table }) => {
  const gm = await setTable(table);
  const ledger = [
    line("won", 10, "Le gué"),
    { ...line("raised", -10, ""), skill: "athlete", rank: 4 },
  ];
  await change(gm, "Ragnar", { "system.experienceLedger": ledger });
  const player = await table.join("player1");
  const sheet = await tabOf(player, "Ragnar", "Parcours");
  await button(sheet, "Modifier").click();
  await posting(player, () => sheet.locator("[data-row=won] button").click());
  await expectTold(player, "il lui en manque 10");
  await expect(sheet).toContainText("Les dépenses dépassent les gains de 10");
  await step(lastCard(player), "Annuler");
  await expectData(gm, "Ragnar", { experienceLedger: ledger });

  await sheet.locator("[data-row=raised] button").click();
  await expectTold(player, /Athlète\s» garde son score/);
});

test("a gain that was too high is corrected, and Puissance follows", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  await change(gm, "Braise", { "system.experienceLedger": [line("won", 500, "")] });
  const sheet = await tabOf(gm, "Braise", "Histoire");
  const might = sheet.locator("[data-stat=might] .bm-why");
  await expect(might).toHaveText("5");
  await button(sheet, "+ Noter").click();
  await form(gm).getByLabel("Corrige un gain").check();
  await type(field(form(gm), "Points"), "-550");
  await expectTold(gm, "dont les gains font 500 en tout");
  const card = await posting(gm, () => type(field(form(gm), "Points"), "-450"));
  await expect(card).toContainText("−450 (correction)");
  await expect(sheet).toContainText(/Gagnés\s:\s50 · dépensés\s:\s0/);
  await expect(might).toHaveText("2");

  // A negative award is a correction too.
  await button(tracker(gm), "Groupe").click();
  await button(gm.locator("#bm-party"), "Donner de l’expérience").click();
  await posting(gm, () => type(field(form(gm), "Points chacun").last(), "-1"));
  await expect(might).toHaveText("1");
});

test("an award that meets a full ledger names its character, and gives nothing", async ({
  table,
}) => {
  const gm = await setTable(table);
  const full = Array.from({ length: 1000 }, (_, at) => line(`line${at}`, 1, ""));
  await change(gm, "Ysolde", { "system.experienceLedger": full });
  await button(tracker(gm), "Groupe").click();
  await button(gm.locator("#bm-party"), "Donner de l’expérience").click();
  await type(field(form(gm), "Points chacun"), "3");
  await expectTold(gm, /L’expérience d’Ysolde compte déjà 1\s?000 lignes/);
  await expectData(gm, "Ragnar", { experienceLedger: [] });
});
