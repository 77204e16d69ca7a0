import {
  button,
  expectData,
  expectTold,
  lastCard,
  openOrdeal,
  posting,
  setTable,
  step,
} from "../../support/metal";
import { expect, test } from "../../support/table";

/** A condition has a field named Dégâts too, which comes second. */
async function setCost(form, costs) {
  for (const [label, value] of Object.entries(costs))
    await form.getByLabel(label, { exact: true }).first().fill(value);
}

const roll = (page) => button(lastCard(page), "Lancer").click({ modifiers: ["Shift"] });

test("only those who fail an ordeal pay for it, once they have had their rerolls @both", async ({
  table,
}) => {
  const gm = await setTable(table, { scene: false });
  const [ragnar, ysolde] = [await table.join("player1"), await table.join("player2")];
  const form = await openOrdeal(gm, "Test");
  await setCost(form, { Motif: "L’éboulis", Dégâts: "4", Tension: "2", État: "Poison" });
  const card = await posting(gm, () => button(form, "Demander").click());
  await expect(lastCard(ragnar)).toContainText(/En cas d’échec\s: 4 dégâts, Tension \+2, Poison/);
  await expect(card.locator(".bm-hit")).toHaveCount(0);

  await table.forceDice([1, 1, 3, /* Ysolde */ 6, 6]);
  await roll(ragnar);
  await expect(card.locator(".bm-hit")).toContainText(/Ragnar.*Effort 10 → 6.*Tension 0 → 2/s);
  await roll(ysolde);
  await expect(card).toContainText("1 réussite sur 2");
  await expect(card.locator(".bm-hit")).toHaveCount(1);
  await expect(lastCard(ragnar).getByRole("checkbox")).toHaveCount(3);

  await step(lastCard(ragnar), "Appliquer");
  const paid = { effort: 6, counters: { tension: 2 }, conditions: [{ name: "Poison" }] };
  await expectData(gm, "Ragnar", paid);
  await expectData(gm, "Ysolde", { effort: 10, conditions: [] });
  await expect(lastCard(ragnar).getByRole("checkbox")).toHaveCount(0);
  await expect(button(card, /^Corriger/)).toHaveCount(1);
  await step(card, "Annuler les dégâts");
  await expectData(gm, "Ragnar", { effort: 10, counters: { tension: 0 }, conditions: [] });
});

test("declining is a failure, and a correction that saves a test spares its cost", async ({
  table,
}) => {
  const gm = await setTable(table);
  const form = await openOrdeal(gm, "Test");
  await setCost(form, { Tension: "3" });
  const card = await posting(gm, () => button(form, "Demander").click());
  await table.forceDice([1, 1, 3, /* granted */ 2]);
  await button(card, "Lancer")
    .first()
    .click({ modifiers: ["Shift"] });
  await expect(card.locator(".bm-hit")).toHaveCount(1);
  await step(card, "Renoncer");
  await expect(button(card, "Tout appliquer")).toBeVisible();

  await button(card, /^Corriger/).click();
  await form.getByLabel("Dés (").fill("1");
  await button(form, "Corriger").click();
  await expect(card.locator(".bm-hit")).toHaveCount(1);
  await expect(card).not.toContainText("Aucun dégât");
  await step(card, "Appliquer");
  await expectData(gm, "Ysolde", { effort: 10, state: "standing", counters: { tension: 3 } });
  await expectData(gm, "Ragnar", { counters: { tension: 0 } });
});

test("a secret ordeal tells a player nothing until its cost is applied", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  const form = await openOrdeal(gm, "Test", "Ragnar");
  await form.getByLabel("Résultats visibles du MJ seul").check();
  await setCost(form, { Dégâts: "4" });
  const card = await posting(gm, () => button(form, "Demander").click());
  await table.forceDice([1, 1, 3]);
  await roll(player);
  await expect(button(card, "Appliquer")).toBeVisible();
  await expect(lastCard(player)).toContainText("Jet caché");
  await expect(lastCard(player)).not.toContainText(/dégâts|Appliquer/);
  await step(card, "Appliquer");
  await expect(lastCard(player)).toContainText("4 dégâts");
});

test("the loser of an opposed ordeal pays, which closes both tests", async ({ table }) => {
  const gm = await setTable(table, { scene: false });
  const form = await openOrdeal(gm, "Opposition");
  await form.getByLabel("Qui agit").selectOption({ label: "Ragnar" });
  await form.getByLabel("Qui s’oppose").selectOption({ label: "Garde" });
  for (const trait of await form.getByLabel("Lance avec").all())
    await trait.selectOption("athlete");
  await setCost(form, { Tension: "2" });
  await table.forceDice([4, 3, 3, /* Ragnar */ 2, 4, 6]);
  const card = await posting(gm, () => button(form, "Opposer").click());
  await expect(card.locator(".bm-hit")).toHaveCount(0);
  await roll(gm);
  await expect(card.locator(".bm-hit")).toContainText("Garde");
  await step(card, "Appliquer");
  await expectData(gm, "Garde", { ticked: 2 });
  await expect(button(card, /^Corriger/)).toHaveCount(0);
});

test("with no test the cost is paid at once, and a bad one leaves the form as typed", async ({
  table,
}) => {
  const gm = await setTable(table);
  const form = await openOrdeal(gm, "Sans test", "Ragnar");
  await button(form, "Appliquer").click();
  await expectTold(gm, "Indiquez ce qui est subi");
  await setCost(form, { Motif: "Vision", Tension: "trois" });
  await button(form, "Appliquer").click();
  await expectTold(gm, /Tension.*trois/);
  await setCost(form, { Tension: "3" });
  await form.getByRole("radio", { name: "Opposition" }).check();
  await form.getByRole("radio", { name: "Sans test" }).check();
  const card = await posting(gm, () => button(form, "Appliquer").click());
  await expect(card).toContainText(/Vision.*Tension 0 → 3/s);
  await expectData(gm, "Ragnar", { effort: 10, state: "standing", counters: { tension: 3 } });
  await expectData(gm, "Ysolde", { counters: { tension: 0 } });
});
