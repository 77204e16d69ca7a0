import * as d100 from "../../support/d100";
import {
  button,
  cards,
  dealDamage,
  exalOf,
  expectData,
  expectTold,
  form,
  lastCard,
  posting,
  quick,
  row,
  setExal,
  setTable,
  startApart,
  startConflict,
  step,
  tracker,
} from "../../support/metal";
import { savedWorld } from "../../support/old-formats";
import { addToCombat, expect, test, toggleStatus } from "../../support/table";

const THREE = ["Ragnar", "Ysolde", "Garde 1"];

const press = (page, label) => button(tracker(page), label).click();

const pipsLeft = (page, name) => row(page, name).locator(".bm-pip.bm-on");

/** The tracker and Foundry's own fields agree on this turn. */
async function expectTurn(page, round, name) {
  await expect(tracker(page).locator("h2")).toHaveText(new RegExp(`^(Passe|Round) ${round}\\b`));
  await expect(tracker(page).locator("[aria-current] .bm-combatant-head")).toContainText(name);
  await expect
    .poll(() => page.evaluate(() => [game.combat.round, game.combat.combatant?.name]))
    .toEqual([round, name]);
}

async function move(page, label, round, name) {
  await press(page, label);
  await expectTurn(page, round, name);
}

const remove = (gm, name) =>
  gm.evaluate(
    (wanted) => void game.combat.turns.find((each) => each.name === wanted).delete(),
    name,
  );

const setByModule = (gm, changes) => gm.evaluate((data) => void game.combat.update(data), changes);

test("going back a passe and forward again does not end it twice @both", async ({ table }) => {
  const gm = await setTable(table);
  await setExal(gm, { dice: 4 });
  await startConflict(gm, ["Ragnar"]);
  for (const [label, passe] of [
    ["Passe suivante", 2],
    ["Passe précédente", 1],
    ["Suivant", 2],
    ["Tour précédent", 1],
    ["Passe suivante", 2],
  ]) {
    await button(tracker(gm), label).click();
    await expect(tracker(gm)).toContainText(`Passe ${passe}`);
  }
  expect((await exalOf(gm)).dice).toBe(3);
  await expect(cards(gm)).toHaveCount(2);
});

test("a player and the GM both end the same turn, and one turn passes", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1", { lag: 150 });
  await startConflict(gm, THREE);
  await expectTurn(player, 1, "Ragnar");
  const { resume } = await table.suspend(gm);
  await press(player, "Finir mon tour");
  await press(gm, "Suivant");
  await resume();
  await table.settle();
  await expectTurn(gm, 1, "Ysolde");
  await expect(player.locator("#notifications")).toBeEmpty();
});

test("a slip on Next round leaves the round's real end to come, and it is played once", async ({
  table,
}) => {
  const gm = await setTable(table);
  await startConflict(gm, THREE);
  await move(gm, "Suivant", 1, "Ysolde");
  await move(gm, "Passe suivante", 2, "Ragnar");
  await move(gm, "Passe précédente", 1, "Ysolde");
  await setExal(gm, { dice: 3 });
  await move(gm, "Passe suivante", 2, "Ragnar");
  expect((await exalOf(gm)).dice).toBe(2);
  await move(gm, "Passe précédente", 1, "Ysolde");
  await move(gm, "Passe suivante", 2, "Ragnar");
  await expectTold(gm, "a déjà été jouée");
  expect((await exalOf(gm)).dice).toBe(2);
});

test("removals keep the turn, or pass it on and end the passe @both", async ({ table }) => {
  const gm = await setTable(table);
  await startApart(gm, [...THREE, "Garde 2"]);
  await setExal(gm, { dice: 3 });
  for (const name of ["Ysolde", "Garde 1", "Garde 2"]) await move(gm, "Suivant", 1, name);
  await remove(gm, "Ragnar");
  await expect(row(gm, "Ragnar")).toHaveCount(0);
  await expectTurn(gm, 1, "Garde 2");
  await gm.evaluate(() => void game.combat.combatant.token.delete());
  await expectTurn(gm, 2, "Ysolde");
  expect((await exalOf(gm)).dice).toBe(2);
  await remove(gm, "Ysolde");
  await expectTurn(gm, 2, "Garde 1");
});

test("the tracker follows a module that sets the turn or the round", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, THREE);
  await setExal(gm, { dice: 3 });
  await setByModule(gm, { turn: 1 });
  await expectTurn(gm, 1, "Ysolde");
  await move(gm, "Suivant", 1, "Garde 1");
  await setByModule(gm, { round: 5, turn: 0 });
  await expectTurn(gm, 5, "Ragnar");
  await expect.poll(async () => (await exalOf(gm)).dice).toBe(2);
  await setByModule(gm, { turn: null });
  await table.settle();
  await expectTurn(gm, 5, "Ragnar");
});

