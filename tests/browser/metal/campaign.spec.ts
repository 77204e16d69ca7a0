import { expectAccessible } from "../../support/axe";
import {
  activePowers,
  borneBy,
  BRAISE,
  button,
  cards,
  change,
  close,
  dataOf,
  dealDamage,
  dialog,
  exalOf,
  expectData,
  expectTold,
  form,
  give,
  lastCard,
  posting,
  quick,
  setExal,
  setSetting,
  setTable,
  sheetOf,
  step,
  tracker,
  withActor,
} from "../../support/metal";
import { expect, test } from "../../support/table";

const timeDialog = (page) => page.locator(".bm-time-dialog");
const clock = (page) => tracker(page).locator("[data-stat=now]");
const field = (scope, name) => scope.getByRole("textbox", { name, exact: true });

async function type(input, text) {
  await input.fill(text);
  await input.press("Enter");
}

/** Types on, without waiting for anything to be stored. */
async function keyIn(page, keys) {
  for (const key of keys) {
    const named = { "⇥": "Tab", "⏎": "Enter" }[key];
    await (named ? page.keyboard.press(named) : page.keyboard.type(key, { delay: 20 }));
  }
}

async function tabOf(page, name, tab) {
  const sheet = await sheetOf(page, name);
  await button(sheet, tab).click();
  return sheet;
}

const itemsOf = async (page, name, kind, read) =>
  (await dataOf(page, name)).items.filter((item) => item.type === kind).map(read);
const stacksOf = (page, name) =>
  itemsOf(page, name, "belonging", (item) => [item.name, item.system.quantity]);

test("a night is previewed, settled on one card and undone, and its rates are remembered", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await gm.evaluate(async () => void (await game.time.advance(14 * 3600)));
  await give(gm, "Ysolde", BRAISE);
  await quick(gm, "Ysolde", "Voile");
  // Overrun 4: unconscious, with Fatigue 4, Faiblesse 10 and a sequel to treat.
  await dealDamage(gm, 10, "Ragnar");
  await change(gm, "Ysolde", { "system.counters.tension": 5 });
  await change(gm, "Garde 1", { "system.ticked": 7 });
  await setExal(gm, { dice: 5, lasting: ["reinforcement"] });
  await table.settle();
  const names = ["Ragnar", "Ysolde", "Garde 1"];
  const stateOf = (actor) => [actor, ...actor.items].map((each) => each.toObject().system);
  const everyone = () => Promise.all(names.map((name) => withActor(gm, name, stateOf)));
  const before = await everyone();
  const cardCount = await cards(gm).count();

  await button(tracker(gm), "Passer la nuit").click();
  const night = timeDialog(gm);
  await field(night, "Fatigue").fill("trois");
  await expect(night).toContainText("n’est pas un nombre entier");
  for (const [name, boxes] of Object.entries({
    Fatigue: 3,
    Faiblesse: 1,
    Tension: 2,
    Figurants: 4,
  }))
    await field(night, name).fill(`${boxes}`);
  await field(night, "Guérison longue").fill("10");
  await expect(night).toContainText("Tension 5 → 3");
  await night.getByLabel("Ysolde se repose").uncheck();
  await expect(night).not.toContainText("Tension 5 → 3");
  const ragnar = /faille à 5\s*Fatigue 4 → 1\s*Faiblesse 10 → 9\s*Se réveille\s*Effort 0 → 9/;
  for (const line of [ragnar, /Voile\s» prend fin/, "Compteur 7 → 3", "Exal 5 → 4", /Jour 2, 6\sh/])
    await expect(night).toContainText(line);
  await expectAccessible(gm, ".bm-time-dialog");
  expect(await everyone()).toEqual(before);

  const card = await posting(gm, () => button(night, "Passer la nuit").click());
  await expect(card).toContainText(ragnar);
  await expect(clock(player)).toHaveText(/Jour 2, 6\sh\s00/);
  await expectData(gm, "Ragnar", { effort: 9, statuses: [], wounds: [{ sequel: 5 }] });
  await expectData(gm, "Ysolde", { counters: { tension: 5 } });
  await expectData(gm, "Garde 1", { ticked: 3 });
  expect(await activePowers(gm, "Ysolde")).toEqual([]);
  expect(await exalOf(gm)).toMatchObject({ dice: 4 });
  await expect(lastCard(player)).toContainText(ragnar);
  await expect(lastCard(player)).not.toContainText("Compteur");
  await table.settle();
  await expect(cards(gm)).toHaveCount(cardCount + 1);

  // Undo takes back the night's own hours, and leaves a minute that something else has added.
  await gm.evaluate(async () => void (await game.time.advance(60)));
  await step(card, "Annuler");
  await expect(clock(player)).toHaveText(/Jour 1, 14\sh\s01/);
  await expect.poll(everyone).toEqual(before);
  expect(await exalOf(gm)).toMatchObject({ dice: 5 });

  await button(tracker(gm), "Passer la nuit").click();
  await expect(field(night, "Fatigue")).toHaveValue("3");
  await night.getByLabel("Plusieurs jours").check();
  await posting(gm, () => type(field(night, "Jours"), "10"));
  await expectData(gm, "Ragnar", { effort: 10, counters: { weakness: 0 }, wounds: [] });
  await expect(clock(gm)).toHaveText(/Jour 11, 14\sh/);
  await expect.poll(() => exalOf(gm)).toMatchObject({ dice: 0 });
});

