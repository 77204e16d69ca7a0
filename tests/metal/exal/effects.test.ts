import {
  activePowers,
  bear,
  BRAISE,
  button,
  cards,
  close,
  dataOf,
  dealDamage,
  exalOf,
  expectData,
  expectTold,
  lastCard,
  openExal,
  posting,
  quick,
  setExal,
  setSetting,
  setTable,
  sheetOf,
  startConflict,
  step,
  tracker,
  withActor,
} from "../../support/metal";
import { expect, letTimePass, test } from "../../support/table";

/** Ysolde bears Braise and has just triggered a power, so the exal will not decay this passe. */
async function fedTable(table) {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  await quick(gm, "Ysolde", "Lueur");
  await expect(tracker(gm).locator("[data-stat=exal]")).toHaveText("1 dé");
  return gm;
}

/** Ends a passe on twelve dice, `qualities` of which are even. */
async function endPasse(table, gm, qualities, exal = {}) {
  await setExal(gm, { dice: 12, ...exal });
  await table.forceDice(Array.from({ length: 12 }, (_, at) => (at < qualities ? 2 : 3)));
  const card = await posting(gm, async () => button(await openExal(gm), "Finir une passe").click());
  await gm.waitForFunction(() => !game.messages.contents.at(-1).system.pending);
  return card;
}

const ticked = (gm) =>
  Promise.all([1, 2, 3, 4].map(async (number) => (await dataOf(gm, `Garde ${number}`)).ticked));
const victim = (card, name) => card.getByRole("checkbox", { name });

test("0, Étincelles: nothing changes, and the roll survives a reload @both", async ({ table }) => {
  const gm = await fedTable(table);
  await expect(await endPasse(table, gm, 0)).toContainText("Étincelles");
  expect(await exalOf(gm)).toEqual({ dice: 12, lasting: [], pocket: false, pole: false });
  await table.reload(gm);
  expect(await gm.evaluate(() => game.messages.contents.at(-1).rolls[0].constructor.name)).toBe(
    "ExalRoll",
  );
});

test("1, Éclairs de fluide: one damage to each non-bearer", async ({ table }) => {
  const gm = await fedTable(table);
  const card = await endPasse(table, gm, 1);
  await expect(card).toContainText(/Porteurs\s+Ysolde.*Non-Porteurs/s);
  await step(card, "Tout appliquer");
  expect(await ticked(gm)).toEqual([1, 1, 1, 1]);
  await expectData(gm, "Ragnar", { effort: 9 });
  await expectData(gm, "Ysolde", { effort: 10 });
  expect((await exalOf(gm)).dice).toBe(11);
});

test("2, Renforcement: quiet passes remove no die, and days remove one each", async ({ table }) => {
  const gm = await fedTable(table);
  await endPasse(table, gm, 2);
  expect(await exalOf(gm)).toMatchObject({ dice: 10, lasting: ["reinforcement"] });
  await table.forceDice(new Array(10).fill(1));
  await expect(
    await posting(gm, () => button(tracker(gm), "Finir une passe").click()),
  ).toContainText("Exal 10 → 10");
  await letTimePass(gm, "Laisser passer des jours");
  await gm.locator(".bm-time-dialog").getByLabel("Jours", { exact: true }).fill("3");
  await gm.keyboard.press("Enter");
  await expect.poll(() => exalOf(gm)).toMatchObject({ dice: 7, lasting: ["reinforcement"] });
});

test("3, Vortex: the pool doubles before the qualities leave; a setting makes it repeat", async ({
  table,
}) => {
  const gm = await fedTable(table);
  const card = await endPasse(table, gm, 3);
  expect(await exalOf(gm)).toMatchObject({ dice: 21, lasting: ["vortex"] });
  await step(card, "Annuler");
  expect(await exalOf(gm)).toMatchObject({ dice: 12, lasting: [] });
  await setSetting(gm, "vortexRepeats", true);
  await expect(await endPasse(table, gm, 0, { lasting: ["vortex"] })).toContainText("double");
  expect((await exalOf(gm)).dice).toBe(24);
});

