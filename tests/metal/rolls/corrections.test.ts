import {
  button,
  change,
  dialog,
  expectData,
  expectTold,
  form,
  lastCard,
  posting,
  quick,
  rollDialog,
  setDifficulty,
  setTable,
  startConflict,
  step,
  useAspect,
} from "../../support/metal";
import { expect, test } from "../../support/table";
import { openSkill } from "./gestures";

const faces = (card) =>
  card.locator(".bm-die").evaluateAll((dice) => dice.map((die) => Number(die.dataset.face)));

test("on the card, a player rerolls dice and spends facilities; only the GM undoes a roll", async ({
  table,
}) => {
  const gm = await setTable(table);
  await change(gm, "Ragnar", { "system.counters.fatigue": 1 });
  const player = await table.join("player1");
  await openSkill(player, "Ragnar", "Athlète");
  await useAspect(player, "Chance", "Rehaut");
  await dialog(player).getByLabel("Risques", { exact: true }).fill("1");
  await table.forceDice([1, 1, 2, /* reroll */ 2, 3]);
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
  await table.forceDice([1, 2, 3, 4, 5, 6, 2, 2, 2, /* the missing die */ 4]);
  const card = await rollDialog(gm);
  await expectData(gm, "Ragnar", { effort: 4 });

  await button(card, /^Corriger/).click();
  await form(gm).getByLabel("Aspect connu").selectOption({ label: "Genou (2)" });
  await button(form(gm), "Corriger").click();
  await expect.poll(() => faces(card)).toEqual([1, 2, 3, 4, 5, 6]);
  await expect(card).not.toContainText("Chance");
  await expectData(gm, "Ragnar", { effort: 7 });
  await expect(form(gm)).toHaveCount(0);

  await button(card, /^Corriger/).click();
  await setDifficulty(form(gm), 1);
  await button(form(gm), "Corriger").click();
  await expect.poll(() => faces(card)).toEqual([1, 2, 3, 4, 5, 6, 4]);
  await step(card, "Annuler la correction");
  await step(card, "Annuler la correction");
  await expect.poll(() => faces(card)).toHaveLength(9);
  await expectData(gm, "Ragnar", { effort: 4 });
});

test("an attack stays open until it is applied, and its damage follows", async ({ table }) => {
  const gm = await setTable(table);
  await table.forceDice([1, 1, 1, 2, /* reroll */ 4, 6, /* defence */ 1, 1, 1]);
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
  await table.forceDice([]);
  await openSkill(gm, "Ragnar", "Athlète");
  await useAspect(gm, "Tenace", "Rehaut");
  const card = await posting(gm, () => button(dialog(gm), "Réussite auto. (2 qualités)").click());
  await expect(card).toContainText("Réussite automatique · 2 qualités");

  // Five dice less four cannot pay for it: the one that is left is rolled.
  await table.forceDice([6]);
  await button(card, /^Corriger/).click();
  await setDifficulty(form(gm), -4);
  await button(form(gm), "Corriger").click();
  await expect(card).toContainText(/Difficile \(−4\)\s+Réussite · 1 qualité\s+6 ≥ 6/);
  await startConflict(gm, ["Ragnar"]);
  await openSkill(gm, "Ragnar", "Athlète");
  await expect(button(dialog(gm), /^Préparer/)).toBeVisible();
  await expect(button(dialog(gm), /^Réussite auto/)).toHaveCount(0);
});

test("a reroll paid with a Fatigue box raises the threshold", async ({ table }) => {
  const gm = await setTable(table);
  await change(gm, "Ragnar", { "system.effort": 0 });
  await openSkill(gm, "Ragnar", "Athlète");
  await useAspect(gm, "Chance", "Rehaut");
  await table.forceDice([1, 1, 1, 1, /* reroll */ 4]);
  const card = await rollDialog(gm);
  await card.getByRole("checkbox").first().check();
  await step(card, "Relancer avec Tenace (2 dés, 3 Effort, +1 Fatigue, le seuil passe à 9)");
  await expect(card).toContainText("7 < 9");
});

async function amend(gm, card, fields) {
  await button(card, /^Corriger/).click();
  for (const [label, value] of Object.entries(fields)) {
    const field = form(gm).getByLabel(label);
    await (typeof value === "string" ? field.fill(value) : field.selectOption(value));
  }
  await button(form(gm), "Corriger").click();
}

test("the GM grants dice and qualities, and the card says why @both", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await openSkill(player, "Ragnar", "Athlète");
  await table.forceDice([1, 1, 3, /* granted */ 2, 4]);
  const seen = await rollDialog(player);
  const card = lastCard(gm);
  await amend(gm, card, { Qualités: "+1" });
  await expectTold(gm, "Un test raté n’a pas de qualités");
  await form(gm).getByLabel("Dés (").fill("+2");
  await form(gm).getByLabel("Motif").fill("Belle <i>description</i>");
  await button(form(gm), "Corriger").click();
  await expect(seen).toContainText("Réussite · 3 qualités");
  await expect(seen).toContainText(
    /\+2 dés \(MJ\).*\+1 qualité \(MJ\).*Belle <i>description<\/i>/s,
  );

  await amend(gm, card, { "Dés (": "1", Qualités: "-5" });
  await expect.poll(() => faces(seen)).toEqual([1, 1, 3, 2]);
  await expect(seen).toContainText("Réussite · 0 qualité");
  await step(card, "Annuler la correction");
  await step(card, "Annuler la correction");
  await expect(seen).toContainText("Échec");
  await expect(seen).not.toContainText("description");
});

test("the GM adds and removes aspects, and Effort is paid or refunded", async ({ table }) => {
  const gm = await setTable(table);
  await openSkill(gm, "Ragnar", "Athlète");
  await useAspect(gm, "Chance", "Rehaut");
  await table.forceDice([1, 2, 3, 4, /* the boost */ 5, 5, /* reroll */ 6]);
  const card = await rollDialog(gm);
  await amend(gm, card, {
    "Ou improvisé": "Élan",
    "Son score": "2",
    "Sert de": { label: "Rehaut" },
  });
  await expect.poll(() => faces(card)).toEqual([1, 2, 3, 4, 5, 5]);
  await expectData(gm, "Ragnar", { effort: 7 });
  await card.getByRole("checkbox").first().check();
  await step(card, /^Relancer avec Tenace/);
  await expectData(gm, "Ragnar", { effort: 4 });

  await amend(gm, card, { "Tenace (2)": { label: "Retiré" }, "Élan (2)": { label: "Faille" } });
  await expect.poll(() => faces(card)).toEqual([1, 2]);
  await expectData(gm, "Ragnar", { effort: 10 });
});
