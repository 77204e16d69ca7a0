/* No secret comes out because the token, row, combat or scene that kept it is gone. */
import * as d100 from "../../support/d100";
import {
  bear,
  BRAISE,
  button,
  cards,
  change,
  dealDamage,
  expectTold,
  form,
  give,
  lastCard,
  posting,
  setTable,
  startConflict,
  tracker,
  withActor,
  openOrdeal,
} from "../../support/metal";
import { copiesField, openJoin } from "../../support/no-map";
import { changeToken, expectKept, expectOffPages, OWNER_ONLY } from "../../support/secrets";
import { expect, listEntry, openSheet, test } from "../../support/table";

const chat = (page) => page.locator("#chat");

const marks = (card) => card.getByRole("img", { name: "Caché aux joueurs." });

/** An actor that no player has, with a linked token on the active scene unless `token` is null. */
const addDuke = (gm, token, type = "character") =>
  gm.evaluate(
    async ([given, type]) => {
      const actor = await Actor.create({ type, name: "Aldemar" });
      if (!given) return;
      const data = { ...actor.toObject().prototypeToken, actorId: actor.id, actorLink: true };
      await game.scenes.active.createEmbeddedDocuments("Token", [
        { ...data, level: "defaultLevel0000", x: 200, y: 200, ...given },
      ]);
    },
    [token, type],
  );

const DELETIONS = {
  token: async () => void (await game.scenes.active.tokens.contents.at(-1).delete()),
  scene: async () => void (await game.scenes.active.delete()),
  row: async () =>
    void (await game.combat.combatants.find(({ actor }) => actor.name === "Aldemar").delete()),
  combat: async () => void (await game.combat.delete()),
};

const hideRow = (gm) =>
  gm.evaluate(async () => {
    const row = game.combat.combatants.find(({ actor }) => actor.name === "Aldemar");
    await row.update({ hidden: true });
  });

const activate = (gm, name) =>
  gm.evaluate(async (wanted) => void (await game.scenes.getName(wanted).activate()), name);

const advance = (gm, hours) =>
  posting(gm, () => gm.evaluate(async (h) => void (await game.time.advance(h * 3600)), hours));

const rollFor = (gm, ruleset, skill) =>
  posting(gm, () =>
    withActor(
      gm,
      "Aldemar",
      ({ uuid }, [id, skill]) => game.system.api[id].test({ actor: uuid, skill, quick: true }),
      [ruleset, skill],
    ),
  );

async function joinHidden(gm, choose) {
  const join = await openJoin(gm);
  await choose(join);
  await join.locator("[name=hidden]").check();
  await button(join, "Ajouter").click();
  await expect(join).toHaveCount(0);
}

