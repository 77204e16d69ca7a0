import {
  bear,
  borneBy,
  BRAISE,
  button,
  cards,
  change,
  dealDamage,
  expectData,
  form,
  posting,
  setTable,
  sheetOf,
  startConflict,
  step,
  withActor,
} from "../../support/metal";
import { actorNames, addCopies } from "../../support/no-map";
import { expect, openSheet, test } from "../../support/table";
import { ownersOf } from "../god-weapons/gestures";

const deathCard = (page) => page.locator('#chat .bm-card[data-kind="death"]').last();
const kill = (page, name) => change(page, name, { "system.state": "dead" });
const typeOf = (page, name) => withActor(page, name, ({ type }) => type);
const characterOf = (page) => page.evaluate(() => game.user.character?.name);

async function armedTable(table, options = {}) {
  const gm = await setTable(table, options);
  await bear(gm, "Ysolde", BRAISE);
  return { gm, player: await table.join("player2") };
}

test("a figurant succeeds a dead bearer in mid-fight, and one Undo takes it all back @both", async ({
  table,
}) => {
  const { gm, player } = await armedTable(table);
  await change(gm, "Garde 1", { "system.description": "Borgne", "system.speciality": "<b>Guet" });
  await startConflict(gm, ["Ysolde", "Garde 1", "Garde 2"]);
  await dealDamage(gm, 30, "Ysolde");
  await expect(deathCard(player)).toContainText("Braise gît à terre");
  await expect(deathCard(player)).toContainText("Mort d’Ysolde");
  await expect(button(deathCard(player), "Garde 1")).toHaveCount(0);
  expect(await borneBy(gm, "Ysolde")).toEqual([]);

  await deathCard(player).getByLabel("Épitaphe").fill("Elle n’a <i>jamais</i> cédé");
  await player.keyboard.press("Enter");
  await expect(deathCard(gm).locator("q")).toHaveText("Elle n’a <i>jamais</i> cédé");
  await step(deathCard(gm), "Garde 1");
  await expect(deathCard(player)).toContainText("Garde 1 ramasse Braise.");
  expect(await typeOf(gm, "Garde 1")).toBe("character");
  expect(await borneBy(player, "Garde 1")).toEqual(["Braise"]);
  expect(await characterOf(player)).toBe("Garde 1");
  await expectData(gm, "Garde 1", {
    description: "Borgne",
    notes: expect.stringContaining("&lt;b&gt;Guet"),
    items: [{ name: "Lance" }, { name: "Armure", system: { protection: 2 } }],
  });
  await expectData(gm, "Braise", {
    bearers: [
      { ending: "died", epitaph: "Elle n’a <i>jamais</i> cédé" },
      { name: "Garde 1", to: null },
    ],
  });
  expect(
    await player.evaluate(() => game.combat.turns.filter((row) => row.actor.isOwner).length),
  ).toBe(2);

  await button(deathCard(gm), "Annuler la mort").click();
  await form(gm).locator("button[type=submit]").click();
  await expectData(gm, "Ysolde", { state: "standing" });
  await expectData(gm, "Braise", {
    player: "bearer",
    bearers: [{ to: null, ending: "", epitaph: "" }],
  });
  expect(await borneBy(gm, "Ysolde")).toEqual(["Braise"]);
  expect(await typeOf(gm, "Garde 1")).toBe("figurant");
  expect(await actorNames(gm)).toEqual(["Garde", "Ragnar", "Ysolde"]);
  expect(await characterOf(player)).toBe("Ysolde");
});

test("undoing the blow cancels the death with no question", async ({ table }) => {
  const { gm } = await armedTable(table);
  const blow = await dealDamage(gm, 30, "Ysolde");
  await expect(deathCard(gm)).toBeVisible();
  await blow.locator('footer [data-do="undo"]').click();
  await expect(deathCard(gm)).toContainText("Annulé");
  expect(await borneBy(gm, "Ysolde")).toEqual(["Braise"]);
});

test("whoever played the weapon still does when another player's character takes it up", async ({
  table,
}) => {
  const { gm, player } = await armedTable(table);
  const other = await table.join("player1");
  await kill(gm, "Ysolde");
  await step(deathCard(player), "Personne pour l’instant");
  await expect(deathCard(other)).toContainText("Braise attend son prochain Porteur.");
  await expect(deathCard(other).getByLabel("Épitaphe")).toHaveCount(0);
  await step(deathCard(other), "Ragnar");
  await table.settle();
  expect(await borneBy(gm, "Ragnar")).toEqual(["Braise"]);
  expect(await ownersOf(gm, "Braise")).toEqual([2, 3]);
});

