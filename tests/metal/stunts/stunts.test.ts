import {
  activePowers,
  bear,
  BRAISE,
  button,
  change,
  dataOf,
  dialog,
  expectData,
  expectTold,
  lastCard,
  quick,
  rollDialog,
  row,
  setTable,
  startConflict,
  step,
  tracker,
} from "../../support/metal";
import { expect, targetTokens, test } from "../../support/table";

async function attempt(page, name: string, target: string, intent: string, skill = "") {
  await targetTokens(page, target);
  await button(row(page, name), "Autre action").click();
  await dialog(page).getByLabel("Que tentez-vous ?").fill(intent);
  if (skill) await dialog(page).getByLabel("Compétence").selectOption(skill);
  return rollDialog(page);
}

const giveTurn = (gm, name: string) =>
  gm.evaluate(async (wanted) => {
    await game.combat.update({ turn: game.combat.turns.findIndex((each) => each.name === wanted) });
  }, name);

test("a stunt takes one action and one card, and the GM turns its margin into something @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  await table.forceDice([2, 4, 6, /* the defence */ 2, 3, 3]);
  const seen = await attempt(player, "Ragnar", "Garde 1", "Un <b>croc-en-jambe</b>", "athlete");
  await expect(seen).toContainText("Un <b>croc-en-jambe</b>");
  await expect(seen).toContainText("Ragnar l’emporte avec 2 qualités d’avance");
  await expect(seen.locator(".bm-gains")).toHaveCount(0);
  await expect(row(player, "Ragnar").locator(".bm-pips")).toHaveAttribute("data-left", "1");

  const card = lastCard(gm);
  await step(card, "2 dégâts");
  await expectData(gm, "Garde 1", { ticked: 2 });
  await expect(card.locator("[data-do='metal.openAmend']")).toHaveCount(0);
  await step(card, "Annuler cet effet");
  await expectData(gm, "Garde 1", { ticked: 0 });

  await step(card, "Désarmer : Lance");
  await expect(tracker(player).locator(".bm-ground")).toContainText("Lance");
  await card.locator(".bm-gains summary").click();
  await step(card, "À terre");
  await expectData(gm, "Garde 1", { conditions: [{ name: "À terre" }] });
  await step(card, "Annuler l’état");
  await step(card, "Annuler le désarmement");
  expect(await dataOf(gm, "Garde 1")).toMatchObject({
    conditions: [],
    items: [{ system: { equipped: true, dropped: false } }],
  });
});

test("a player answers a stunt as a defence, and a disarmed bearer loses their powers", async ({
  table,
}) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  await quick(gm, "Ysolde", "Voile");
  const player = await table.join("player2");
  await startConflict(gm, ["Ysolde", "Garde 1"]);
  await giveTurn(gm, "Garde 1");
  await table.forceDice([2, 4, 3, /* Ferrailleur 3, and Braise's die */ 1, 1, 2, 1]);
  const card = await attempt(gm, "Garde 1", "Ysolde", "Frapper le poignet");
  await expect(card.locator(".bm-gains")).toHaveCount(0);
  await button(row(player, "Ysolde"), /^Défendre · 4 dés/).click();
  await step(card, "Désarmer : Braise");
  expect(await activePowers(gm, "Ysolde")).toEqual([]);
  await expect(lastCard(player)).toContainText("Ysolde n’a plus Braise en main");
});

test("a stunt that loses buys nothing, and one with no words is refused", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  await targetTokens(gm, "Garde 1");
  await button(row(gm, "Ragnar"), "Autre action").click();
  await button(dialog(gm), "Lancer").click();
  await expectTold(gm, "Dites d’abord ce que vous tentez.");
  await dialog(gm).getByLabel("Que tentez-vous ?").fill("Le pousser");
  await table.forceDice([3, 3, 3, 3, /* the defence */ 2, 4, 3]);
  const card = await rollDialog(gm);
  await expect(card).toContainText("Garde 1 l’emporte");
  await expect(card.locator(".bm-gains")).toHaveCount(0);
});

test("with no target, a stunt asks for one, and the fallen do not answer", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Garde 1", "Ysolde"]);
  await change(gm, "Ysolde", { "system.state": "unconscious" });
  await button(row(gm, "Ragnar"), "Autre action").click();
  await gm.locator(".bm-candidate", { hasText: "Ysolde" }).click();
  await dialog(gm).getByLabel("Que tentez-vous ?").fill("La ligoter");
  await table.forceDice([3, 3, 3, 3]);
  const card = await rollDialog(gm);
  await expect(card).toContainText("Ragnar l’emporte");
  await expect(button(card, "1 dégât")).toBeVisible();
});

test("an unseen performer's stunt tells its target neither who nor what", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player2");
  await startConflict(gm, ["Ysolde", "Garde 1"]);
  await button(row(gm, "Garde 1"), "Cacher Garde 1 aux joueurs").click();
  await giveTurn(gm, "Garde 1");
  await attempt(gm, "Garde 1", "Ysolde", "Tendre une corde");
  await expect(lastCard(player)).toContainText("Quelqu’un contre Ysolde");
  await expect(player.locator("#chat")).not.toContainText(/Garde|corde/);
});

test("ticking another target moves a stunt there, and keeps what was typed", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Garde 1", "Garde 2"]);
  await targetTokens(gm, "Garde 1");
  await button(row(gm, "Ragnar"), "Autre action").click();
  await dialog(gm).getByLabel("Que tentez-vous ?").fill("Du sable");
  await dialog(gm).locator(".bm-aim > summary").click();
  await dialog(gm).getByLabel("Garde 2").check();
  await expect(dialog(gm).getByLabel("Garde 1")).not.toBeChecked();
  await expect(await rollDialog(gm)).toContainText(/Garde 2.*Du sable|Du sable.*Garde 2/s);
});
