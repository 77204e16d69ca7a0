import {
  button,
  change,
  dialog,
  expectData,
  rollDialog,
  setDifficulty,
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
  await dialog(gm).getByText("Toutes les chances").click();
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
  await setDifficulty(dialog(gm), -2);
  await expect(risks).toHaveValue("3");
  await expect(stat(gm, "risked")).toHaveText("+3 qualités");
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
  await setDifficulty(dialog(gm), -4);
  await expect(risks).toHaveValue("0");
  await setDifficulty(dialog(gm), -2);
  await expect(risks).toHaveValue("1");
  await setDifficulty(dialog(gm), -1);
  await expect(risks).toHaveValue("2");
  await table.forceDice([6]);
  await expect(await rollDialog(gm)).toContainText("Réussite · 3 qualités");
});

test("dice are pushed aside and taken back one by one, beside the odds of one more @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  await openSkill(gm, "Ragnar", "Athlète");
  const [push, takeBack] = ["Risquer un dé", "Reprendre un dé"].map((name) =>
    button(dialog(gm), name),
  );
  await expect(takeBack).toHaveAttribute("aria-disabled", "true");
  // Against 6, three dice succeed 206 times in 216, two dice 26 times in 36, and one die once in 6.
  await expect(stat(gm, "success")).toContainText(/95\s%/);
  await expect(stat(gm, "next").locator(".bm-falls")).toHaveText(/72\s%/);
  await expect(stat(gm, "next").locator("strong").last()).toHaveText("1,5");
  await push.click();
  await expect(stat(gm, "success")).toContainText(/72\s%/);
  await expect(stat(gm, "next").locator(".bm-falls")).toHaveText([/17\s%/, "0,5"]);
  await push.click();
  await expect(push).toHaveAttribute("aria-disabled", "true");
  await expect(stat(gm, "next")).toHaveText("Le dernier dé doit être lancé.");
  await takeBack.click();
  await expect(push.locator(".bm-cube")).toHaveCount(2);
  await expect(takeBack.locator(".bm-cube")).toHaveCount(1);
  await table.forceDice([3, 5]);
  await expect(await rollDialog(gm)).toContainText("Réussite · 1 qualité");
});

test("a difficulty's name gives its easiest number, and the fine adjustment reaches all fourteen", async ({
  table,
}) => {
  const gm = await setTable(table);
  await openSkill(gm, "Ragnar", "Athlète");
  await dialog(gm).getByLabel("Bonus").fill("12");
  const names = dialog(gm).getByRole("radiogroup", { name: "Difficulté" }).getByRole("radio");
  await expect(names).toHaveCount(6);
  for (const [at, dice] of [...[1, 0, -1, -3, -5, -8].entries()].reverse()) {
    await names.nth(at).check();
    await expect(stat(gm, "pool")).toHaveText(`${15 + dice} dés`);
  }
  await button(dialog(gm), "Un de plus").click();
  await expect(stat(gm, "pool")).toHaveText("16 dés");
  for (const [harder, at] of [1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5].entries()) {
    await button(dialog(gm), "Un de moins").click();
    await expect(stat(gm, "pool")).toHaveText(`${15 - harder} dés`);
    await expect(names.nth(at)).toBeChecked();
  }
});
