import {
  bandRows,
  button,
  expectData,
  lastCard,
  posting,
  quick,
  row,
  setSetting,
  setTable,
  startConflict,
  step,
  tracker,
  withActor,
} from "../../support/metal";
import { expect, targetTokens, test, toggleHidden } from "../../support/table";

test.use({ automation: true });

const HIT = [2, 4, 3, 3, /* the defence */ 1, 1, 3];
const GUARD_HITS = [3, 3, 3];

const expectTurnOf = (page, name) =>
  expect.poll(() => page.evaluate("game.combat.combatant.name")).toBe(name);
const owedApply = (player) => tracker(player).getByRole("group", { name: /^Garder ou relancer/ });

test("a blow waits for the player who could reroll it, and their Apply passes the turn @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1", { lag: 150 });
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  await table.forceDice(HIT);
  const card = await quick(player, "Ragnar", "Hache", "Garde 1");
  await expect(lastCard(gm)).toContainText("Ragnar peut encore changer son jet.");
  await expect(card.locator("[data-pick]")).toHaveCount(4);
  await expectData(gm, "Garde 1", { ticked: 0 });
  await expectTurnOf(gm, "Ragnar");

  await expect(owedApply(player)).toContainText("5 dégâts");
  await button(owedApply(player), "Appliquer").click();
  await expectData(gm, "Garde 1", { ticked: 10 });
  await expectTurnOf(gm, "Garde 1");
  await expect(owedApply(player)).toHaveCount(0);
});

test("a blow on a hidden actor is the GM's to apply, and its attacker's player is not asked", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  await toggleHidden(gm, "Garde 1");
  await table.forceDice(HIT);
  const card = await quick(gm, "Ragnar", "Hache", "Garde 1");
  await expect(button(card, "Appliquer")).toBeVisible();
  await expect(lastCard(player)).toContainText("Ragnar");
  await table.settle();
  await expect(owedApply(player)).toHaveCount(0);
});

test("a miss that could be rerolled keeps the turn, and the passe never ends by itself", async ({
  table,
}) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  await table.forceDice([1, 1, 1, 2]);
  await quick(gm, "Ragnar", "Hache", "Garde 1");
  await expectTurnOf(gm, "Ragnar");
  await button(tracker(gm), "Suivant").click();

  await expectTurnOf(gm, "Garde 1");
  await table.forceDice([1, 1, 1]);
  await quick(gm, "Garde 1", "Lance", "Ragnar");
  await expectTurnOf(gm, "Ragnar");
  await row(gm, "Ragnar").locator("[data-do=spendPip]").click();
  await button(tracker(gm), "Suivant").click();

  await expectTurnOf(gm, "Garde 1");
  await table.forceDice([1, 1, 1]);
  await quick(gm, "Garde 1", "Lance", "Ragnar");
  await expectTurnOf(gm, "Garde 1");
  await expect(tracker(gm).locator("h2")).toContainText("Passe 1");
});

test("a blow that nobody can change applies itself, and once undone waits for the GM", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await table.forceDice(GUARD_HITS);
  const card = await quick(gm, "Garde 1", "Lance", "Ragnar");
  await button(lastCard(player), "Encaisser").click();
  await expectData(gm, "Ragnar", { effort: 8 });

  await step(card, "Annuler les dégâts");
  await card.locator("[data-do='metal.setDamage']").fill("3");
  await card.locator("[data-do='metal.setDamage']").press("Enter");
  await expect(card).toContainText("3 dégâts");
  await table.reload(gm);
  await expectData(gm, "Ragnar", { effort: 10 });
  await step(card, "Appliquer");
  await expectData(gm, "Ragnar", { effort: 7 });
});

/** Two guards strike Ysolde, whose blow applies itself and is undone, and Ragnar, who then defends. */
async function undoBandsBlowOnYsolde(table) {
  const gm = await setTable(table);
  const [ragnar, ysolde] = [await table.join("player1"), await table.join("player2")];
  await startConflict(gm, ["Ragnar", "Ysolde", "Garde 1", "Garde 2"]);
  for (const next of ["Ysolde", "Garde 1"]) {
    await button(tracker(gm), "Suivant").click();
    await expectTurnOf(gm, next);
  }
  await targetTokens(gm, "Ragnar", "Ysolde");
  await table.forceDice(Array(2 * 3 + 4).fill(3));
  const card = await posting(gm, () => button(bandRows(gm), "Chacun son coup").click());
  await button(lastCard(ysolde), "Encaisser").click();
  await expectData(gm, "Ysolde", { effort: 8 });
  await card.locator("[data-undo-target]").click();

  await button(lastCard(ragnar), "Défendre").click();
  return { gm, ragnar };
}