test.describe("Métal", () => {
  for (const gone of ["row", "token", "scene"]) {
    test(`a hidden, wounded character stays unseen once their ${gone} is deleted`, async ({
      table,
    }) => {
      const gm = await setTable(table);
      await addDuke(gm, { hidden: true });
      const player = await table.join("player1", { lag: 150 });
      await startConflict(gm, ["Ragnar", "Aldemar"]);
      await dealDamage(gm, 5, "Aldemar");
      await gm.evaluate(DELETIONS[gone]);
      await expect(lastCard(gm)).toContainText("Aldemar");
      await expectKept(table, [player], /Aldemar/);
      await table.reload(gm);
      await table.reload(player);
      await expect(await advance(gm, 13)).toContainText("Aldemar");
      await expectKept(table, [player], /Aldemar/);
    });
  }

  for (const gone of ["row", "combat"]) {
    test(`a token in view is not said to have fought, once its hidden ${gone} is deleted`, async ({
      table,
    }) => {
      const gm = await setTable(table);
      await addDuke(gm, {});
      const player = await table.join("player1");
      await startConflict(gm, ["Ragnar", "Aldemar"]);
      await hideRow(gm);
      await dealDamage(gm, 5, "Aldemar");
      const card = await posting(gm, () => gm.evaluate(DELETIONS[gone]));
      await expect(card).toContainText("Aldemar");
      await expect(marks(card)).toHaveCount(1);
      await expect(chat(player)).not.toContainText("Aldemar");
    });
  }

  test("with no map, a hidden character stays unseen after End, until the GM lifts the secret", async ({
    table,
  }) => {
    const gm = await setTable(table, { scene: false });
    await addDuke(gm, null);
    const player = await table.join("player1");
    await joinHidden(gm, (join) => join.getByRole("checkbox", { name: "Aldemar" }).check());
    await posting(gm, () => button(tracker(gm), "Commencer").click());
    await openOrdeal(gm, "Sans test", "Aldemar");
    await form(gm).locator("[name=damage]").fill("5");
    await posting(gm, () => button(form(gm), "Appliquer").click());
    const end = await posting(gm, () => tracker(gm).locator("[data-do=endCombat]").click());
    await expect(marks(end)).toHaveCount(1);
    await expect(await advance(gm, 13)).toContainText("Aldemar");
    await expectOffPages(table, [player], /Aldemar/);

    const lift = button(await openSheet(gm, "Aldemar"), /ignorent toujours sa présence/);
    await lift.click();
    await expect(lift).toHaveCount(0);
    await rollFor(gm, "metal", "athlete");
    await expect(lastCard(player)).toContainText("Aldemar");
  });

  test("a disguise holds on old cards and new, even for a player with no GM", async ({ table }) => {
    const gm = await setTable(table);
    await addDuke(gm, { name: "Mendiant" });
    const player = await table.join("player1", { lag: 150 });
    await dealDamage(gm, 5, "Mendiant");
    await gm.evaluate(DELETIONS.token);
    await rollFor(gm, "metal", "athlete");
    await expectKept(table, [player], /Aldemar/);
    await gm.close();
    await table.reload(player);
    await expect(cards(player)).toContainText(["Mendiant", "Mendiant"]);
    await expectKept(table, [player], /Aldemar/);
  });

  test("a card keeps the name that players read, whatever the token is called later", async ({
    table,
  }) => {
    const gm = await setTable(table);
    await addDuke(gm, { name: "Mendiant" });
    const player = await table.join("player1");
    await rollFor(gm, "metal", "athlete");
    await changeToken(gm, "Mendiant", { name: "Le Duc" });
    await rollFor(gm, "metal", "athlete");
    await expect(cards(player)).toContainText(["Mendiant", "Le Duc"]);
    await withActor(gm, "Aldemar", async (actor) => void (await actor.delete()));
    await table.reload(player);
    await expect(cards(player)).toContainText(["Mendiant", "Le Duc"]);
  });

  test("an actor who comes back in view is no longer remembered as hidden", async ({ table }) => {
    const gm = await setTable(table);
    await addDuke(gm, { hidden: true });
    const token = await gm.evaluate(() => game.scenes.active.tokens.contents.at(-1).toObject());
    await gm.evaluate(DELETIONS.token);
    const player = await table.join("player1");
    await gm.evaluate(async (data) => {
      await game.scenes.active.createEmbeddedDocuments("Token", [{ ...data, hidden: false }]);
    }, token);
    await table.settle();
    await gm.evaluate(async () => void (await Scene.create({ name: "Route" })));
    await activate(gm, "Route");
    await rollFor(gm, "metal", "athlete");
    await expect(lastCard(player)).toContainText("Aldemar");
  });

  test("a token that waits on another scene does not unmask the one that was left", async ({
    table,
  }) => {
    const gm = await setTable(table);
    await addDuke(gm, {});
    await gm.evaluate(async () => {
      const token = { ...game.scenes.active.tokens.contents.at(-1).toObject(), name: "Mendiant" };
      await Scene.create({ name: "Rue", tokens: [token] });
      await Scene.create({ name: "Route" });
    });
    await activate(gm, "Route");
    const player = await table.join("player1");
    await rollFor(gm, "metal", "athlete");
    await expect(lastCard(player)).toContainText("Mendiant");
  });

  test("hidden copies of a figurant that players know are not in their list", async ({ table }) => {
    const gm = await setTable(table, { scene: false });
    await change(gm, "Garde", { "ownership.default": 1 });
    const player = await table.join("player1");
    await joinHidden(gm, (join) => copiesField(join, "Garde").fill("2"));
    await expect(listEntry(gm, "Garde 2")).toHaveCount(1);
    await expect(listEntry(player, "Garde")).toHaveCount(1);
    await expectOffPages(table, [player], /Garde \d/);
  });

  test("a player who asks to give what is not theirs learns no name", async ({ table }) => {
    const gm = await setTable(table);
    await addDuke(gm, { hidden: true });
    await give(gm, "Aldemar", { type: "aspect", name: "Régicide" });
    await gm.evaluate(async () => void (await Item.create({ type: "aspect", name: "Parjure" })));
    const player = await table.join("player1");
    const items = await gm.evaluate(() => [
      game.actors.getName("Aldemar").items.contents[0].uuid,
      game.items.getName("Parjure").uuid,
    ]);
    const sheet = await openSheet(player, "Ragnar");
    for (const [item, told] of [
      [items[0], "Quelqu’un"],
      [items[1], "Inconnu"],
    ]) {
      await sheet.evaluate((element, uuid) => {
        const control = element.appendChild(document.createElement("button"));
        Object.assign(control.dataset, {
          do: "giveItem",
          item: uuid,
          to: game.user.character.uuid,
        });
        control.click();
      }, item);
      await expectTold(player, told);
    }
    await expectKept(table, [player], /Aldemar|Régicide|Parjure/);
  });

  test("a god-weapon speaks under its name once a player's character has borne it", async ({
    table,
  }) => {
    const gm = await setTable(table);
    await bear(gm, "Ysolde", { name: "Arme-Dieu", system: { player: "gm" } });
    await change(gm, "Arme-Dieu", { name: "Glas" });
    await bear(gm, "Garde 1", BRAISE);
    const player = await table.join("player1");
    for (const [weapon, heard] of [
      ["Glas", "Glas"],
      ["Braise", "Quelqu’un"],
    ]) {
      await button(await openSheet(gm, weapon), /Parler/).click();
      await form(gm).getByRole("textbox").fill("Du sang.");
      await posting(gm, () => form(gm).locator("[type=submit]").click());
      await expect(lastCard(player)).toContainText(heard);
      await expect(form(gm)).toHaveCount(0);
    }
    await expectKept(table, [player], /Braise/);
  });
});

