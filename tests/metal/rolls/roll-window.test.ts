import {
  button,
  change,
  dialog,
  expectData,
  rollDialog,
  setTable,
  step,
  useAspect,
} from "../../support/metal";
import { expect, test } from "../../support/table";
import { openSkill, stat } from "./gestures";

test("the dialog shows exact odds as the player chooses, and its chart picks the risks", async ({
  table,
}) => {
  const gm = await setTable(table);
  await change(gm, "Ragnar", { "system.counters.tension": 12 });
  await openSkill(gm, "Ragnar", "Athlète");
  await useAspect(gm, "Force", "Rehaut");
  await dialog(gm).getByLabel("Dés de sang").fill(" 1 ");
  await expect(dialog(gm).locator(".bm-chart button")).toHaveCount(6);
  await button(dialog(gm), /^2 risques/).click();
  await expect(dialog(gm).getByLabel("Risques", { exact: true })).toHaveValue("2");
  // Six dice, two risks and a blood die against 12.
  await expect(stat(gm, "threshold")).toHaveText("seuil 12");
  for (const [name, value] of Object.entries({
    success: /76\s%/,
    critical: /2\s%/,
    qualities: "3,5",
    facilities: /93\s%/,
  })) {
    await expect(stat(gm, name)).toContainText(value);
  }
  await change(gm, "Ragnar", { "system.counters.tension": 21 });
  await expect(stat(gm, "threshold")).toHaveText("seuil 15");
  await dialog(gm).getByLabel("Test simple").check();
  await expect(stat(gm, "threshold")).toHaveText("seuil 6");
  await expect(
    dialog(gm).getByRole("radiogroup", { name: "Difficulté" }).getByRole("radio"),
  ).toHaveCount(14);

  const bonus = dialog(gm).getByLabel("Bonus");
  for (const [typed, pool] of [
    ["+2", "8 dés"],
    ["−1", "5 dés"],
  ]) {
    await bonus.fill(typed);
    await expect(stat(gm, "pool")).toHaveText(pool);
  }
  for (const [typed, problem] of [
    ["1,5", "n’est pas un nombre entier"],
    ["", "il faut un nombre"],
    ["195", "201 dés, c’est trop"],
  ]) {
    await bonus.fill(typed);
    await expect(dialog(gm).getByRole("alert")).toContainText(problem);
  }
});

test("one click on an aspect boosts and another takes it back, and risks give way to a smaller pool", async ({
  table,
}) => {
  const gm = await setTable(table);
  await openSkill(gm, "Ragnar", "Athlète");
  const clickOn = (name) => dialog(gm).locator("label", { hasText: name }).click();
  const risks = dialog(gm).getByLabel("Risques", { exact: true });
  await clickOn("Force");
  await expect(stat(gm, "pool")).toHaveText("6 dés");
  await risks.fill("6");
  await expect(dialog(gm).getByRole("alert")).toContainText("Trop de risques");
  await risks.fill("5");
  await dialog(gm).getByLabel("Légère complication −2").check();
  await expect(risks).toHaveValue("3");
  await expect(button(dialog(gm), /^3 risques/)).toHaveAttribute("aria-pressed", "true");
  await clickOn("Genou");
  await expect(stat(gm, "pool")).toHaveText("2 dés");
  await clickOn("Genou");
  await expect(stat(gm, "pool")).toHaveText("4 dés");
  await clickOn("Force");
  await expect(stat(gm, "pool")).toHaveText("1 dé");
  await table.forceDice([6]);
  await expect(await rollDialog(gm)).toContainText("Réussite · 1 qualité");
});

test("short of Effort, the dialog offers a Fatigue box, and the threshold is read after it", async ({
  table,
}) => {
  const gm = await setTable(table);
  await change(gm, "Ragnar", { "system.effort": 2 });
  await openSkill(gm, "Ragnar", "Athlète");
  for (const name of ["Force", "Tenace"]) await useAspect(gm, name, "Rehaut");
  await expect(stat(gm, "cost")).toHaveText("3 Effort");
  await dialog(gm).getByLabel("Cocher 1 case de Fatigue").check();
  const card = await rollDialog(gm);
  await expect(card).toContainText(/3 Effort.*[≥<] 9/s);
  await expectData(gm, "Ragnar", { effort: 5, counters: { fatigue: 1 } });
  await step(card, "Annuler");
  await expectData(gm, "Ragnar", { effort: 2, counters: { fatigue: 0 } });
  await expect(card).toContainText("Annulé");
});

test("risks come back after a difficulty that empties the pool", async ({ table }) => {
  const gm = await setTable(table);
  await openSkill(gm, "Ragnar", "Ferrailleur");
  const risks = dialog(gm).getByLabel("Risques", { exact: true });
  await risks.fill("2");
  await dialog(gm).getByLabel("Difficile −4").check();
  await expect(risks).toHaveValue("0");
  await dialog(gm).getByLabel("Légère complication −2").check();
  await expect(risks).toHaveValue("1");
  await dialog(gm).getByLabel("Légère complication −1").check();
  await expect(risks).toHaveValue("2");
  await table.forceDice([6]);
  await expect(await rollDialog(gm)).toContainText("Réussite · 3 qualités");
});
