import { openPage, rowsOf } from "../../support/encounters";
import { openImport, worldCounts } from "../../support/import";
import {
  button,
  dealDamage,
  startConflict,
  expectTold,
  form,
  posting,
  setTable,
  step,
} from "../../support/metal";
import { addCopies } from "../../support/no-map";
import { expectOffPages } from "../../support/secrets";
import { expect, openSheet, openTab, test, tracker } from "../../support/table";

const journal = (page) => page.locator(".journal-entry");
const tokenCount = (page) => page.evaluate(() => game.scenes.active.tokens.size);
const savedLink = (page) =>
  page.evaluate(() => game.journal.getName("Rencontres").pages.contents.at(-1).text.content);

async function startOnMap(gm, within) {
  await button(within, "Lancer").click();
  await expect(gm.locator("body.bm-picking-point")).toHaveCount(1);
  return posting(gm, () => gm.locator("#board").click({ position: { x: 20, y: 20 } }));
}

test("pasted figurants are saved, gauged, started on the map and undone @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  const window = await openImport(gm, "Figurant express");
  await window.locator("textarea").fill("Loup ×3, V2\nGuide, V1, allié");
  await button(window, "Enregistrer comme rencontre").click();
  await form(gm).locator("[name=name]").fill("Le gué <b>]}");
  await form(gm).getByRole("group", { name: "Loup" }).getByLabel("Cacher aux joueurs").check();
  await form(gm).getByLabel("Le groupe est surpris").check();
  await form(gm).getByLabel("Aspects de la scène").fill("Brume 9");
  await button(form(gm), "Écrire dans le journal").click();
  await expectTold(gm, "le maximum est 5");
  await form(gm).getByLabel("Aspects de la scène").fill("Brume 3, Boue -1");
  await button(form(gm), "Écrire dans le journal").click();
  await expect(journal(gm).locator("p").first()).toContainText("Le gué <b>]}");
  await openTab(gm, "chat");

  await button(journal(gm), "Jauger").click();
  await expect(gm.locator("#bm-forecast")).toContainText(/Le gué.*Ragnar.*Ysolde.*Loup/s);
  await gm.evaluate(() => void foundry.applications.instances.get("bm-forecast").close());

  await button(journal(gm), "Lancer").click();
  await expect(gm.locator("body.bm-picking-point")).toHaveCount(1);
  await gm.keyboard.press("Escape");
  await expect(gm.locator("body.bm-picking-point")).toHaveCount(0);
  expect(await tokenCount(gm)).toBe(6);

  const card = await startOnMap(gm, journal(gm));
  await expect
    .poll(() => rowsOf(gm))
    .toEqual([
      "Guide party token",
      "Loup 1 foes token hidden",
      "Loup 2 foes token hidden",
      "Loup 3 foes token hidden",
      "Ragnar party token surprised",
      "Ysolde party token surprised",
    ]);
  await expect(tracker(gm)).toContainText(/Brume.*Boue/s);
  const cells = await gm.evaluate(() =>
    canvas.tokens.placeables.map(({ document: { x, y } }) => `${x},${y}`),
  );
  expect(new Set(cells).size).toBe(10);
  expect(cells.join()).not.toContain("-");

  await step(card, "Annuler");
  expect(await tokenCount(gm)).toBe(6);
  expect(await worldCounts(gm)).toMatchObject({ rows: [] });
  await expect(tracker(gm)).not.toContainText("Brume");
});

test("a fight that is set up is saved whole, and starts again with no map", async ({ table }) => {
  const gm = await setTable(table, { scene: false });
  await addCopies(gm, "Garde", 2);
  await gm.evaluate(async () => {
    await game.combat.update({ system: { mode: "social", stake: "Le péage" } });
    for (const guard of game.combat.turns.filter(({ name }) => name.startsWith("Garde")))
      await guard.update({ hidden: true, system: { surprised: true, chosenSide: "neutral" } });
  });
  const before = await rowsOf(gm);
  await button(tracker(gm), "Enregistrer la rencontre").click();
  await button(form(gm), "Écrire dans le journal").click();
  await expect(journal(gm)).toBeVisible();
  expect(await savedLink(gm)).toMatch(
    /Garde ×2 \(Actor\.\w+\), neutre, caché, surpris ; débat : Le péage\]\{Garde\}/,
  );
  await button(tracker(gm), "Abandonner").click();
  await expect.poll(() => worldCounts(gm)).toMatchObject({ rows: [] });

  await button(journal(gm), "Lancer").click();
  await expect.poll(() => rowsOf(gm)).toEqual(before);
  expect(await gm.evaluate(() => [game.combat.system.mode, game.combat.system.stake])).toEqual([
    "social",
    "Le péage",
  ]);
});

