/** Undoing an exchange after its fight has ended, or one of its fighters has been deleted. */
import { attack, expectTold, lastCard, press, read, row, startFight } from "../support/d100";
import { actorNames, addCopies, pick } from "../support/no-map";
import { expect, test, tracker } from "../support/table";

test.use({ world: "d100" });

/** Every die shows its middle face: an attack succeeds, and no resistance beats it. */
const useMiddleFaces = (gm) => gm.evaluate("void (CONFIG.Dice.randomUniform = () => 0.5)");

async function pinnedLastCard(gm) {
  return gm.locator(`#chat [data-card="${await lastCard(gm).getAttribute("data-card")}"]`);
}

/** Leaves the attack undefended, and applies a manoeuvre whether or not the rules allow it. */
async function applyManoeuvre(gm, card, id) {
  await press(card, "Ne pas se défendre");
  await press(card, "Les 33 manœuvres");
  await gm.locator(".bm-picker").getByLabel("Passer outre").check();
  await gm.locator(`.bm-picker [data-manoeuvre="${id}"] button`).first().click();
  await expect(gm.locator(".bm-picker")).toHaveCount(0);
  const ownRoll = card.locator(".bm-pending .bm-primary");
  if (await ownRoll.count()) await ownRoll.click();
  await press(card, "Appliquer");
  await expect(card).toContainText("Appliqué");
}

test("a weapon taken from a fighter who is deleted since is not lost to an undo", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await startFight(table, gm, "Ismène", "Pillard 1");
  await useMiddleFaces(gm);
  await attack(gm, "Ismène", "Lance courte", "Pillard 1");
  const card = await pinnedLastCard(gm);
  await applyManoeuvre(gm, card, "takeWeapon");
  await read(gm, "Pillard 1", "actor.token.delete().then(() => null)");
  await card.locator("[data-do=undo]").click();
  await expectTold(gm, "a été supprimé depuis");
  expect(await read(gm, "Ismène", "actor.items.map(({ name }) => name)")).toContain(
    "Hache de bataille",
  );
});

test.describe("with no map", () => {
  test.use({ scene: false });

  async function attackCopy(table) {
    const gm = await table.join("gm");
    await addCopies(gm, "Pillard", 1);
    await useMiddleFaces(gm);
    await tracker(gm).locator("[data-do=start]").click();
    await table.settle();
    const name = () => gm.evaluate(() => game.combat.combatant.name);
    while ((await name()) !== "Ismène") {
      await tracker(gm).locator("[data-do=nextTurn]").click();
      await table.settle();
    }
    await press(row(gm, "Ismène"), "Lance courte");
    await pick(gm, "Pillard 1");
    await expect(lastCard(gm)).toContainText("Ismène → Pillard 1");
    return { gm, card: await pinnedLastCard(gm) };
  }

  async function endAndUndoBoth(table, gm, card) {
    await tracker(gm).locator("[data-do=endCombat]").click();
    await expect.poll(() => actorNames(gm)).not.toContain("Pillard 1");
    await card.locator("[data-do=undo]").click();
    await press(gm.locator(".bm-prompt"), "Annuler les deux");
    await expect.poll(() => actorNames(gm)).toContain("Pillard 1");
    await table.settle();
  }

  const wearOf = (gm) =>
    gm.evaluate(
      () => game.actors.getName("Pillard 1").items.getName("Hache de bataille")?.system.wear,
    );

  for (const id of ["damageWeapon", "takeWeapon"])
    test(`undoing ${id} along with the fight's end gives the copy its weapon back whole`, async ({
      table,
    }) => {
      const { gm, card } = await attackCopy(table);
      await applyManoeuvre(gm, card, id);
      expect(await wearOf(gm)).not.toBe(0);
      await endAndUndoBoth(table, gm, card);
      expect(await wearOf(gm)).toBe(0);
    });
});
