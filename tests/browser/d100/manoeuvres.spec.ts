import type { Locator, Page } from "@playwright/test";
import { expect, openTokenSheet, test } from "../support/table";
import { attack, d, endTurn, lastCard, press, read, row, startFight, statuses } from "./support";

test.use({ world: "d100" });

async function undoLast(card: Locator): Promise<void> {
  const undo = card.locator('[data-do="undo"]');
  const id = await undo.getAttribute("data-step");
  await undo.click();
  await expect(card.locator(`[data-step="${id}"]`)).toHaveCount(0);
}

const storedOf = (gm: Page): Promise<unknown[]> =>
  Promise.all(
    ["Ismène", "Pillard 1", "Corvin"].map((name) =>
      read(
        gm,
        name,
        "[actor.toObject().system, Object.fromEntries(actor.items.map((item) => [item.id, item.toObject().system]))]",
      ),
    ),
  );

test("each of the 33 manoeuvres is picked, applied and undone without a trace", async ({
  table,
}) => {
  test.setTimeout(240_000);
  const gm = await table.join("gm");
  await startFight(table, gm, "Ismène", "Pillard 1", "Corvin");
  // Every die shows its middle face: the attack succeeds, and no resistance beats it.
  await gm.evaluate("void (CONFIG.Dice.randomUniform = () => 0.5)");
  await attack(gm, "Ismène", "Lance courte", "Pillard 1");
  const card = lastCard(gm);
  const picker = gm.locator(".bm-picker");
  await press(card, "Ne pas se défendre");
  const before = await storedOf(gm);

  for (const id of await gm.evaluate<string[]>(
    "game.system.api.rules.d100.manoeuvres.map(({ id }) => id)",
  )) {
    await test.step(id, async () => {
      await press(card, "Les 33 manœuvres");
      await picker.getByLabel("Passer outre").check();
      await picker.locator(`[data-manoeuvre="${id}"] button`).first().click();
      await expect(picker).toHaveCount(0);
      const ownRoll = card.locator(".bm-need .bm-primary");
      const rolls = await ownRoll.count();
      if (rolls) await ownRoll.click();
      await press(card, "Appliquer");
      await expect(card).toContainText("Appliqué");
      await expect.poll(() => storedOf(gm)).not.toEqual(before);
      for (let step = 0; step < 2 + rolls; step++) await undoLast(card);
      await expect.poll(() => storedOf(gm)).toEqual(before);
    });
  }
});

test("a flurry is followed up from its card", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await read(gm, "Pillard 1", "actor.items.getName('Hache de bataille').delete().then(() => null)");
  await startFight(table, gm, "Ismène", "Pillard 1");
  await table.forceDice(gm, [d(100, 30), d(3, 1), d(2, 1), d(20, 10), d(100, 20)]);
  await attack(player, "Ismène", "Mains nues", "Pillard 1");
  await press(lastCard(gm), "Ne pas se défendre");
  await press(lastCard(player), "Enchaîner");
  await press(lastCard(gm), "Appliquer");
  await expect(lastCard(player)).toContainText("Appliqué");
  await press(lastCard(player), "Enchaîner");
  await expect(lastCard(gm).locator("header")).toContainText("Enchaîner");
  await expect(row(gm, "Ismène").locator(".bm-pip.bm-on")).toHaveCount(1);
});

test("a fighter who is tripped and disarmed stands up, is closed in on, and picks up the weapon", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await startFight(table, gm, "Pillard 1", "Pillard 2");
  await table.forceDice(gm, [d(100, 99), d(100, 30), d(100, 90), d(100, 90)]);
  await attack(gm, "Pillard 1", "Hache de bataille", "Pillard 2");
  await press(lastCard(gm), /Parade\s:\sHache/);
  await press(lastCard(gm), "Faire trébucher");
  await expect(lastCard(gm)).toContainText("2 sur 2");
  await lastCard(gm).getByText("Désarmer").click();
  await press(lastCard(gm), "Hache de bataille");
  await press(lastCard(gm), "Appliquer");
  await expect.poll(() => statuses(gm, "Pillard 1")).toEqual(["dropped", "prone"]);

  await table.forceDice(gm, [d(100, 30), d(100, 90)]);
  await press(row(gm, "Pillard 1"), "Se relever");
  await expect.poll(() => statuses(gm, "Pillard 1")).toEqual(["dropped"]);
  await endTurn(gm, "Pillard 2");
  await press(row(gm, "Pillard 2"), "Approcher");
  await press(lastCard(gm), "Laisser faire");
  await expect.poll(() => statuses(gm, "Pillard 2")).toEqual(["close"]);

  await endTurn(gm, "Pillard 1");
  const sheet = await openTokenSheet(gm, "Pillard 1");
  await press(sheet, "Ramasser");
  await expect(lastCard(gm)).toContainText("encore agir 1 fois");
  await press(sheet, "Ramasser");
  await expect(
    row(gm, "Pillard 1").getByRole("button", { name: "Hache de bataille" }),
  ).toBeVisible();
});