test("after Start the GM alone changes initiative, and nobody is skipped", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await startConflict(gm, THREE);
  await expectTurn(player, 1, "Ragnar");
  await expect(row(player, "Ragnar").locator("select")).toHaveCount(0);
  await row(gm, "Ragnar").locator("summary").click();
  await row(gm, "Ragnar")
    .getByLabel(/^Aspect gratuit/)
    .selectOption("none");
  await expect(tracker(gm).locator(".combatant").first()).toContainText("Ysolde");
  await expectTurn(gm, 1, "Ragnar");
  await move(gm, "Suivant", 1, "Garde 1");
  await move(gm, "Suivant", 1, "Ysolde");
});

test("a combat on a scene that the table has left costs no action", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await startConflict(gm, ["Ragnar", "Ysolde"]);
  const fight = await gm.evaluate(async () => {
    const { id } = game.combat;
    const tokens = game.scenes.active.tokens.map((token) => token.toObject());
    await (await Scene.create({ name: "Ailleurs", tokens })).activate();
    return id;
  });
  await expect(tracker(player)).toContainText("Aucun combat");
  for (let attack = 0; attack < 4; attack++) await quick(player, "Ragnar", "Hache", "Ysolde");
  const ledgers = await gm.evaluate(
    (id) => game.combats.get(id).turns.map(({ system }) => system.ledger),
    fight,
  );
  expect(ledgers).toEqual([[], []]);
});

test("a pip is given back in place, and a second Start gives fresh actions", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, THREE);
  for (const [label, left] of [
    ["Dépenser une action", 1],
    ["Rendre une action", 2],
    ["Dépenser une action", 1],
  ]) {
    await button(row(gm, "Ragnar"), label).last().click();
    await expect(pipsLeft(gm, "Ragnar")).toHaveCount(left);
  }
  await step(cards(gm).first(), "Annuler");
  await move(gm, "Commencer", 1, "Ragnar");
  await expect(pipsLeft(gm, "Ragnar")).toHaveCount(2);
});

test("deleting a combat ends its passe and lands its wounds", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, THREE);
  await setExal(gm, { dice: 3 });
  await dealDamage(gm, 7, "Ysolde");
  const summary = await posting(gm, () => gm.evaluate(() => void game.combat.delete()));
  await expect(summary).toContainText(/Fin du conflit.*3 → 2/s);
  await expectData(gm, "Ysolde", { counters: { weakness: 5 } });
});

test("an End that tests the exal posts both cards, and one Undo takes all of it back", async ({
  table,
}) => {
  const gm = await setTable(table);
  await startConflict(gm, THREE);
  await setExal(gm, { dice: 8 });
  await table.forceDice(new Array(7).fill(1));
  expect(await table.roundTrips(gm, () => press(gm, "Terminer"))).toBeLessThanOrEqual(4);
  await expect(lastCard(gm)).toContainText("Fin du conflit");
  await step(cards(gm).nth(1), "Annuler");
  await expectTurn(gm, 1, "Ragnar");
  await expect(cards(gm)).toHaveCount(2);
  expect((await exalOf(gm)).dice).toBe(8);
});

test("switching to a social conflict brings the social skills", async ({ table }) => {
  const gm = await setTable(table);
  await addToCombat(gm, "Ragnar", "Ysolde");
  const skill = (name) => row(gm, name).getByLabel("Compétence de circonstance");
  await skill("Ragnar").selectOption("athlete");
  await table.settle();
  await tracker(gm).getByLabel("Nature du conflit").selectOption("social");
  for (const name of ["Ragnar", "Ysolde"])
    await expect(skill(name).locator("option:checked")).toHaveText("Orateur");
});

test("each command of a fight of 60 takes at most 4 round trips", async ({ table }) => {
  const gm = await setTable(table);
  await addToCombat(gm, "Ragnar");
  await table.settle();
  await gm.evaluate(async () => {
    const scene = game.scenes.active;
    const guard = scene.tokens.find(({ name }) => name === "Garde 1").toObject();
    const tokens = await scene.createEmbeddedDocuments(
      "Token",
      new Array(59).fill(guard).map((data) => ({ ...data })),
    );
    const combatants = tokens.map(({ id, actorId }) => ({
      tokenId: id,
      actorId,
      sceneId: scene.id,
      system: { band: id },
    }));
    await game.combat.createEmbeddedDocuments("Combatant", combatants);
  });
  await expect(tracker(gm).locator(".combatant")).toHaveCount(60);
  await setExal(gm, { dice: 3 });
  for (const label of [
    "Commencer",
    "Suivant",
    "Tour précédent",
    "Passe suivante",
    "Passe précédente",
    "Passe suivante",
    "Terminer",
  ]) {
    // A button that was drawn for an earlier turn does nothing.
    const turn = await gm.evaluate(() => game.combat.system.turnId);
    await expect(tracker(gm).locator(".bm-turns")).toHaveAttribute("data-turn", turn);
    const trips = await table.roundTrips(gm, () => press(gm, label));
    expect(trips, label).toBeGreaterThan(0);
    expect(trips, label).toBeLessThanOrEqual(4);
  }
  expect((await exalOf(gm)).dice).toBe(1);
});