test("4, Remous: each bearer tests Porteur at −2, and those who fail lose their powers", async ({
  table,
}) => {
  const gm = await fedTable(table);
  await bear(gm, "Garde 1", BRAISE);
  for (const name of ["Ysolde", "Garde 1"]) await quick(gm, name, "Voile");
  const player = await table.join("player2");
  const card = await endPasse(table, gm, 4);
  const maintains = async (name) => (await activePowers(gm, name)).includes("Voile");

  await table.forceDice([5, /* the guard */ 6]);
  await button(lastCard(player), "Lancer").click({ modifiers: ["Shift"] });
  await expect(card).toContainText(/Porteur · 1 dé.*pouvoirs maintenus s’arrêtent/s);
  await expect.poll(() => maintains("Ysolde")).toBe(false);
  await button(card, "Lancer").click({ modifiers: ["Shift"] });
  await expect(card).toContainText("Réussite");
  expect(await maintains("Garde 1")).toBe(true);
});

test("a Remous that was failed is not rerolled into a power after a new scene", async ({
  table,
}) => {
  const gm = await fedTable(table);
  await quick(gm, "Ysolde", "Voile");
  const card = await endPasse(table, gm, 4);
  await table.forceDice([5, /* the reroll */ 6]);
  await button(card, "Lancer").click({ modifiers: ["Shift"] });
  await expect.poll(() => activePowers(gm, "Ysolde")).toEqual([]);
  await posting(gm, () => letTimePass(gm, "Nouvelle scène"));
  await card.getByRole("checkbox").first().check();
  await step(card, /^Relancer avec Escrime/);
  await expect(card).toContainText("Réussite");
  expect(await activePowers(gm, "Ysolde")).toEqual([]);
});

test("giving up on an old Remous leaves a later trigger alone", async ({ table }) => {
  const gm = await fedTable(table);
  await quick(gm, "Ysolde", "Voile");
  const card = await endPasse(table, gm, 4);
  await quick(gm, "Ysolde", "Arrêter Voile");
  await quick(gm, "Ysolde", "Voile");
  await step(card, "Renoncer");
  expect(await activePowers(gm, "Ysolde")).toEqual(["Voile"]);
});

test("a bearer with no token counts in decay, Remous and victims", async ({ table }) => {
  const gm = await fedTable(table);
  await gm.evaluate(async () => void (await Actor.create({ type: "character", name: "Ermite" })));
  await bear(gm, "Ermite", BRAISE);
  await quick(gm, "Ermite", "Voile");
  await quick(gm, "Ysolde", "Lueur");
  for (let passe = 0; passe < 2; passe++)
    await posting(gm, () => gm.evaluate(() => game.system.api.metal.endPasse()));
  expect((await exalOf(gm)).dice).toBe(3);
  await expect((await endPasse(table, gm, 4)).locator(".bm-ask")).toContainText("Ermite");
  const card = await endPasse(table, gm, 5);
  await victim(card, "Ermite").click();
  await expect(button(card, "Annuler le choix de victime")).toBeVisible();
  await step(card, "Tout appliquer");
  await expect.poll(async () => (await dataOf(gm, "Ermite")).effort).toBe(6);
});

test("a power triggered before the conflict does not hold the exal through its first passe", async ({
  table,
}) => {
  const gm = await fedTable(table);
  await startConflict(gm, ["Ysolde", "Ragnar"]);
  await tracker(gm).locator("[data-do=nextRound]").click();
  await expect.poll(() => exalOf(gm)).toMatchObject({ dice: 0 });
});

test("5, Éclairs: 3 to bearers and 5 to the others within 15 m, as the GM corrects it", async ({
  table,
}) => {
  const gm = await fedTable(table);
  const player = await table.join("player1");
  const card = await endPasse(table, gm, 5);
  await expect(victim(card, "Garde 3")).toBeChecked();
  await expect(victim(card, "Garde 4")).not.toBeChecked();
  await expect(lastCard(player)).toContainText("Ragnar");
  await expect(lastCard(player)).not.toContainText(/Garde|Compteur/);
  await victim(card, "Garde 2").click();
  await expect(button(card, "Annuler le choix de victime")).toBeVisible();
  await step(card, "Tout appliquer");
  // 5 against rupture 4 overruns: 5 + 1 + 1, struck out to 10.
  expect(await ticked(gm)).toEqual([10, 0, 10, 0]);
  await expectData(gm, "Ysolde", { effort: 7 });
  await expectData(gm, "Ragnar", { effort: 5 });

  await step(card, "Annuler les dégâts");
  await card.getByLabel("Centre").selectOption({ label: "Garde 4" });
  await expect(victim(card, "Ysolde")).not.toBeChecked();
  await step(card, "Tout appliquer");
  // Garde 2 is near the new centre, but the GM has spared him.
  expect(await ticked(gm)).toEqual([10, 0, 10, 10]);
});

