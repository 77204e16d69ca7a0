import {
  button,
  change,
  close,
  dialog,
  expectData,
  expectTold,
  form,
  lastCard,
  posting,
  quick,
  rollDialog,
  setTable,
  startConflict,
  step,
  tracker,
  useAspect,
} from "../../support/metal";
import { expect, openSheet, selectTokens, test } from "../../support/table";

const openSkill = async (page, actor, skill) =>
  button(await openSheet(page, actor), new RegExp(`^${skill} \\d`)).click();
const stat = (page, name) => dialog(page).locator(`[data-stat=${name}]`);
const faces = (card) =>
  card.locator(".bm-die").evaluateAll((dice) => dice.map((die) => Number(die.dataset.face)));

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
  await table.forceDice(gm, [6]);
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

test("on the card, a player rerolls dice and spends facilities; only the GM undoes a roll", async ({
  table,
}) => {
  const gm = await setTable(table);
  await change(gm, "Ragnar", { "system.counters.fatigue": 1 });
  const player = await table.join("player1");
  await openSkill(player, "Ragnar", "Athlète");
  await useAspect(player, "Chance", "Rehaut");
  await dialog(player).getByLabel("Risques", { exact: true }).fill("1");
  await table.forceDice(gm, [1, 1, 2, /* reroll */ 2, 3]);
  const card = await rollDialog(player);
  await expect(card).toContainText("Échec critique");

  const picks = card.getByRole("checkbox");
  for (const at of [0, 1, 2]) await picks.nth(at).check();
  await button(card, /^Relancer avec Tenace/).click();
  await expectTold(player, "en relance 2 au plus");
  await picks.nth(2).uncheck();
  await step(card, "Relancer avec Tenace (2 dés, 3 Effort)");
  await expect(card.locator(".bm-rerolled")).toHaveCount(2);
  await expectData(gm, "Ragnar", { effort: 7 });
  await expect(button(card, /^Annuler/)).toHaveCount(0);

  // 2 + 3 + 2 = 7: one facility reaches 9, at the price of its quality and of the risk.
  await expect(card).toContainText(/1 qualité \+ 1 risque/);
  await step(card, "Réussir avec 1 facilité");
  await expect(card).toContainText(/Réussite · 1 qualité\s+9 ≥ 9/);
  await step(card, "Annuler les facilités");
  await step(lastCard(gm), "Annuler la relance");
  await expect.poll(() => faces(card)).toEqual([1, 1, 2, 0]);
  await expectData(gm, "Ragnar", { effort: 10 });
});

test("the GM's flaw displaces a boost and drops the last dice; an easier difficulty rolls the missing ones", async ({
  table,
}) => {
  const gm = await setTable(table);
  await openSkill(gm, "Ragnar", "Athlète");
  for (const name of ["Force", "Tenace", "Chance"]) await useAspect(gm, name, "Rehaut");
  await table.forceDice(gm, [1, 2, 3, 4, 5, 6, 2, 2, 2, /* the missing die */ 4]);
  const card = await rollDialog(gm);
  await expectData(gm, "Ragnar", { effort: 4 });

  await button(card, /^Corriger/).click();
  await form(gm).getByLabel("Imposer en faille").selectOption({ label: "Genou (2)" });
  await button(form(gm), "Corriger").click();
  await expect.poll(() => faces(card)).toEqual([1, 2, 3, 4, 5, 6]);
  await expect(card).not.toContainText("Chance");
  await expectData(gm, "Ragnar", { effort: 7 });
  await expect(form(gm)).toHaveCount(0);

  await button(card, /^Corriger/).click();
  await form(gm).getByLabel("Difficulté").selectOption("+1");
  await button(form(gm), "Corriger").click();
  await expect.poll(() => faces(card)).toEqual([1, 2, 3, 4, 5, 6, 4]);
  await step(card, "Annuler la correction");
  await step(card, "Annuler la correction");
  await expect.poll(() => faces(card)).toHaveLength(9);
  await expectData(gm, "Ragnar", { effort: 4 });
});