test("neither a combat nor a ledger grows with the fight", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar"]);
  for (let round = 2; round <= 8; round++) {
    await pipsLeft(gm, "Ragnar").last().click();
    await expect(pipsLeft(gm, "Ragnar")).toHaveCount(1);
    await move(gm, "Passe suivante", round, "Ragnar");
  }
  const { system, combatants } = await gm.evaluate(() => game.combat.toObject());
  expect(system.pastRounds.map(({ round }) => round)).toEqual([5, 6, 7]);
  expect(combatants[0].system.ledger.map(({ round }) => round)).toEqual([4, 5, 6, 7]);
});

test.describe("d100", () => {
  test.use({ world: "d100" });

  test("after a slip on Next round, bleeding ticks, and one that it leaves with no action is skipped", async ({
    table,
  }) => {
    const gm = await table.join("gm");
    await d100.startFight(table, gm, "Corvin", "Pillard 1");
    await move(gm, "Round suivant", 2, "Corvin");
    await move(gm, "Round précédent", 1, "Corvin");
    await toggleStatus(gm, "Corvin", "bleeding");
    await d100.arrange(gm, "Corvin", { "system.fatigue": 3, "system.actionPoints": 1 });
    await expect(d100.pointsLeft(gm, "Corvin")).toHaveCount(1);
    await move(gm, "Round suivant", 2, "Pillard 1");
    expect(await d100.read(gm, "Corvin", "actor.system.fatigue")).toBe(4);
  });

  test("End names a waiting card, whose effects run out by the clock if it is applied later", async ({
    table,
  }) => {
    const gm = await table.join("gm");
    await d100.startFight(table, gm, "Pillard 1", "Pillard 2");
    await table.forceDice([d100.d(100, 99), d100.d(100, 30)]);
    await d100.attack(gm, "Pillard 1", "Hache de bataille", "Pillard 2");
    await press(gm, "Terminer");
    await expect(form(gm)).toContainText(/attend encore.*Pillard 1 → Pillard 2/s);
    await posting(gm, () => button(form(gm), "Terminer quand même").click());
    for (const label of [/Rondache/, "Exposer l’adversaire", "Exposer l’adversaire", "Appliquer"])
      await step(cards(gm).nth(1), label);
    await expect.poll(() => d100.statuses(gm, "Pillard 1")).toHaveLength(1);
    await gm.evaluate("game.time.advance(10)");
    await expect.poll(() => d100.statuses(gm, "Pillard 1")).toEqual([]);
  });
});

test.describe("a Métal world of format 1", () => {
  const world = savedWorld("metal-format-1.json");
  test.use({ world });

  test("keeps its turn, goes back, and undoes the end of a passe and the start", async ({
    table,
  }) => {
    const gm = await table.join("gm");
    const name = await gm.evaluate(() => game.combat.combatant.name);
    await expectTurn(gm, 2, name);
    await move(gm, "Passe précédente", 1, name);
    const undoLastStep = (command) => {
      const { _id } = world.ChatMessage.find(({ system }) => system.steps[0]?.command === command);
      return gm.locator(`#chat [data-message-id="${_id}"] .bm-card-foot [data-do=undo]`).click();
    };
    const endedRounds = () => gm.evaluate(() => game.combat.system.endedRounds);
    // First the fluid effect's damage, with the later hits that rest on it.
    await undoLastStep("nextRound");
    await button(form(gm), /^(Tout annuler|Annuler les deux)/).click();
    await expect(form(gm)).toHaveCount(0);
    expect(await endedRounds()).toEqual([{ id: "1", round: 1 }]);
    await table.settle();
    await undoLastStep("nextRound");
    await expect.poll(endedRounds).toEqual([]);
    await table.settle();
    // A power of that world rests on the start, and its exal was then set by hand: put that back.
    await setExal(gm, { dice: 1 });
    await undoLastStep("start");
    await button(form(gm), /^(Tout annuler|Annuler les deux)/).click();
    await expect(tracker(gm)).toContainText("En place");
  });
});