test("the dying recover nothing, and the night's card asks the GM when a hold runs out", async ({
  table,
}) => {
  const gm = await setTable(table);
  await dealDamage(gm, 12, "Ragnar");
  await table.settle();
  const { wounds, counters } = await dataOf(gm, "Ragnar");
  await change(gm, "Ragnar", { "system.wounds": [{ ...wounds[0], hours: 2, heldUntil: 7200 }] });
  await button(tracker(gm), "Passer la nuit").click();
  await field(timeDialog(gm), "Faiblesse").fill("9");
  await expect(timeDialog(gm)).toContainText("La stabilisation de Ragnar va cesser");
  const card = await posting(gm, () => button(timeDialog(gm), "Passer la nuit").click());
  await expect(clock(gm)).toHaveText(/6\sh\s00/);
  await expectData(gm, "Ragnar", { counters, statuses: ["dying"] });
  await step(card, "Meurt");
  await expectData(gm, "Ragnar", { statuses: ["dead"] });
});

test("a new scene reaches figurants and characters with no player, and names none to players", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await gm.evaluate(
    async () =>
      void (await Actor.create({ type: "character", name: "Traître", system: { effort: 2 } })),
  );
  await change(gm, "Garde 1", { "system.preparation": { id: "p", dice: 4 } });
  await change(gm, "Garde 2", { "system.state": "defeated", "system.ticked": 20 });
  const card = await posting(gm, () => button(tracker(gm), "Nouvelle scène").click());
  await expectData(gm, "Traître", { effort: 10 });
  await expectData(gm, "Garde 1", { preparation: null });
  await expectData(gm, "Garde 2", { state: "standing", statuses: [] });
  await expect(lastCard(player)).toHaveText("Nouvelle scène");
  await step(card, "Annuler");
  await expectData(gm, "Garde 1", { preparation: { dice: 4 } });
});

test("time passes for the tokens of other scenes too, of which players read nothing", async ({
  table,
}) => {
  const gm = await setTable(table);
  await setSetting(gm, "figurantNumbers", true);
  const player = await table.join("player1");
  const jailer = await gm.evaluateHandle(async () => {
    const guard = game.actors.getName("Garde");
    const token = { ...guard.toObject().prototypeToken, name: "Geôlier", actorId: guard.id };
    const { tokens } = await Scene.create({ name: "Cachot", tokens: [token] });
    await tokens.contents[0].actor.update({
      system: { ticked: 7, preparation: { id: "p", dice: 4 } },
    });
    return tokens.contents[0];
  });
  const state = () => jailer.evaluate(({ actor }) => actor.toObject().system);

  await posting(gm, () => button(tracker(gm), "Nouvelle scène").click());
  await expect.poll(state).toMatchObject({ ticked: 7, preparation: null });
  await button(tracker(gm), "Passer la nuit").click();
  await field(timeDialog(gm), "Figurants").fill("4");
  await expect(timeDialog(gm)).toContainText(/Geôlier \(Cachot\)\s*Compteur 7 → 3/);
  const card = await posting(gm, () => button(timeDialog(gm), "Passer la nuit").click());
  await expect.poll(state).toMatchObject({ ticked: 3 });
  await expect(lastCard(player)).toContainText("La nuit passe");
  await expect(player.locator("#chat")).not.toContainText(/Geôlier|Cachot|Compteur/);
  await step(card, "Annuler");
  await expect.poll(state).toMatchObject({ ticked: 7 });
});