test("a death that no card caused is undone on its own card", async ({ table }) => {
  const { gm } = await armedTable(table);
  await change(gm, "Ysolde", { "system.state": "dying" });
  await withActor(gm, "Ysolde", async (actor) => void (await actor.toggleStatusEffect("dead")));
  await step(deathCard(gm), "Quelqu’un de nouveau");
  expect(await borneBy(gm, "Sans-Nom")).toEqual(["Braise"]);
  await step(deathCard(gm), "Annuler la succession");
  await step(deathCard(gm), "Annuler la mort");
  await expectData(gm, "Ysolde", { state: "dying" });
  expect(await borneBy(gm, "Ysolde")).toEqual(["Braise"]);
  expect(await actorNames(gm)).toEqual(["Garde", "Ragnar", "Ysolde"]);
});

test("a bearer who dies while no GM is connected has their card once one is back", async ({
  table,
}) => {
  const { gm, player } = await armedTable(table);
  await gm.close();
  await kill(player, "Ysolde");
  await expect(await openSheet(player, "Ysolde")).toContainText(
    "Plus personne ne tient les rênes.",
  );
  await table.join("gm");
  await expect(deathCard(player)).toContainText("Braise gît à terre");
});

test("a unique figurant leaves no double behind, and Undo brings it back", async ({ table }) => {
  const gm = await setTable(table, { scene: false });
  await change(gm, "Garde", { "prototypeToken.actorLink": true });
  await bear(gm, "Garde", BRAISE);
  const card = await posting(gm, async () => {
    const sheet = await openSheet(gm, "Garde");
    await button(sheet, "Modifier").click();
    await button(sheet, "En faire un personnage").click();
  });
  await expect(gm.locator(".bm-character")).toContainText("Garde tient les rênes.");
  expect(await actorNames(gm)).toEqual(["Garde", "Ragnar", "Ysolde"]);
  await step(card, "Annuler");
  expect(await typeOf(gm, "Garde")).toBe("figurant");
  expect(await borneBy(gm, "Garde")).toEqual(["Braise"]);
});

test("a character with no god-weapon has a card too, and only one", async ({ table }) => {
  const gm = await setTable(table);
  await kill(gm, "Ragnar");
  await expect(deathCard(gm)).toContainText("Mort de Ragnar");
  await change(gm, "Ragnar", { "system.effort": 1 });
  await kill(gm, "Garde 1");
  await table.settle();
  await expect(cards(gm)).toHaveCount(1);
});

test("with no map, a copy becomes the character and keeps its row", async ({ table }) => {
  const { gm } = await armedTable(table, { scene: false });
  await addCopies(gm, "Garde", 1);
  await kill(gm, "Ysolde");
  const rows = () => gm.evaluate(() => game.combat.turns.map(({ actor }) => actor.type).sort());
  await step(deathCard(gm), "Garde 1");
  expect(await rows()).toEqual(["character", "character", "character"]);
  expect(await actorNames(gm)).toEqual(["Garde", "Garde 1", "Ragnar", "Ysolde"]);
  await step(deathCard(gm), "Annuler la succession");
  expect(await rows()).toEqual(["character", "character", "figurant"]);
});

test("a villain's weapon stays secret until the GM offers it", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Garde 1", BRAISE);
  const player = await table.join("player1");
  await kill(gm, "Garde 1");
  const sheet = await sheetOf(gm, "Garde 1");
  await expect(sheet).toContainText("Plus personne ne tient les rênes.");
  await expect(cards(player)).toHaveCount(0);
  await button(sheet, "Offrir son arme").click();
  await step(deathCard(player), "Ragnar");
  expect(await borneBy(gm, "Ragnar")).toEqual(["Braise"]);
  await expectData(gm, "Braise", { player: "gm", bearers: [{ ending: "died" }, { to: null }] });
});

test("a figurant's sheet makes a character of it, with its god-weapon", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Garde 2", BRAISE);
  const sheet = await sheetOf(gm, "Garde 2");
  await button(sheet, "Modifier").click();
  await button(sheet, "En faire un personnage").click();
  await expect(gm.locator(".bm-character")).toContainText("Garde 2 tient les rênes.");
  expect(await typeOf(gm, "Garde 3")).toBe("figurant");
});

test("a figurant whose name is hidden from players keeps it so as a character", async ({
  table,
}) => {
  const gm = await setTable(table, { scene: false });
  await gm.evaluate(async () => {
    const prototypeToken = { actorLink: true, displayName: 40 };
    await Actor.create({ type: "figurant", name: "Le Duc", prototypeToken });
  });
  const sheet = await openSheet(gm, "Le Duc");
  await button(sheet, "Modifier").click();
  await posting(gm, () => sheet.locator('[data-do="metal.makeCharacter"]').click());
  expect(await typeOf(gm, "Le Duc")).toBe("character");
  expect(await withActor(gm, "Le Duc", ({ prototypeToken }) => prototypeToken.displayName)).toBe(
    40,
  );
});
