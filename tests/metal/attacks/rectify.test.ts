import {
  button,
  cards,
  change,
  dealDamage,
  expectData,
  expectTold,
  form,
  posting,
  setTable,
  step,
} from "../../support/metal";
import { expect, letTimePass, test } from "../../support/table";

async function rectify(gm, card, amount, reason = "") {
  await button(card, /^Rectifier le coup/).click();
  await form(gm).getByLabel("Dégâts").fill(amount);
  await form(gm).getByLabel("Motif").fill(reason);
  await button(form(gm), "Rectifier").click();
}

test("the GM puts right an old hit, and what followed stays @both", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await dealDamage(gm, 8, "Ragnar");
  const first = cards(gm).first();
  await dealDamage(gm, 1, "Ragnar");
  const wounded = { effort: 1, counters: { fatigue: 2, weakness: 2 }, wounds: [{ overrun: 2 }] };
  await expectData(gm, "Ragnar", wounded);

  await rectify(gm, first, "-5", "<b>Bouclier</b> oublié");
  await expectData(gm, "Ragnar", { effort: 6, counters: { fatigue: 0, weakness: 0 }, wounds: [] });
  const seen = cards(player).first();
  await expect(seen).toContainText("3 dégâts");
  await expect(seen).toContainText("Rectifié de 8 à 3 · Effort +5 · Fatigue −2 · Faiblesse −2");
  await expect(seen).toContainText("<b>Bouclier</b> oublié");
  await expect(seen).not.toContainText("Blessure");
  await expect(button(seen, /^Rectifier/)).toHaveCount(0);

  await step(first, "Annuler la rectification");
  await expectData(gm, "Ragnar", wounded);
});

test("a new scene's Effort is left alone, and a wound that has closed says so", async ({
  table,
}) => {
  const gm = await setTable(table);
  await dealDamage(gm, 4, "Ragnar");
  const card = cards(gm).first();
  await posting(gm, () => letTimePass(gm, "Nouvelle scène"));
  await rectify(gm, card, "7");
  await expect(card).toContainText("une nouvelle scène l’a renouvelé");
  await expectData(gm, "Ragnar", { effort: 10, wounds: [{ overrun: 1 }] });

  await change(gm, "Ragnar", { "system.wounds": [] });
  await rectify(gm, card, "2");
  await expectTold(gm, "refermée depuis");
  await form(gm).getByLabel("Dégâts").fill("beaucoup");
  await button(form(gm), "Rectifier").click();
  await expectTold(gm, "beaucoup");
  await expect(card).toContainText("7 dégâts");
});

test("a figurant felled by mistake gets up, and players learn none of its numbers", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  const card = await dealDamage(gm, 20, "Garde 1");
  await expectData(gm, "Garde 1", { state: "unconscious" });
  await rectify(gm, card, "2");
  await expectData(gm, "Garde 1", { state: "standing", ticked: 2 });
  await expect(card).toContainText("Rectifié de 20 à 2 · Compteur");
  await expect(cards(player).last()).toContainText("Rectifié de 20 à 2");
  await expect(cards(player).last()).not.toContainText("Compteur");
});

test("a death that has its card is not taken back by a lower amount", async ({ table }) => {
  const gm = await setTable(table);
  await dealDamage(gm, 20, "Ragnar");
  await expect(cards(gm)).toHaveCount(2);
  await rectify(gm, cards(gm).first(), "2");
  await expectTold(gm, "a déjà sa carte");
  await expectData(gm, "Ragnar", { state: "dead" });
});
