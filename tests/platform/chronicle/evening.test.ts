import {
  bear,
  BRAISE,
  button,
  cards,
  dataOf,
  expectTold,
  HIT,
  lastCard,
  quick,
  setTable,
  startConflict,
  step,
} from "../../support/metal";
import { expect, test, toggleHidden, tracker } from "../../support/table";
import { endEvening, eveningWindow, exported, hurt, journals, openEvening } from "./support";

test("the window tells a fight, gives experience and passes the night, and one Undo takes it all back @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  await table.forceDice(HIT);
  await step(await quick(gm, "Ragnar", "Hache", "Garde 1"), "Appliquer");
  expect(await exported(player)).toMatch(
    /Ragnar attaque Garde 1 \(Hache\).*Ragnar touche Garde 1/s,
  );
  await button(tracker(gm), "Terminer").click();
  await expect(lastCard(gm)).toContainText("conflit");

  const window = await openEvening(gm);
  const told =
    "Un combat éclate. Ragnar s’en prend à Garde 1. Ragnar touche Garde 1. Puis le calme revient.";
  await expect(window.getByLabel("La chronique")).toHaveValue(told);
  await window.getByLabel("La chronique").fill(`${told}\nOn fête <b>ça</b> & on dort.`);
  await window.getByLabel("Titre").fill("Le gué");
  await window.getByLabel("Points chacun").fill("3");
  await window.getByLabel("Passer la nuit").check();
  await button(window, "Clore la soirée").click();
  await expect(window).toHaveCount(0);
  const earned = expect.stringMatching(/Ragnar.* gagnent 3 points d’expérience\.$/);
  expect(await journals(player)).toEqual({
    Chronique: { "Le gué": [told, "On fête <b>ça</b> & on dort.", earned] },
  });
  expect((await dataOf(gm, "Ragnar")).experienceLedger).toMatchObject([{ points: 3 }]);
  expect(await gm.evaluate(() => game.time.worldTime)).toBeGreaterThan(0);

  await button(lastCard(gm), "Annuler").click();
  await expect.poll(() => journals(gm)).toEqual({});
  expect((await dataOf(gm, "Ragnar")).experienceLedger).toEqual([]);
  expect(await gm.evaluate(() => game.time.worldTime)).toBe(0);
});

test("a page tells what came after the last one, less what was undone", async ({ table }) => {
  const gm = await setTable(table);
  const rockfall = await hurt(gm, "Ragnar", 40, "Éboulement");
  expect(await exported(gm, rockfall)).toContain("Le MJ inflige des dégâts à Ragnar (Éboulement)");
  await table.forceDice(HIT);
  const attack = await quick(gm, "Garde 2", "Lance", "Garde 1");
  await endEvening(gm, { title: "Un" });
  await hurt(gm, "Garde 3", 1);
  await button(lastCard(gm), "Annuler").click();
  await expect.poll(() => exported(gm)).toContain("Annulé");
  await step(attack, "Appliquer");
  await endEvening(gm, { title: "Deux" });
  await endEvening(gm, { title: "Trois" });
  expect((await journals(gm)).Chronique).toEqual({
    Un: ["Éboulement : Ragnar meurt. Garde 2 s’en prend à Garde 1."],
    Deux: ["Garde 2 touche Garde 1."],
    Trois: ["La soirée se passe sans fait d’armes."],
  });
});

test("what players could not see is in the GM's journal alone, and not in the export", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await toggleHidden(gm, "Garde 2");
  await hurt(gm, "Garde 1", 1);
  await hurt(gm, "Garde 2", 1, "Piège");
  expect(await exported(player)).not.toMatch(/Garde|Piège/);
  await gm.evaluate(() => game.scenes.active.tokens.getName("Garde 3").update({ displayName: 0 }));
  await hurt(gm, "Garde 3", 1);
  await endEvening(gm, { title: "Un" });
  const Chronique = { Un: ["Garde 1 et un inconnu encaissent un coup."] };
  expect(await journals(player)).toEqual({ Chronique });
  expect(await journals(gm)).toEqual({
    Chronique,
    "Chronique du MJ": { Un: ["Piège : Garde 2 encaisse un coup. Garde 3 encaisse un coup."] },
  });
});

test("a page tells fluid effects and bearers, in the GM's language", async ({ table }) => {
  const gm = await setTable(table, { lang: "en" });
  await bear(gm, "Ysolde", BRAISE);
  await gm.evaluate(async () => {
    await ChatMessage.create({ type: "fluid", system: { effect: 0, faces: [1] } });
    const data = { weapon: "Braise", from: "Ysolde", to: "[[1d6]]" };
    const lines = JSON.stringify([{ phrase: { key: "BM.Notice.given", data } }]);
    await ChatMessage.create({ type: "notice", system: { lines } });
  });
  await endEvening(gm, { title: "One" });
  expect((await journals(gm)).Chronicle.One).toEqual([
    "The fluid breaks loose: Sparks.",
    expect.stringMatching(/Braise.*Ysolde.*\[\u2060\[1d6/),
  ]);
});

test("a bad amount, a player and a page that was rewritten are refused, and nothing is lost", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  expect(await endEvening(player)).toBeNull();
  await expectTold(player, "Seul le MJ");
  const window = await openEvening(gm);
  await window.getByLabel("La chronique").fill("Il pleut.");
  await window.getByLabel("Points chacun").fill("beaucoup");
  await button(window, "Clore la soirée").click();
  await expectTold(gm, "Points");
  expect(await journals(gm)).toEqual({});

  await endEvening(gm, { title: "Un" });
  await window.getByLabel("Points chacun").fill("");
  await button(window, "Clore la soirée").click();
  await expectTold(gm, "vient d’être écrite");
  await expect(window.getByLabel("La chronique")).toHaveValue("Il pleut.");

  await gm.evaluate(() =>
    game.journal.getName("Chronique").pages.getName("Un").update({ "text.content": "<p>Non</p>" }),
  );
  await button(lastCard(gm), "Annuler").click();
  await expectTold(gm, "a changé depuis sa création");
  expect(await journals(gm)).toEqual({ Chronique: { Un: ["Non"] } });
});

test("clearing the chat offers the chronicle first, and the next evening opens on it", async ({
  table,
}) => {
  const gm = await setTable(table);
  await hurt(gm, "Garde 1", 1);
  await button(gm, "Vider").click();
  await eveningWindow(gm).getByLabel("Titre").fill("Le gué");
  await button(eveningWindow(gm), "Clore la soirée, puis vider le chat").click();
  await button(gm, "Oui").click();
  await expect(cards(gm)).toHaveCount(0);

  await table.reload(gm);
  const player = await table.join("player1");
  await expect(lastCard(player)).toContainText(/La dernière fois….*Le gué.*Garde 1 encaisse/s);
  await button(lastCard(player), "Lire la chronique").click();
  await expect(player.locator(".journal-page-content")).toContainText("Garde 1 encaisse");
  await table.reload(gm);
  await table.settle();
  await expect(cards(gm)).toHaveCount(1);

  await gm.evaluate(() => game.journal.getName("Chronique").update({ "ownership.default": 0 }));
  await expect(lastCard(player)).not.toContainText("Garde 1");
  await hurt(gm, "Garde 1", 1);
  await button(gm, "Vider").click();
  await button(eveningWindow(gm), "Vider sans chronique").click();
  await button(gm, "Oui").click();
  await expect(cards(gm)).toHaveCount(0);
  expect(Object.keys((await journals(gm)).Chronique)).toEqual(["Le gué"]);
});
