/** Worlds saved by released versions. Every later version must open them whole: never edit or replace one. */
import { readdirSync } from "node:fs";
import { FORMAT_VERSION } from "../../../src/platform/core/system";
import { d, damageTo, press } from "../../support/d100";
import { activePowers, borneBy, expectData, lastCard, step } from "../../support/metal";
import { SAVED_WORLDS, savedWorld, untilMigrated } from "../../support/old-formats";
import { expect, openSheet, test, tracker } from "../../support/table";

/** Stamps, dead fields, and cards' records, which the tests undo rather than compare. */
const REWRITTEN = ["version", "formerTargets", "changes", "pending"];

const withoutRewritten = (data) =>
  JSON.parse(JSON.stringify(data), (key, value) => (REWRITTEN.includes(key) ? undefined : value));

async function openMigrated(table) {
  const gm = await table.join("gm");
  await gm.waitForFunction(
    (format) => game.settings.get("bloodlust-metal", "formatVersion") === format,
    FORMAT_VERSION,
  );
  await untilMigrated(gm);
  await table.settle();
  return gm;
}

/** The stored data of every document that has a model, by UUID, as the system holds it once loaded. */
const loaded = (page) =>
  page.evaluate(() => {
    const actors = [
      ...game.actors,
      ...game.scenes.contents.flatMap(({ tokens }) => tokens.map(({ actor }) => actor)),
    ];
    const combats = game.combats.contents.flatMap((combat) => [combat, ...combat.combatants]);
    const documents = [
      ...actors.flatMap((actor) => [actor, ...actor.items]),
      ...game.items,
      ...game.messages,
      ...combats,
    ];
    return Object.fromEntries(
      documents.map((document) => [document.uuid, document.toObject().system]),
    );
  });

/** `trail` has become the cycles of each round, and `ended` keeps only the marks of rounds. */
function withTurnsByRound({ _id, round, system: { trail, ended, ...system } }) {
  const turns = trail.filter((turn) => turn.round === round && turn.combatant);
  const cycles = [...new Set(turns.map(({ cycle }) => cycle))].map((cycle) =>
    turns.filter((turn) => turn.cycle === cycle).map(({ combatant }) => combatant),
  );
  const endedRounds = ended.filter(({ id }) => !id.includes("."));
  return { _id, system: { ...system, round, cycles, endedRounds } };
}

function withTitleSplit({ title, ...system }) {
  if (title === undefined) return system;
  const [actorName, targetName = ""] = title.split(" → ");
  return { ...system, actorName, targetName };
}

/** A combatant's `edge`, and the name that the opening line gives a fight. */
function withRenames({ edge, lines, ...system }) {
  if (edge !== undefined) system.initiativeBonus = edge;
  if (typeof lines === "string") system.lines = lines.replace("BM.Mode.", "BM.Fight.");
  else if (lines !== undefined) system.lines = lines;
  return system;
}

/** These worlds hold one line at most in each. */
function withScoredLists({ motivations, reputations, ...system }) {
  const rows = (text) => (text ? [{ text, score: 0 }] : []);
  return { ...system, motivations: rows(motivations), reputations: rows(reputations) };
}

function fromFormat1(name, document) {
  if (document.type === "character") return withScoredLists(document.system);
  const { system } = name === "Combat" ? withTurnsByRound(document) : document;
  return withRenames(withTitleSplit(system));
}

/** The same, from the file. A migration that reshapes data must reshape it here too. */
function saved(world, format) {
  const under = (name, documents, prefix = "") =>
    documents
      // These become actors: see metal/awakening.spec.ts.
      .filter(({ type }) => name !== "Item" || type !== "godWeapon")
      .map((document) => [
        `${prefix}${name}.${document._id}`,
        format === 1 ? fromFormat1(name, document) : document.system,
      ]);
  const tokens = world.Scene.flatMap(({ _id: scene, tokens }) =>
    tokens.flatMap(({ _id, actorId, delta }) =>
      delta?.system ? [[`Scene.${scene}.Token.${_id}.Actor.${actorId}`, delta.system]] : [],
    ),
  );
  return Object.fromEntries([
    ...["Actor", "Item", "ChatMessage", "Combat"].flatMap((name) => under(name, world[name])),
    ...world.Actor.flatMap(({ _id, items }) => under("Item", items, `Actor.${_id}.`)),
    ...world.Combat.flatMap(({ _id, combatants }) =>
      under("Combatant", combatants, `Combat.${_id}.`),
    ),
    ...tokens.filter(([, system]) => Object.keys(system).length),
  ]);
}

for (const file of readdirSync(SAVED_WORLDS).filter((name) => !name.includes("waiting"))) {
  const world = savedWorld(file);
  const format = Number(/format-(\d+)/.exec(file)[1]);

  test.describe(file, () => {
    test.use({ world });

    test("opens whole, draws everything, and can be played on @both", async ({ table }) => {
      const gm = await openMigrated(table);
      expect(await loaded(gm)).toMatchObject(withoutRewritten(saved(world, format)));
      expect(JSON.stringify(table.snapshot())).not.toMatch(
        /"formerTargets"|"version":1,"(?!dice)|"reset"/,
      );
      expect(table.snapshot().Scene.map(({ flags }) => flags)).toEqual(
        world.Scene.map(({ flags }) => ({
          ...flags,
          "bloodlust-metal": { ...flags?.["bloodlust-metal"], format: FORMAT_VERSION },
        })),
      );
      await expect(gm.locator("#chat .bm-card")).toHaveCount(world.ChatMessage.length);
      for (const band of await gm.locator("#combat-popout .bm-band-name").all()) await band.click();
      await expect(gm.locator("#combat-popout .combatant")).toHaveCount(
        world.Combat[0].combatants.length,
      );
      await gm.evaluate(async () => {
        for (const document of game.actors.contents.flatMap((actor) => [actor, ...actor.items])) {
          await (await document.sheet.render({ force: true })).close();
        }
      });

      // The last step was recorded by that version, and must still undo.
      const stepsLeft = () => gm.evaluate(() => game.messages.contents.at(-1).system.steps.length);
      const steps = await stepsLeft();
      await gm.locator("#chat [data-do=undo]").last().click();
      await expect.poll(stepsLeft).toBe(steps - 1);
      await gm.locator("#combat-popout [data-do=nextRound]").click();
      await expect.poll(() => gm.evaluate(() => game.combat.round)).toBe(world.Combat[0].round + 1);
      await expect(gm.locator("#notifications")).toBeEmpty();
    });
  });
}