test.describe("d100", () => {
  test.use({ world: "d100" });

  const GUISES = { Mendiant: { name: "Mendiant" }, Inconnu: OWNER_ONLY };

  for (const [seen, token] of Object.entries(GUISES)) {
    test(`${seen} stays so once the scene is deleted`, async ({ table }) => {
      const gm = await table.join("gm");
      await addDuke(gm, token, "fighter");
      const player = await table.join("player1");
      await rollFor(gm, "d100", "athletics");
      await gm.evaluate(DELETIONS.scene);
      await rollFor(gm, "d100", "athletics");
      await table.reload(player);
      await expect(cards(player)).toContainText([seen, seen]);
      await expectKept(table, [player], /Aldemar/);
    });
  }

  test("the row of a hidden token does not show once its scene is deleted", async ({ table }) => {
    const gm = await table.join("gm");
    await addDuke(gm, {}, "fighter");
    await d100.startFight(table, gm, "Ismène", "Aldemar");
    await gm.evaluate(async () => void (await game.combat.update({ scene: null })));
    await changeToken(gm, "Aldemar", { hidden: true });
    await gm.evaluate(DELETIONS.scene);
    const player = await table.join("player1");
    await expect(d100.row(player, "Ismène")).toBeVisible();
    await expect(tracker(player)).not.toContainText("Aldemar");
  });
});