test("an attack stays open until it is applied, and its damage follows", async ({ table }) => {
  const gm = await setTable(table);
  await table.forceDice(gm, [1, 1, 1, 2, /* reroll */ 4, 6, /* defence */ 1, 1, 1]);
  const card = await quick(gm, "Ragnar", "Hache", "Garde 1");
  await expect(card).toContainText("Aucun dégât");
  for (const at of [0, 1]) await card.getByRole("checkbox").nth(at).check();
  await step(card, /^Relancer avec Force/);
  await expect(card).toContainText("6 dégâts");
  // The GM's figure stands until its field is emptied.
  for (const [typed, damage] of [
    ["2", "2 dégâts"],
    [" ", "6 dégâts"],
  ]) {
    await card.getByLabel("Dégâts", { exact: true }).fill(typed);
    await gm.keyboard.press("Enter");
    await expect(card).toContainText(damage);
  }
  await table.settle();
  await step(card, "Appliquer");
  await expect(card.getByRole("checkbox")).toHaveCount(0);
  await expect(button(card, /^Corriger/)).toHaveCount(0);
});

test("an automatic success rolls nothing until a correction rules it out, and is not offered in a conflict", async ({
  table,
}) => {
  const gm = await setTable(table);
  await table.forceDice(gm, []);
  await openSkill(gm, "Ragnar", "Athlète");
  await useAspect(gm, "Tenace", "Rehaut");
  const card = await posting(gm, () => button(dialog(gm), "Réussite auto. (2 qualités)").click());
  await expect(card).toContainText("Réussite automatique · 2 qualités");

  // Five dice less four cannot pay for it: the one that is left is rolled.
  await table.forceDice(gm, [6]);
  await button(card, /^Corriger/).click();
  await form(gm).getByLabel("Difficulté").selectOption("-4");
  await button(form(gm), "Corriger").click();
  await expect(card).toContainText(/Difficile \(−4\)\s+Réussite · 1 qualité\s+6 ≥ 6/);
  await startConflict(gm, ["Ragnar"]);
  await openSkill(gm, "Ragnar", "Athlète");
  await expect(button(dialog(gm), /^Préparer/)).toBeVisible();
  await expect(button(dialog(gm), /^Réussite auto/)).toHaveCount(0);
});

test("helpers join from the card with their own pools", async ({ table }) => {
  const gm = await setTable(table);
  const [leader, helper] = [await table.join("player1"), await table.join("player2")];
  await openSkill(leader, "Ragnar", "Médecin");
  const call = await posting(leader, () => button(dialog(leader), "Demander de l’aide").click());

  await button(lastCard(helper), "Aider").click();
  await useAspect(helper, "Escrime", "Rehaut");
  await button(dialog(helper), "Aider").click();
  await expect(call).toContainText(/Ysolde · 6 dés\s+\+3/);
  await button(lastCard(helper), "Aider").click({ modifiers: ["Shift"] });
  await expectTold(helper, "Ysolde participe déjà");
  // Ragnar's Médecin is 1, so a second helper gives a single die.
  await selectTokens(gm, "Garde 1");
  await button(lastCard(gm), "Aider").click({ modifiers: ["Shift"] });
  await expect(call).toContainText("+4 dés");

  // The help was for Médecin.
  await button(call, /^Revoir/).click();
  await expect(dialog(leader).getByLabel("Compétence")).toBeDisabled();
  await close(dialog(leader));

  await expect(await posting(leader, () => button(call, "Lancer").click())).toContainText(
    "Médecin · 5 dés",
  );
  await expect(call).toContainText("Le test a été lancé");
});

