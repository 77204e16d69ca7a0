import { addCopies } from "../../support/no-map";
import {
  button,
  posting,
  setTable,
  startConflict,
  step,
  dealDamage,
  withActor,
  change,
  tracker,
} from "../../support/metal";
import { expect, test } from "../../support/table";

const fight = (gm) =>
  gm.evaluate(() => ({
    rows: game.combat?.turns.map(({ name }) => name),
    current: game.combat?.combatant?.name,
  }));

for (const turnsPlayed of [0, 1])
  test(`a fight comes back without the row of an actor deleted since, after ${turnsPlayed} turns`, async ({
    table,
  }) => {
    const gm = await setTable(table, { scene: false });
    await addCopies(gm, "Garde", 1);
    await posting(gm, () => button(tracker(gm), "Commencer").click());
    if (turnsPlayed) await button(tracker(gm), "Suivant").click();
    await expect
      .poll(() => fight(gm))
      .toMatchObject({ current: turnsPlayed ? "Ysolde" : "Ragnar" });
    const card = await posting(gm, () => tracker(gm).locator("[data-do=endCombat]").click());
    await gm.evaluate(async () => void (await game.actors.getName("Ragnar").delete()));
    await step(card, /^Annuler/);
    await expect.poll(() => fight(gm)).toEqual({ rows: ["Ysolde", "Garde 1"], current: "Ysolde" });
    await expect(card).toContainText("supprimé");
  });

const end = (gm) => posting(gm, () => tracker(gm).locator("[data-do=endCombat]").click());

test("a fight whose scene is deleted since comes back with none", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  await gm.evaluate(async () => void (await game.combat.update({ scene: game.scenes.active.id })));
  const card = await end(gm);
  await gm.evaluate(async () => void (await game.scenes.active.delete()));
  await step(card, /^Annuler/);
  await expect
    .poll(() => gm.evaluate(() => game.combats.map((combat) => combat.toObject().scene)))
    .toEqual([null]);
});

test("a copy whose folder is deleted since comes back outside it", async ({ table }) => {
  const gm = await setTable(table, { scene: false });
  await addCopies(gm, "Garde", 2);
  await change(gm, "Garde 2", { name: "Odon" });
  const card = await end(gm);
  await gm.evaluate(async () => void (await game.folders.contents[0].delete()));
  await step(card, /^Annuler/);
  await table.settle();
  expect(await withActor(gm, "Garde 1", (actor) => actor.toObject().folder)).toBe(null);
});

test("a settled card is redrawn once its secret target is deleted", async ({ table }) => {
  const gm = await setTable(table);
  await gm.evaluate(
    async () => void (await game.scenes.active.tokens.getName("Garde 1").update({ hidden: true })),
  );
  const card = await dealDamage(gm, 1, "Garde 1");
  await expect(card).toContainText("Garde 1");
  await gm.evaluate(async () => void (await game.scenes.active.tokens.getName("Garde 1").delete()));
  await expect(card.locator(".bm-card-body")).toContainText("Quelqu’un");
});
