import { addCopies } from "../../support/no-map";
import { button, posting, setTable, step, tracker } from "../../support/metal";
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