test("the group is awarded experience, which a player spends at the suggested cost", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await change(gm, "Ragnar", { "system.experience": 4 });
  await button(tracker(gm), "Groupe").click();
  await button(gm.locator("#bm-party"), "Donner de l’expérience").click();
  await field(form(gm), "Motif").fill("<b>Le gué</b>");
  await posting(gm, () => type(field(form(gm), "Points chacun"), "8"));
  await expectData(gm, "Ysolde", { experienceLedger: [{ points: 8 }] });
  await expectAccessible(gm, "#bm-party");
  await close(gm.locator("#bm-party"));

  const sheet = await tabOf(player, "Ragnar", "Portrait");
  const left = sheet.locator("[data-stat=experience-left] strong");
  await expect(left).toHaveText("12");
  await button(sheet, "Progresser").click();
  const raise = player.locator(".bm-raise");
  await expect(field(raise, "Coût")).toHaveCount(0);
  await raise.getByLabel("Score").selectOption("swordsman 5");
  await button(raise, "Progresser").click();
  await expectTold(player, "il en faut 20, il en reste 12");
  await raise.getByLabel("Score").selectOption("athlete 4");
  const card = await posting(player, () => button(raise, "Progresser").click());
  await expect(left).toHaveText("2");
  await expect(sheet).toContainText(/Athlète 3 → 4\s*−10.*<b>Le gué<\/b>\s*\+8.*départ\s*\+4/s);
  await expectData(gm, "Ragnar", { skills: { athlete: 4 } });
  await expectAccessible(player, ".bm-character");
  await step(card, "Annuler");
  await expectData(gm, "Ragnar", { skills: { athlete: 3 }, experienceLedger: [{ points: 8 }] });

  await button(await tabOf(gm, "Ysolde", "Portrait"), "Progresser").click();
  const byGm = gm.locator(".bm-raise");
  const { items } = await dataOf(gm, "Ysolde");
  await byGm
    .getByLabel("Score")
    .selectOption(`${items.find(({ name }) => name === "Escrime")._id} 3`);
  await expect(field(byGm, "Coût")).toHaveValue("5");
  await posting(gm, () => type(field(byGm, "Coût"), "7"));
  await expectData(gm, "Ysolde", { experienceLedger: [{}, { points: -7, name: "Escrime" }] });
  await expect
    .poll(() => itemsOf(gm, "Ysolde", "aspect", ({ system }) => system.score))
    .toEqual([3]);
});

test("a line of experience is noted by hand, and the GM changes the table's scale", async ({
  table,
}) => {
  const gm = await setTable(table);
  const sheet = await tabOf(gm, "Ragnar", "Portrait");
  await button(sheet, "+ Noter").click();
  await field(form(gm), "Motif").fill("Le tournoi");
  await posting(gm, () => type(field(form(gm), "Points"), "9"));
  await expect(sheet).toContainText(/Le tournoi\s*\+9/);

  await button(sheet, "Progresser").click();
  const raise = gm.locator(".bm-raise");
  await raise.getByLabel("Score").selectOption("athlete 4");
  await button(raise, "Barème").click();
  await type(field(form(gm), "Rang 3 → 4"), "7");
  await expect(field(raise, "Coût")).toHaveValue("7");
  await posting(gm, () => button(raise, "Progresser").click());
  await expect(sheet.locator("[data-stat=experience-left] strong")).toHaveText("2");
});