test("a preparation is kept, blocked, refused with the same skill or aspect, then spent", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await openSkill(player, "Ragnar", "Athlète");
  await useAspect(player, "Force", "Rehaut");
  await posting(player, () => button(dialog(player), "Préparer (+3 dés)").click());
  await expectData(gm, "Ragnar", { preparation: { dice: 3 } });

  await selectTokens(gm, "Garde 1");
  await table.forceDice(gm, [2, 3, 3, /* the prepared test */ 1, 2, 3, 4, 5, 6]);
  await expect(
    await posting(gm, () => button(lastCard(gm), /^Bloquer/).click({ modifiers: ["Shift"] })),
  ).toContainText("perd 1 dé");

  await openSkill(player, "Ragnar", "Athlète");
  await dialog(player)
    .getByLabel(/Préparation\s: \+2 dés/)
    .check();
  await expect(dialog(player).getByRole("alert")).toContainText(/Athlète\s» a déjà servi/);
  await dialog(player).getByLabel("Compétence").selectOption("swordsman");
  await useAspect(player, "Force", "Rehaut");
  await expect(dialog(player).getByRole("alert")).toContainText(/Force\s» a déjà servi/);
  await useAspect(player, "Force", "Non");
  await expect(await rollDialog(player)).toContainText("Ferrailleur · 6 dés");
  await expectData(gm, "Ragnar", { preparation: null });
});

test("the GM asks several players for a test, and one card collects the answers", async ({
  table,
}) => {
  const gm = await setTable(table);
  const [one, two] = [await table.join("player1"), await table.join("player2")];
  await button(tracker(gm), "Test").click();
  await form(gm).getByLabel("Difficulté").selectOption("-2");
  const card = await posting(gm, () => button(form(gm), "Demander").click());

  await table.forceDice(gm, [6]);
  await expect(button(lastCard(one), "Lancer")).toHaveCount(1);
  await button(lastCard(one), "Lancer").click();
  await expect(dialog(one).getByLabel("Compétence")).toBeDisabled();
  await button(dialog(one), "Lancer").click();
  await expect(card).toContainText("Réussite · 1 qualité");
  // Ysolde's 2 dice less 2 leave none: an imposed test then simply fails.
  await button(lastCard(two), "Lancer").click({ modifiers: ["Shift"] });
  await expect(card.locator(".bm-ask").filter({ hasText: "Ysolde" })).toContainText(/0 dé.*Échec/s);
  expect(await gm.evaluate(() => game.messages.size)).toBe(1);
});

test("the answers to a secret request are for the GM alone", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await button(tracker(gm), "Test").click();
  await form(gm).getByLabel("Résultats visibles du MJ seul").check();
  const card = await posting(gm, () => button(form(gm), "Demander").click());
  await button(lastCard(player), "Lancer").click({ modifiers: ["Shift"] });
  await expect(card.locator(".bm-die")).toHaveCount(3);
  await expect(lastCard(player)).toContainText("Jet caché");
  await expect(lastCard(player).locator(".bm-die")).toHaveCount(0);
});

test("a test can be made with the keyboard alone", async ({ table }) => {
  const gm = await setTable(table);
  const sheet = await openSheet(gm, "Ragnar");
  await button(sheet, /^Athlète/).focus();
  await gm.keyboard.press("Enter");
  await expect(button(dialog(gm), "Lancer")).toBeFocused();
  const force = dialog(gm).getByRole("radiogroup", { name: "Force" });
  await force.getByLabel("Non").focus();
  await gm.keyboard.press("ArrowRight");
  await expect(stat(gm, "pool")).toHaveText("6 dés");
  await expect(force.getByLabel("Rehaut")).toBeFocused();
  const card = await posting(gm, () => gm.keyboard.press("Enter"));
  await close(sheet);
  await button(card, /^Corriger/).focus();
  await gm.keyboard.press("Shift+Tab");
  await expect(gm.getByRole("tooltip")).toHaveText("Athlète 3, Force +3");
});

test("a reroll paid with a Fatigue box raises the threshold", async ({ table }) => {
  const gm = await setTable(table);
  await change(gm, "Ragnar", { "system.effort": 0 });
  await openSkill(gm, "Ragnar", "Athlète");
  await useAspect(gm, "Chance", "Rehaut");
  await table.forceDice(gm, [1, 1, 1, 1, /* reroll */ 4]);
  const card = await rollDialog(gm);
  await card.getByRole("checkbox").first().check();
  await step(card, "Relancer avec Tenace (2 dés, 3 Effort, +1 Fatigue, le seuil passe à 9)");
  await expect(card).toContainText("7 < 9");
});
