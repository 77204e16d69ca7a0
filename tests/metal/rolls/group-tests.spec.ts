import {
  button,
  cards,
  dialog,
  expectTold,
  form,
  lastCard,
  posting,
  setDifficulty,
  setTable,
  step,
  tracker,
  openOrdeal,
} from "../../support/metal";
import { expectClean } from "../../support/no-map";
import { expect, test } from "../../support/table";

test("an opposed test holds both sides, and its verdict follows a correction", async ({
  table,
}) => {
  const gm = await setTable(table, { scene: false });
  const player = await table.join("player1", { theme: "light" });
  await openOrdeal(gm, "Opposition");
  await form(gm).getByLabel("Qui s’oppose").selectOption({ label: "Ragnar" });
  await form(gm).getByLabel("Qui agit").selectOption({ label: "Ragnar" });
  await button(form(gm), "Opposer").click();
  await expectTold(gm, "deux personnages différents");
  await form(gm).getByLabel("Qui s’oppose").selectOption({ label: "Garde" });
  for (const trait of await form(gm).getByLabel("Lance avec").all())
    await trait.selectOption("athlete");
  await expectClean(gm, "form.bm-prompt");
  await table.forceDice([4, 3, 3]);
  const card = await posting(gm, () => button(form(gm), "Opposer").click());
  await expect(card).toContainText("Ragnar contre Garde");
  const verdict = lastCard(player).locator("[data-stat=verdict]");

  await button(lastCard(player), "Lancer").click();
  await expect(verdict).toHaveCount(0);
  await table.forceDice([2, 4, 6]);
  await button(dialog(player), "Lancer").click();
  await expect(verdict).toHaveText("Ragnar l’emporte avec 2 qualités d’avance");
  await expectClean(player, "#chat .bm-card");

  await card.locator("[data-do='metal.openAmend']").first().click();
  await setDifficulty(form(gm), -2);
  await form(gm).locator("[type=submit]").click();
  await expect(verdict).toHaveText("Garde l’emporte avec 1 qualité d’avance");
  await step(card, "Annuler la correction");
  await expect(verdict).toHaveText("Ragnar l’emporte avec 2 qualités d’avance");
  await expect(cards(gm)).toHaveCount(1);
});

test("a request offers two skills, takes help and an automatic success, and totals the group", async ({
  table,
}) => {
  const gm = await setTable(table, { scene: false });
  const ragnar = await table.join("player1");
  const ysolde = await table.join("player2");
  await gm.setViewportSize({ width: 1366, height: 768 });
  await tracker(gm).locator("[data-do='metal.openOrdeal']").click();
  await form(gm).getByLabel("Ou bien").selectOption("orator");
  await form(gm).getByText("Effets et durée").click();
  await expect(form(gm).locator("[type=submit]")).toBeInViewport({ ratio: 1 });
  await expectClean(gm, ".application.bm-prompt");
  const request = await posting(gm, () => form(gm).locator("[type=submit]").click());
  await expect(request).toContainText("Athlète ou Orateur");
  const total = request.locator("[data-stat=verdict]");

  await button(cards(ysolde).first(), "Lancer").click();
  const skill = dialog(ysolde).getByLabel("Compétence");
  await expect(skill).toHaveValue("orator");
  await expect(skill.locator("option")).toHaveText(["Athlète", "Orateur"]);
  await dialog(ysolde).locator("[data-mode=automatic]").click();
  await expect(total).toHaveText("1 réussite sur 2 · 1 qualité · 1 en attente");

  await button(cards(ragnar).first(), "Lancer").click();
  await posting(ysolde, () => dialog(ragnar).locator("[data-mode=cooperate]").click());
  await lastCard(ysolde)
    .locator("[data-do='metal.joinIn']")
    .click({ modifiers: ["Shift"] });
  await expect(lastCard(ragnar)).toContainText("Ysolde");
  await table.forceDice([2, 2, 3, 3]);
  await button(lastCard(ragnar), "Lancer").click();
  await expect(total).toHaveText("2 réussites sur 2 · 3 qualités");
  expect(await table.diceLeft()).toBe(0);
  await expectClean(gm, "#chat");
});