test("a god-weapon earns its own share, pays by category, and gets its uses back", async ({
  table,
}) => {
  const gm = await setTable(table);
  await give(gm, "Ysolde", BRAISE);
  await withActor(gm, "Braise", async ({ items }) => {
    const named = (wanted) => items.find(({ name }) => name === wanted);
    await named("Lueur").update({ system: { category: "major", uses: 1, per: "day", spent: 1 } });
    await named("Flamme").update({ system: { uses: 2, per: "scene", spent: 2 } });
  });
  const powers = (field) =>
    withActor(
      gm,
      "Braise",
      ({ items }, key) =>
        ["Lueur", "Flamme"].map((wanted) => items.find(({ name }) => name === wanted).system[key]),
      field,
    );
  await posting(gm, () => button(tracker(gm), "Nouvelle scène").click());
  await expect.poll(() => powers("spent")).toEqual([1, 0]);
  await button(tracker(gm), "Passer la nuit").click();
  await expect(timeDialog(gm)).toContainText(/Lueur\s»\s: usages rendus/);
  await posting(gm, () => button(timeDialog(gm), "Passer la nuit").click());
  await expect.poll(() => powers("spent")).toEqual([0, 0]);

  await button(tracker(gm), "Groupe").click();
  await button(gm.locator("#bm-party"), "Donner de l’expérience").click();
  await posting(gm, () => type(field(form(gm), "Points chacun").last(), "55"));
  await close(gm.locator("#bm-party"));
  const sheet = await tabOf(gm, "Braise", "Histoire");
  await button(sheet, "Progresser").click();
  const raise = gm.locator(".bm-raise");
  await raise.getByLabel("Score").selectOption({ label: "Lueur 2 → 3 (coût\u00a0: 10)" });
  await expectAccessible(gm, ".bm-raise");
  await posting(gm, () => button(raise, "Progresser").click());
  await expect(sheet.locator("[data-stat=experience-left] strong")).toHaveText("45");
  await expect(sheet.locator("[data-stat=might] .bm-why")).toHaveText("2");
  await expect.poll(() => powers("rank")).toEqual([3, 2]);
  await expectData(gm, "Ysolde", { experienceLedger: [] });
});

test("coins and items are counted, given, and kept in the common chest", async ({ table }) => {
  // Three tabs, and six gifts.
  test.slow();
  const gm = await setTable(table);
  const [ragnar, ysolde] = [
    await table.join("player1"),
    await table.join("player2", { theme: "light" }),
  ];
  await button(await tabOf(gm, "Ragnar", "Sac"), "Nommer les monnaies").click();
  await field(form(gm), "Monnaie 1").fill("Écus");
  await type(field(form(gm), "Monnaie 2"), "Sous");
  await table.settle();

  const sheet = await tabOf(ragnar, "Ragnar", "Sac");
  for (const [typed, shown] of [
    ["30", "30"],
    ["+5", "35"],
    ["−10", "25"],
  ]) {
    await type(field(sheet, "Sous"), typed);
    await expectData(ragnar, "Ragnar", { purse: { coin2: Number(shown) } });
    await expect(field(sheet, "Sous")).toHaveValue(shown);
  }
  await button(sheet, "Donner de l’argent").click();
  await type(field(form(ragnar), "Quantité"), "26");
  await expectTold(ragnar, /n’en a pas assez \(Sous\s: 25\)/);
  await posting(ragnar, () => type(field(form(ragnar), "Quantité"), "5"));
  await expectData(gm, "Ysolde", { purse: { coin2: 5 } });

  await field(sheet, "Nouvel objet").click();
  await keyIn(ragnar, "Torche⇥6⏎");
  for (const quantity of ["2", "1"]) {
    await button(sheet, /Donner\s: Torche/).click();
    await form(ragnar).getByRole("combobox").selectOption({ label: "Coffre commun" });
    await posting(ragnar, () => type(field(form(ragnar), "Quantité"), quantity));
    await expect(form(ragnar)).toHaveCount(0);
  }
  expect(await stacksOf(gm, "Coffre commun")).toEqual([["Torche", 3]]);
  await button(sheet, /Donner\s: Arc/).click();
  const gift = await posting(gm, () => button(form(ragnar), "Donner").click());
  const weapons = (name) =>
    itemsOf(gm, name, "weapon", (item) => [item.name, item.system.equipped]);
  await expect.poll(() => weapons("Ysolde")).toContainEqual(["Arc", false]);
  await table.settle();
  await step(gift, "Annuler");
  expect(await weapons("Ysolde")).toEqual([["Épée", true]]);
  expect(await weapons("Ragnar")).toContainEqual(["Arc", true]);
  await expectAccessible(ragnar, ".bm-character");

  const hers = await tabOf(ysolde, "Ysolde", "Sac");
  await button(hers, "Coffre commun").click();
  const chest = ysolde.locator(".bm-chest");
  await chest
    .getByText("Torche")
    .dragTo(hers.locator(".bm-head"), { targetPosition: { x: 20, y: 20 } });
  await posting(ysolde, () => button(form(ysolde), "Donner").click());
  await expect.poll(() => stacksOf(gm, "Ysolde")).toEqual([["Torche", 3]]);
  await expect(chest).not.toContainText("Torche");
});