test.describe("Métal, saved in the middle of a fight", () => {
  test.use({ world: savedWorld("metal-waiting-format-1.json") });

  test("a half-written plan is finished, and a waiting attack is answered, applied and undone", async ({
    table,
  }) => {
    const gm = await openMigrated(table);
    for (const name of ["Garde 2", "Garde 3"]) await expectData(gm, name, { ticked: 3 });
    await step(lastCard(gm), /^Annuler/);
    for (const name of ["Garde 2", "Garde 3"]) await expectData(gm, name, { ticked: 0 });

    const player = await table.join("player1");
    const attackOn = (page) => page.locator("#chat .bm-card", { hasText: "Garde 1 → Ragnar" });
    await step(attackOn(player), /^Encaisser/);
    await step(attackOn(gm), "Appliquer");
    await expectData(gm, "Ragnar", { effort: 5 });
    await step(attackOn(gm), "Annuler les dégâts");
    await expectData(gm, "Ragnar", { effort: 10 });
  });
});

test.describe("d100, saved in the middle of a fight", () => {
  test.use({ world: savedWorld("d100-waiting-format-1.json") });

  test("a waiting attack is answered, applied and undone", async ({ table }) => {
    const gm = await openMigrated(table);
    await table.forceDice([d(100, 90), d(8, 8), d(20, 11), d(100, 5), d(100, 5)]);
    await press(lastCard(gm), /Parade\s:\sAspis/);
    await press(lastCard(gm), "Faire trébucher");
    await press(lastCard(gm), /Force brute/);
    await press(lastCard(gm), "Appliquer");
    await expect.poll(() => damageTo(gm, "Ismène", "chest")).toBeGreaterThan(0);
    await lastCard(gm).locator("[data-do=undo]").last().click();
    await expect.poll(() => damageTo(gm, "Ismène", "chest")).toBe(0);
  });
});

test.describe("Métal, saved as a band attacks", () => {
  test.use({ world: savedWorld("metal-waiting-format-2.json") });

  test("the blows are taken, applied and undone, and the campaign is all there", async ({
    table,
  }) => {
    const gm = await openMigrated(table);
    const player = await table.join("player1");
    await step(lastCard(player), "Encaisser");
    await step(lastCard(gm), "Appliquer");
    await expectData(gm, "Ragnar", { effort: 6 });
    await step(lastCard(gm), /^Annuler les dégâts/);
    await expectData(gm, "Ragnar", {
      effort: 10,
      purse: { coin1: 30 },
      experienceLedger: [{ points: 8 }],
    });
    expect(await borneBy(gm, "Ysolde")).toEqual(["Braise"]);
    expect(await activePowers(gm, "Ysolde")).toHaveLength(1);
  });
});

test.describe("d100, saved before a parry", () => {
  test.use({ world: savedWorld("d100-waiting-format-2.json") });

  test("the attack is answered, and undone", async ({ table }) => {
    const gm = await openMigrated(table);
    await table.forceDice([d(100, 20), d(6, 3), d(2, 1), d(20, 11)]);
    await press(lastCard(gm), /Parade\s:\sAspis/);
    await expect(lastCard(gm)).toContainText(/20\s*Parade\s:\sAspis/);
    await lastCard(gm).locator("[data-do=undo]").last().click();
    await expect(lastCard(gm)).toContainText("Ismène peut se défendre");
    expect(await damageTo(gm, "Pillard 1", "chest")).toBe(6);
  });
});

test.describe("Métal, saved with an ordeal asked for during an encounter", () => {
  test.use({ world: savedWorld("metal-waiting-format-3.json") });

  test("failure costs what it said, and the encounter and a player's sketch are there", async ({
    table,
  }) => {
    const gm = await openMigrated(table);
    const player = await table.join("player1");
    await step(lastCard(player), "Renoncer");
    await step(lastCard(gm), "Appliquer");
    await expectData(gm, "Ragnar", {
      effort: 7,
      counters: { tension: 2 },
      conditions: [{ name: "Poison" }],
    });
    await expect(tracker(player)).toContainText("Boue");
    await expect(await openSheet(gm, "Rencontres")).toContainText("Sans carte");
    expect(await player.evaluate(() => game.user.getFlag("bloodlust-metal", "sketch"))).toContain(
      "Odon",
    );
  });
});

test.describe("d100, saved with no map before a parry", () => {
  test.use({ world: savedWorld("d100-waiting-format-3.json") });

  test("the attack is answered, and undone", async ({ table }) => {
    const gm = await openMigrated(table);
    await table.forceDice([d(100, 20)]);
    await press(lastCard(gm), /Parade\s:\sRondache/);
    await expect(lastCard(gm)).toContainText(/20\s*Parade\s:\sRondache/);
    await lastCard(gm).locator("[data-do=undo]").last().click();
    await expect(lastCard(gm)).toContainText("Pillard 1 peut se défendre");
  });
});
