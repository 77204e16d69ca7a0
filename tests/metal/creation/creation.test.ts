import {
  addAspect,
  createPair,
  creationCard,
  fieldOf,
  goTo,
  openCreation,
  pane,
  press,
} from "../../support/creation";
import { expect, openTab, test } from "../../support/table";

test.use({ welcomed: false });

const PLAYER = "player1000000000";
const actorNamed = (table, wanted) => table.snapshot().Actor.find(({ name }) => name === wanted);
const actorNames = (table) =>
  table
    .snapshot()
    .Actor.map(({ name }) => name)
    .sort();
const characterOf = (table) => table.snapshot().User.find(({ _id }) => _id === PLAYER).character;
const total = (scope, id) => scope.locator(`[data-total=${id}]`);

async function enter(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

async function begin(page, name = "Odon") {
  const window = await openCreation(page);
  await enter(fieldOf(pane(page), "Nom"), name);
  return window;
}

test("one approval gives a player a bonded pair, and one undo takes it back @both", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { lag: 150 });
  const other = await table.join("player2");
  await createPair(player);
  await expect(creationCard(player)).toContainText("En attente");
  await expect(creationCard(gm)).toContainText("Ferrailleur 4");
  await expect(other.locator("#chat")).not.toContainText("Odon");
  expect(actorNames(table)).toEqual([]);

  await press(creationCard(gm), "Approuver");
  await expect(player.locator(".bm-character")).toContainText("Morsure du gel");
  await expect(player.locator("#bm-creation")).toHaveCount(0);
  await expect(creationCard(other)).toContainText("Odon entre en scène, Rancune à la main.");
  await expect(creationCard(other)).not.toContainText("Ferrailleur");
  const [bearer, weapon] = ["Odon", "Rancune"].map((name) => actorNamed(table, name));
  expect(bearer).toMatchObject({
    ownership: { [PLAYER]: 3 },
    prototypeToken: { actorLink: true },
    system: { skills: { swordsman: 4, bearer: 2, thief: 1 }, bonds: [{ id: weapon._id }] },
    items: [
      { name: "Enfant du fleuve", system: { score: 3 } },
      { name: "Ne recule jamais", system: { score: 2 } },
      { name: "Dague", system: { notes: expect.stringContaining("<p>") } },
      { name: "Chemise de mailles", system: { protection: 2 } },
    ],
  });
  expect(weapon).toMatchObject({
    ownership: { [PLAYER]: 3 },
    system: {
      shape: "Hache lourde",
      menace: 3,
      bearers: [{ actor: `Actor.${bearer._id}`, to: null }],
    },
    items: [{ type: "aspect" }, { type: "power", system: { damage: 4 } }],
  });
  expect(characterOf(table)).toBe(bearer._id);

  await press(creationCard(gm), "Annuler la réponse");
  await expect.poll(() => actorNames(table)).toEqual([]);
  expect(characterOf(table)).toBeNull();
  await expect(other.locator("#chat")).not.toContainText("Odon");
  await expect(creationCard(gm)).toContainText("Approuver");
});

test("a sketch is resumed after a reload, and sent while the GM is away", async ({ table }) => {
  const player = await table.join("player1");
  await begin(player, "<b>Odon</b>");
  await addAspect(await goTo(player, "aspects"), "Têtu", 2);
  await table.settle();
  await table.reload(player);
  await press(await openTab(player, "actors"), "Créer un Porteur");
  await expect(fieldOf(pane(player), "Aspect")).toHaveValue("Têtu");
  await press(player.locator("#bm-creation"), "Envoyer au MJ");
  await expect(player.locator("#bm-creation footer")).toContainText("En attente");

  const gm = await table.join("gm");
  await expect(creationCard(gm)).toContainText("<b>Odon</b>");
  await press(creationCard(gm), "Approuver");
  await expect.poll(() => actorNames(table)).toEqual(["<b>Odon</b>"]);
  await press(await openTab(player, "actors"), "Créer un Porteur");
  await expect(fieldOf(pane(player), "Nom")).toHaveValue("");
});