test("aspects and motivations are copied from paper without the mouse", async ({ table }) => {
  const gm = await setTable(table);
  const sheet = await sheetOf(gm, "Ysolde");
  await button(sheet, "Modifier").click();
  await field(sheet, "Nouvel aspect").click();
  await keyIn(gm, "Œil de lynx⇥3⇥Sang froid⇥2⏎Boiteuse⏎");
  await expect
    .poll(() => itemsOf(gm, "Ysolde", "aspect", ({ name, system }) => `${name} ${system.score}`))
    .toEqual(["Escrime 2", "Œil de lynx 3", "Sang froid 2", "Boiteuse 1"]);
  await expect(field(sheet, "Nouvel aspect")).toBeFocused();
  await keyIn(gm, "Géante⇥9⏎");
  await expectTold(gm, "le maximum est 5");
  await expect(field(sheet, "Nouvel aspect")).toHaveValue("Géante");
  await field(sheet, "Score du nouvel aspect").fill("4");
  await expectAccessible(gm, ".bm-character");

  await button(sheet, "Portrait").click();
  await field(sheet, "Nouvelle réputation").click();
  await keyIn(gm, "Duelliste⇥3⏎Mauvaise payeuse⏎");
  await expectData(gm, "Ysolde", {
    reputations: [
      { text: "Duelliste", score: 3 },
      { text: "Mauvaise payeuse", score: 0 },
    ],
  });
  await sheet.getByRole("checkbox", { name: "Duelliste" }).check();
  await button(sheet, "Modifier").click();
  await button(sheet, "Jeu").click();
  await button(sheet, /^Orateur/).click();
  for (const name of ["Duelliste", "Géante"])
    await expect(dialog(gm).getByRole("radiogroup", { name })).toBeVisible();
});

test("a figurant marked unique has a linked token, which keeps its state", async ({ table }) => {
  const gm = await setTable(table);
  const linked = () =>
    gm.evaluate(() =>
      game.scenes.active.tokens
        .filter(({ actorLink, actor }) => actorLink && actor.type === "figurant")
        .map(({ actor }) => [actor.name, actor.system.ticked, actor.items.size]),
    );
  const mark = async (name) => {
    const sheet = await sheetOf(gm, name);
    await button(sheet, "Modifier").click();
    const card = await posting(gm, () => sheet.getByLabel("Unique").click());
    await table.settle();
    return card;
  };
  await change(gm, "Garde 2", { "system.ticked": 3 });
  await give(gm, "Garde 2", BRAISE);
  const card = await mark("Garde 2");
  expect(await linked()).toEqual([["Garde 2", 3, 1]]);
  expect(await borneBy(gm, "Garde 2")).toEqual(["Braise"]);
  await expect(gm.locator(".bm-figurant")).toHaveCount(0);
  await step(card, "Annuler");
  expect(await linked()).toEqual([]);
  await expectData(gm, "Garde 2", { ticked: 3 });

  await gm.evaluate(async () => {
    const others = game.scenes.active.tokens.filter(({ name }) => /Garde [134]/.test(name));
    await game.scenes.active.deleteEmbeddedDocuments(
      "Token",
      others.map(({ id }) => id),
    );
  });
  await mark("Garde");
  expect(await linked()).toEqual([["Garde", 3, 1]]);
  await expect(gm.getByRole("checkbox", { name: "Unique" })).toBeChecked();
});