test("each victim of a band has their own last word", async ({ table }) => {
  const { gm, ragnar } = await undoBandsBlowOnYsolde(table);
  await expectData(gm, "Ragnar", { effort: 10 });
  await button(owedApply(ragnar), "Appliquer").click();
  await expectData(gm, "Ragnar", { effort: 9 });
  await expectData(gm, "Ysolde", { effort: 10 });
  await expectTurnOf(gm, "Garde 1");
});

test("one victim's reroll does not bring back the blow that was undone on another", async ({
  table,
}) => {
  const { gm, ragnar } = await undoBandsBlowOnYsolde(table);
  await table.forceDice([3]);
  const blow = lastCard(ragnar).locator("details:has([data-pick])").first();
  await blow.locator("summary").first().click();
  await blow.locator("[data-pick]").first().click();
  await blow.locator("[data-do='metal.reroll']").first().click();
  await expect(lastCard(gm).locator(".bm-rerolled")).toHaveCount(1);
  await table.settle();
  await expectData(gm, "Ysolde", { effort: 10 });
});

test("a blow waits if it fells a character, if it is hidden, or if the setting is off", async ({
  table,
}) => {
  const gm = await setTable(table);
  async function expectBlowToWait() {
    await table.forceDice(GUARD_HITS);
    const card = await quick(gm, "Garde 1", "Lance", "Ragnar");
    await step(card, "Encaisser");
    await expectData(gm, "Ragnar", { effort: 10 });
    await expect(button(card, "Appliquer")).toBeVisible();
  }
  const setMenace = (menace) =>
    withActor(
      gm,
      "Garde 1",
      async (actor, value) =>
        void (await actor.items.getName("Lance").update({ "system.menace": value })),
      menace,
    );

  await setMenace(12);
  await expectBlowToWait();
  await setMenace(2);
  await setSetting(gm, "autoApply", false);
  await expectBlowToWait();
  await setSetting(gm, "autoApply", true);
  await toggleHidden(gm, "Garde 1");
  await expectBlowToWait();
});

test("an attacker cannot close another player's defence, nor have a card of their own making applied", async ({
  table,
}) => {
  const gm = await setTable(table);
  const [ragnar, ysolde] = [await table.join("player1"), await table.join("player2")];
  await table.forceDice(Array(4 + 3).fill(3));
  const duel = await quick(ragnar, "Ragnar", "Hache", "Ysolde");
  await button(lastCard(ysolde), "Défendre").click();
  await expect(button(lastCard(ysolde), "Appliquer")).toBeVisible();
  await expect(button(duel, "Appliquer")).toHaveCount(0);

  await gm.close();
  await table.forceDice([1, 1, 1, 2]);
  const miss = await quick(ragnar, "Ragnar", "Hache", "Garde 1");
  const back = await table.join("gm");
  await table.forceDice([1, 1, 1]);
  await miss.locator("[data-do='metal.facilities']").click();
  await expect(button(lastCard(back), "Appliquer")).toBeVisible();
  await expectData(back, "Garde 1", { ticked: 0 });
  await expect(button(miss, "Appliquer")).toHaveCount(0);
});

test("a blow struck while the GM's tab was frozen is left for the GM to apply", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  await table.forceDice(HIT);
  const { resume } = await table.suspend(gm);
  await quick(player, "Ragnar", "Hache", "Garde 1");
  await table.wait(5000);
  resume();
  await table.wait(5000);
  await expect(lastCard(player)).toContainText("5 dégâts");
  await expect(button(lastCard(player), "Appliquer")).toHaveCount(0);
  await expect(owedApply(player)).toHaveCount(0);
  await step(lastCard(gm), "Appliquer");
  await expectData(gm, "Garde 1", { ticked: 10 });
});