test("going over the GM's budget warns both of them, and blocks nothing", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const window = await begin(player);
  await (await goTo(player, "skills")).getByRole("radio", { name: "Tireur 5" }).click();
  await expect(total(window, "skills")).toHaveText("Compétences 40");

  await press(await openCreation(gm), "Budgets de création");
  await fieldOf(gm.locator(".bm-prompt"), "Compétences").fill("30");
  await press(gm.locator(".bm-prompt"), "Enregistrer");
  await expect(total(window, "skills")).toHaveText("Compétences (10 de trop) 40 / 30");
  await press(window, "Envoyer au MJ");
  await expect(total(creationCard(gm), "skills")).toContainText("10 de trop");
  await press(creationCard(gm), "Approuver");
  await expect.poll(() => actorNames(table)).toEqual(["Odon"]);
});

test("a sketch that is sent back, then sent again, leaves one card", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const window = await begin(player);
  await press(window, "Envoyer au MJ");
  await press(creationCard(gm), "À revoir");
  await expect(window.locator("footer")).toContainText("revoir");
  await enter(fieldOf(pane(player), "Nom"), "Kharn");
  await expect(window.locator("footer")).toContainText("derniers changements");
  await press(window, "Envoyer au MJ");
  await table.settle();
  await expect(creationCard(gm)).toContainText("Kharn");
  await expect(creationCard(gm)).toHaveCount(1);
});

test("a bad number or a missing name is refused, and a change can be undone", async ({ table }) => {
  const player = await table.join("player1");
  const window = await openCreation(player);
  await addAspect(await goTo(player, "aspects"), "Têtu", 9);
  await expect(player.getByText("9 est trop grand")).toBeVisible();
  await enter(fieldOf(pane(player), "Score du nouvel aspect"), "2");
  await expect(total(window, "aspects")).toHaveText("Aspects 6");
  await press(window, "Tout recommencer");
  await expect(total(window, "aspects")).toHaveText("Aspects 0");
  await press(window, "Annuler");
  await expect(total(window, "aspects")).toHaveText("Aspects 6");
  await press(window, "Envoyer au MJ");
  await expect(player.getByText("Donnez un nom à votre personnage")).toBeVisible();
  await expect(fieldOf(pane(player), "Nom")).toBeVisible();
  await expect(creationCard(player)).toHaveCount(0);
});

test("the GM forges an example for a player, with its powers and no experience", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const window = await begin(gm);
  await press(await goTo(gm, "forge"), /^Braise/);
  await expect(total(window, "powerCount")).toContainText("5 / 4");
  await press(pane(gm), /^Supprimer\s: Tison/);
  await window.locator("footer select").selectOption(PLAYER);
  await press(window.locator("footer"), "Créer");
  await expect.poll(() => actorNames(table)).toEqual(["Braise", "Odon"]);
  const { system, items } = actorNamed(table, "Braise");
  expect(system).toMatchObject({ experience: 0, combatDice: 1, skills: ["orator"] });
  expect(items.filter(({ type }) => type === "power")).toHaveLength(4);
  expect(characterOf(table)).toBe(actorNamed(table, "Odon")._id);
});

test("a player who may create actors needs no approval", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(
    `game.settings.set("core", "permissions", { ACTOR_CREATE: [1] }).then(() => null)`,
  );
  const player = await table.join("player1");
  await press((await begin(player)).locator("footer"), "Créer");
  await expect(player.locator(".bm-character")).toBeVisible();
  expect(actorNamed(table, "Odon").ownership).toMatchObject({ [PLAYER]: 3 });
});

test("a card that its player has rewritten gives nothing that the window does not offer", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await press(await begin(player), "Envoyer au MJ");
  await expect(creationCard(player)).toBeVisible();
  await player.evaluate(async () => {
    const card = game.messages.contents.at(-1);
    const sketch = JSON.parse(card.system.sketch);
    Object.assign(sketch, { player: "player2000000000" });
    Object.assign(sketch.bearer.system, { experience: 500, notes: "<p>Moi</p>" });
    await card.update({ "system.sketch": JSON.stringify(sketch) });
  });
  await press(creationCard(gm), "Approuver");
  await expect.poll(() => actorNames(table)).toEqual(["Odon"]);
  const { system, ownership } = actorNamed(table, "Odon");
  expect(system).toMatchObject({ experience: 0, notes: "" });
  expect(ownership).not.toHaveProperty("player2000000000");
});