test("7, a pocket is recorded on the scene, and outlives the exal", async ({ table }) => {
  const gm = await fedTable(table);
  await endPasse(table, gm, 7);
  await posting(gm, () => button(tracker(gm), "Dissiper").click());
  await expect.poll(() => exalOf(gm)).toMatchObject({ dice: 0, pocket: true });
  await expect(tracker(await table.join("player1")).locator(".bm-exal summary")).toContainText(
    "Poche",
  );
});

test("8, Brasier: each trigger hurts its bearer", async ({ table }) => {
  const gm = await fedTable(table);
  await endPasse(table, gm, 8);
  await quick(gm, "Ysolde", "Lueur");
  const card = await quick(gm, "Ysolde", "Lueur");
  await expectData(gm, "Ysolde", { effort: 4 });
  await step(card, "Annuler");
  await expectData(gm, "Ysolde", { effort: 7 });
  expect(await exalOf(gm)).toMatchObject({ dice: 5, lasting: ["blaze"] });
});

test("9, Brèche: the GM creates what comes through", async ({ table }) => {
  const gm = await fedTable(table);
  const card = await endPasse(table, gm, 9);
  const born = () =>
    gm.evaluate(() =>
      [...game.items, ...game.actors]
        .map(({ name, type }) => `${name}: ${type}`)
        .filter((text) => !/Ragnar|Ysolde|Garde|Braise/.test(text))
        .sort(),
    );
  for (const label of ["Nouvelle Arme-Dieu", "Mort-vivant éveillé", "Monstre éphémère"])
    await step(card, label);
  expect(await born()).toEqual([
    "Monstre éphémère: figurant",
    "Mort-vivant éveillé: figurant",
    "Nouvelle Arme-Dieu: godWeapon",
  ]);
  await expectData(gm, "Monstre éphémère", { statuses: ["monster"] });
  await button(card, /Ouvrir\s: Nouvelle Arme-Dieu/).click();
  await close(gm.locator(".bm-god-weapon"));
  await step(card, "Annuler l’incarnation");
  expect(await born()).toHaveLength(2);
});

test("10, Tempête: within 10 m each is destroyed or transformed, and a pocket forms", async ({
  table,
}) => {
  const gm = await fedTable(table);
  const card = await endPasse(table, gm, 12);
  await card.getByLabel("Sort de Garde 2").selectOption("monster");
  await expect(button(card, "Annuler le choix du sort")).toBeVisible();
  await step(card, "Tout appliquer");
  for (const [name, statuses] of Object.entries({
    Ysolde: ["dead"],
    "Garde 1": ["dead"],
    "Garde 2": ["monster"],
    "Garde 3": [],
  })) {
    await expectData(gm, name, { statuses });
  }
  expect(await exalOf(gm)).toMatchObject({ dice: 0, pocket: true });
  for (const label of ["Annuler les dégâts", "Annuler le choix du sort", "Annuler"])
    await step(card, label);
  await expectData(gm, "Ysolde", { statuses: [] });
  expect(await exalOf(gm)).toMatchObject({ dice: 12, pocket: false });
});

test("under the effet Pôle the exal empties after its test, and no effect lasts", async ({
  table,
}) => {
  const gm = await fedTable(table);
  await (await openExal(gm)).getByLabel("Effet Pôle").check();
  await expect.poll(() => exalOf(gm)).toMatchObject({ pole: true });
  await expect(await endPasse(table, gm, 8)).toContainText(
    /Brasier de fluide.*cet effet ne dure pas/s,
  );
  expect(await exalOf(gm)).toEqual({ dice: 0, lasting: [], pocket: false, pole: true });
});

test("the passe's end decays the exal by itself, a maintained power holds it, and the last passe ends too", async ({
  table,
}) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  await setExal(gm, { dice: 3 });
  await startConflict(gm, ["Ysolde"]);
  const pass = () => posting(gm, () => button(tracker(gm), "Suivant").click());
  await expect(await pass()).toContainText("3 → 2");
  await quick(gm, "Ysolde", "Voile");
  await expect(
    await posting(gm, () => button(tracker(gm), "Passe suivante").click()),
  ).toContainText("3 → 3");
  await expect(tracker(gm)).toContainText("Passe 3");
  await posting(gm, () => button(tracker(gm), "Arrêter Voile").click());
  await button(tracker(gm), "Terminer").click();
  await expect(lastCard(gm)).toContainText("Fin du conflit");
  expect((await exalOf(gm)).dice).toBe(2);
});

