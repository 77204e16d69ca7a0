import { demoCard, followCue, prompt } from "../../support/demo-fight";
import { expect, test, token, tracker } from "../../support/table";

test.use({ world: "metal", demo: true, welcomed: false, layout: "collapsed", automation: true });

const done = (gm) => demoCard(gm).locator('[data-done="true"] h5');
const undoLast = (gm) => gm.locator('#chat [data-do="undo"]').last().click();
const die = (faces: number, face: number) => ({ faces, face });

/** Follows the prompt until that many steps are ticked. */
async function playUntil(table, gm, steps: number): Promise<void> {
  for (let clicks = 0; clicks < 6; clicks++) {
    await table.settle();
    if ((await done(gm).count()) >= steps) break;
    await followCue(gm);
  }
  await expect(done(gm)).toHaveCount(steps);
}

test("the prompt leads through three steps, which Undo unticks @both", async ({ table }) => {
  const gm = await table.join("gm");
  await expect(tracker(gm).locator("[aria-current]")).toContainText("Ysolde");
  await expect(tracker(gm).locator('[data-stat="exal"]')).toContainText("4");
  await expect(gm.locator("#map")).toHaveAttribute("style", /demos\/metal\.svg/);
  await expect(prompt(gm)).toContainText("Chauffée à blanc");

  await playUntil(table, gm, 1);
  await expect(tracker(gm).locator('[data-stat="exal"]')).toContainText("5");
  await expect(tracker(gm)).toContainText("Braise · 10 dés");
  await table.forceDice([...Array(10).fill(4), /* the defence */ 1, 1, 3]);
  await playUntil(table, gm, 2);
  await table.forceDice([3, 3, 3, 3, 3]);
  await playUntil(table, gm, 3);
  await expect(gm.locator('#chat [data-kind="fluid"]')).toBeVisible();
  await expect(prompt(gm)).toContainText("Et maintenant");

  await undoLast(gm);
  await expect(done(gm)).toHaveText(["Déchaînez l’Arme-Dieu", "Abattez un garde"]);
  await undoLast(gm);
  await expect(done(gm)).toHaveText(["Déchaînez l’Arme-Dieu"]);
  await expect(prompt(gm)).toContainText("Abattez un garde");
});

test("the starting initiatives are those that the rules give", async ({ table }) => {
  const gm = await table.join("gm");
  await table.settle();
  const initiatives = () => table.snapshot().Combat[0].combatants.map((row) => row.initiative);
  const given = initiatives();
  await gm.evaluate(`game.combat.updateEmbeddedDocuments("Combatant",
    game.combat.combatants.map(({ id }) => ({ _id: id, initiative: null }))).then(() => null)`);
  await gm.evaluate("game.combat.rollInitiative().then(() => null)");
  await expect.poll(initiatives).toEqual(given);
});

test("the prompt stays away once it is put away, until the card calls it back", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await prompt(gm).getByRole("button", { name: "Masquer le guide" }).click();
  await expect(prompt(gm)).toHaveCount(0);
  await table.settle();
  await table.reload(gm);
  await expect(prompt(gm)).toHaveCount(0);
  await demoCard(gm).getByRole("button", { name: "Afficher le guide" }).click();
  await expect(prompt(gm)).toBeVisible();
});

test("the prompt leaves with the bearer, and the card closes with the fight", async ({ table }) => {
  const gm = await table.join("gm");
  await expect(prompt(gm)).toBeVisible();
  await gm.evaluate(`game.actors.getName("Ysolde").delete().then(() => null)`);
  await expect(prompt(gm)).toHaveCount(0);
  await gm.evaluate("game.combat.delete().then(() => null)");
  await expect(demoCard(gm)).toContainText("Et maintenant");
});

test("a player's power ticks the GM's step, and the player sees no guide", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player2", { lag: 150 });
  await tracker(player)
    .getByRole("button", { name: /^Chauffée à blanc/ })
    .click();
  await expect(done(gm)).toHaveCount(1);
  await expect(token(player, "Garde 1")).toContainText("Garde 1");
  await expect(prompt(player)).toHaveCount(0);
  await expect(demoCard(player)).toHaveCount(0);
});

test("the playground's demo speaks the language of its first tab", async ({ table }) => {
  const gm = await table.join("gm", { lang: "en" });
  await expect(prompt(gm)).toContainText("White heat");
  await expect(token(await table.join("player1"), "Guard 1")).toBeVisible();
});

test.describe("in d100", () => {
  test.use({ world: "d100" });

  test("the prompt leads through three steps, past a miss @both", async ({ table }) => {
    const gm = await table.join("gm");
    await expect(prompt(gm)).toContainText("Lance courte");
    await table.forceDice([die(100, 97)]);
    await playUntil(table, gm, 1);
    await table.settle();
    await table.forceDice([die(100, 40), die(8, 1), die(8, 2), die(2, 1), die(20, 11)]);
    await playUntil(table, gm, 3);
    await undoLast(gm);
    await expect(done(gm)).toHaveCount(2);
  });
});