test("reinforcements join a fight under way, and Undo asks before it takes a wounded one away", async ({
  table,
}) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  const card = await startOnMap(gm, await openPage(gm, "@Rencontre[Garde ×2]"));
  await expect
    .poll(() => rowsOf(gm))
    .toEqual([1, 5, 6].map((n) => `Garde ${n} foes token`).concat("Ragnar party token"));
  await expect
    .poll(() => gm.evaluate(() => game.combat.turns.every(({ initiative }) => initiative !== null)))
    .toBe(true);
  const harm = await dealDamage(gm, 9, "Garde 5");
  const applied = await harm.textContent();
  await button(card, "Annuler").click();
  await form(gm).locator("[type=submit]").click();
  await expect.poll(() => tokenCount(gm)).toBe(6);
  await expect(harm).not.toHaveText(applied);
  expect(await rowsOf(gm)).toEqual(["Garde 1 foes token", "Ragnar party token"]);
});

test.describe("with lag, on v14", () => {
  test.use({ lag: 40, generation: 14 });

  test("a deleted member is named, the rest join in their own bands, and players learn nothing", async ({
    table,
  }) => {
    const gm = await setTable(table);
    const player = await table.join("player1");
    await gm.evaluate(async () => void (await Actor.create({ type: "figurant", name: "Spectre" })));
    const page = await openPage(
      gm,
      "Nuit. @Rencontre[2 Spectres, cachés ; Spectre ×1, caché, surpris ; Ogre (Actor.gone000000000000)]{Traquenard}",
    );
    await expect(await openSheet(player, "Scénario")).toContainText("Nuit.");
    await button(page, "Jauger").click();
    await expect(gm.locator("#bm-forecast")).toContainText(/Ogre.*introuvable/);
    await expect(await startOnMap(gm, page)).toContainText(/Ogre.*introuvable/);
    await expectOffPages(table, [player], /Spectre|Ogre|Traquenard/);
    expect(
      await gm.evaluate(() => game.combat.system.bands.map(({ length }) => length).sort()),
    ).toEqual([1, 1, 1, 2]);
    expect(await gm.evaluate(() => canvas.tokens.placeables.length)).toBe(9);
  });
});

test("a bearer of a pack is imported once, with her god-weapon, and has one row", async ({
  table,
}) => {
  const gm = await setTable(table, { scene: false });
  const uuid = await gm.evaluate(async () => {
    await game.actors.getName("Ysolde").delete();
    const entries = game.packs.contents.flatMap(({ index }) => index.contents);
    return entries.find(({ name, uuid }) => name === "Ysolde" && uuid.includes("-fr.")).uuid;
  });
  const page = await openPage(gm, `@Encounter[Ysolde (${uuid})]`);
  await button(page, "Sans carte").click();
  await expect.poll(() => rowsOf(gm)).toEqual(["Ragnar party", "Ysolde foes"]);
  await expect
    .poll(() => gm.evaluate(() => game.actors.getName("Ysolde").system.isBearer))
    .toBe(true);
  const counts = await worldCounts(gm);
  await button(page, "Sans carte").click();
  await expectTold(gm, "déjà au combat");
  expect(await worldCounts(gm)).toEqual(counts);
});

test.describe("in d100", () => {
  test.use({ world: "d100" });

  test("surprise is a state of tokens, copies and the party, which Undo takes back", async ({
    table,
  }) => {
    const gm = await table.join("gm");
    const page = await openPage(
      gm,
      "@Rencontre[Pillard ×2, surpris ; groupe surpris] @Rencontre[Pillard ; aspect Boue]",
    );
    await expect(page.locator(".bm-link")).toHaveText([
      "Lancer",
      "Sans carte",
      "Copier",
      "Pillard ; aspect Boue",
    ]);
    const surprisedTokens = () =>
      gm.evaluate(
        () =>
          game.scenes.active.tokens.filter(({ actor }) => actor.statuses.has("surprised")).length,
      );
    const surprisedRows = async () =>
      (await rowsOf(gm)).filter((each) => each.endsWith("surprised")).length;

    const card = await startOnMap(gm, page);
    await expect.poll(surprisedTokens).toBe(4);
    await step(card, "Annuler");
    await expect.poll(surprisedTokens).toBe(0);

    await button(page, "Sans carte").click();
    await expect.poll(surprisedRows).toBe(4);
    await button(tracker(gm), "Enregistrer la rencontre").click();
    await button(form(gm), "Écrire dans le journal").click();
    await expect(form(gm)).toHaveCount(0);
    expect(await savedLink(gm)).toMatch(/\[Pillard ×2 \(Actor\.\w+\), surpris ; groupe surpris\]/);
  });
});