test("everyone sees the exact chance of each effect", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  // Twelve dice after the decay cannot fail: six evens come up 924 times in 4,096.
  await setExal(gm, { dice: 13 });
  const panel = await openExal(player);
  await expect(panel.getByRole("listitem")).toHaveCount(11);
  await expect(panel.getByRole("listitem").nth(6)).toHaveText(/Stagnation 23\s%/);
  await expect(panel.getByRole("button")).toHaveCount(0);
  await (await openExal(gm)).getByLabel("Dés de l’exal").fill("201");
  await gm.keyboard.press("Enter");
  await expectTold(gm, "le maximum est 200");
});

test("other units are converted, and unknown ones are owned up to", async ({ table }) => {
  const gm = await fedTable(table);
  const measure = (grid) =>
    gm.evaluate(async (values) => void (await game.scenes.active.update({ grid: values })), grid);
  // Garde 2 is then 50 ft, or 15.2 m, away.
  await measure({ distance: 5, units: "ft" });
  const card = await endPasse(table, gm, 5);
  await expect(card).toContainText(/converties en mètres.*15,2 m/s);
  await expect(victim(card, "Garde 2")).not.toBeChecked();
  await step(card, "Annuler");
  await measure({ distance: 1, units: "cases" });
  await expect(await endPasse(table, gm, 5)).toContainText("comptée pour un mètre");
});

test("with no scene the exal still works, and the GM picks the victims", async ({ table }) => {
  const gm = await setTable(table);
  await gm.evaluate(async () => void (await game.scenes.active.delete()));
  const player = await table.join("player1");
  await (await openExal(gm)).getByLabel("Dés de l’exal").fill("7");
  await gm.keyboard.press("Enter");
  await expect(tracker(player).locator("[data-stat=exal]")).toHaveText("7 dés");
  await expect(lastCard(gm)).toContainText("Exal 0 → 7");
  await table.forceDice([2, 2, 2, 2, 2, 3]);
  const card = await posting(gm, () => button(tracker(gm), "Finir une passe").click());
  await expect(card).toContainText("cochez vous-même les victimes");
  await victim(card, "Ragnar").click();
  await expect(button(card, "Annuler le choix de victime")).toBeVisible();
  await step(card, "Tout appliquer");
  await expectData(gm, "Ragnar", { effort: 5 });
  await expect(cards(player)).toHaveCount(1);
});

test("players are never told of a hidden bearer, and a fallen one maintains nothing", async ({
  table,
}) => {
  const gm = await fedTable(table);
  await bear(gm, "Garde 2", BRAISE);
  await withActor(
    gm,
    "Garde 2",
    async (actor) => void (await actor.token.update({ hidden: true })),
  );
  await gm.locator("#roll-mode").selectOption("gmroll");
  await quick(gm, "Garde 2", "Voile");
  await expect(await endPasse(table, gm, 4)).toContainText("Garde 2");
  await dealDamage(gm, 1, "Garde 1", "Garde 2");
  await dealDamage(gm, 12, "Garde 2");
  await setExal(gm, { dice: 3 });
  await expect(
    await posting(gm, () => button(tracker(gm), "Finir une passe").click()),
  ).toContainText("3 → 2");
  await posting(gm, async () => button(await sheetOf(gm, "Garde 2"), "Remettre sur pied").click());

  const player = await table.join("player1");
  await expect(player.locator("#chat")).toContainText(/Remous.*Garde 1/s);
  await expect(player.locator("#chat")).not.toContainText("Garde 2");
});

test("a bearer with no token is the centre of the exal that they fed", async ({ table }) => {
  const gm = await fedTable(table);
  await gm.evaluate(async () => {
    await game.scenes.active.tokens.find(({ name }) => name === "Ysolde").delete();
  });
  const card = await endPasse(table, gm, 5);
  await expect(card).toContainText("Le centre n’a pas de jeton");
  await expect(card.getByLabel("Centre")).toHaveValue(
    await withActor(gm, "Ysolde", ({ uuid }) => uuid),
  );
  await expect(victim(card, "Ysolde")).toBeChecked();
  await expect(victim(card, "Ragnar")).not.toBeChecked();
});
