import {
  chooseFile,
  dropFile,
  entries,
  openImport,
  problems,
  worldCounts,
} from "../../support/import";
import { button, expectTold, lastCard, setTable, startConflict } from "../../support/metal";
import { expectClean } from "../../support/no-map";
import { expect, openSheet, openTab, test } from "../../support/table";

const NOTES = [
  "Naufrageur ×6, V2, gilet de cuir, spécialité Fausses lanternes, gaffe 2/1, light crossbow",
  "<b>La Veuve</b>, valeur 4, bonus dramatique +2, armure 3, dague 4/1",
  "- 3 Molosses ; crocs 2/0",
].join("\n");

const gearOf = ({ items, folder, system }) => ({
  folder: folder.name,
  protection: system.protection,
  items: items.map(({ name, system }) => [name, system.menace, system.projectile]),
});

test("pasted notes become figurants and a band, a mended line follows, and Undo removes them", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const before = await worldCounts(gm);
  const window = await openImport(gm, "Figurant express");
  await expect(button(window, "Créer")).toBeDisabled();
  await window.getByLabel("Texte").fill(NOTES);
  await expect(entries(window)).toHaveText([
    /Naufrageur ×6[^]*Gilet de cuir 1[^]*Supposé gaffe/,
    /<b>La Veuve<\/b>/,
  ]);
  await expect(problems(window)).toHaveText([/l\.\s3[^]*Il manque la Valeur/]);
  await expectClean(gm, "#bm-import");

  await window.getByLabel("Dossier").fill("La crique");
  await button(window, "Créer et mettre au combat").click();
  await expect(entries(window)).toHaveText([/Fiche créée/, /Fiche créée/]);
  await expect(lastCard(gm)).toContainText("7 combattants ajoutés");
  expect(await worldCounts(gm)).toEqual({
    actors: before.actors + 8,
    folders: before.folders + 2,
    rows: [7],
  });
  const items = [
    ["gaffe", 2, false],
    ["Light crossbow", 3, true],
    ["Gilet de cuir", undefined, undefined],
  ];
  const gear = (name) =>
    gm.evaluate(`(${gearOf})(game.actors.find(({ name }) => name === "${name}"))`);
  expect(await gear("Naufrageur")).toEqual({ folder: "La crique", protection: 1, items });
  expect(await gear("Naufrageur 6")).toMatchObject({ protection: 1, items });

  await button(window, "Aller à la ligne 3").click();
  await gm.keyboard.insertText("3 Molosses ; V1 ; crocs 2/0");
  await expect(problems(window)).toHaveCount(0);
  await button(window, "Créer et mettre au combat").click();
  await expect(window).toHaveCount(0);
  expect(await worldCounts(gm)).toEqual({
    actors: before.actors + 12,
    folders: before.folders + 2,
    rows: [10],
  });

  const undo = gm.locator("#chat").getByRole("button", { name: /^Annuler/ });
  await undo.last().click();
  await expect.poll(() => worldCounts(gm)).toMatchObject({ actors: before.actors + 8, rows: [7] });
  await expect(undo).toHaveCount(1);
  await undo.click();
  await expect.poll(() => worldCounts(gm)).toEqual(before);
});

test("files are read as spreadsheets save them, and what is past the limits is refused", async ({
  table,
}) => {
  const gm = await table.join("gm", { theme: "light" });
  const window = await openImport(gm, "Figurant express");
  const text = window.getByLabel("Texte");
  await chooseFile(
    window,
    Buffer.from("Côte\r\n\r\nValeur;Nom;Arme\r\n3;Écumeur;Dague\r\n9;Kraken;\r\n", "latin1"),
  );
  await expect(entries(window)).toHaveText([/Écumeur[^]*Valeur 3[^]*Dague/]);
  await expect(problems(window)).toHaveText([/l\.\s5[^]*maximum est 5/]);
  await dropFile(window, Buffer.from("\uFEFFNom\tValeur\tNombre\nMouette\t1\t51", "utf16le"));
  await expect(entries(window)).toHaveText([/Mouette ×51/]);
  await expect(window).toContainText("au plus 50 exemplaires");
  await expect(button(window, "Créer et mettre au combat")).toBeDisabled();

  await chooseFile(window, Buffer.alloc(1024 * 1024 + 1, "a"));
  await expectTold(gm, /dépasse 1\sMo/);
  await expect(text).toHaveValue(/Mouette/);
  const crowd = (count) =>
    Array.from({ length: count }, (_, at) => `"Rameur ${at}", V1, rame 1/1`).join("\n");
  await dropFile(window, Buffer.from(crowd(1001)));
  await expect(window.getByRole("alert")).toContainText(/1\s?001 entrées/);
  await expect(button(window, "Créer")).toBeDisabled();

  await dropFile(window, Buffer.from(crowd(1000)));
  await expect(window).toContainText("900 de plus");
  const before = await worldCounts(gm);
  await button(window, "Créer").click();
  await expect(window).toHaveCount(0, { timeout: 30_000 });
  expect((await worldCounts(gm)).actors).toBe(before.actors + 1000);
  await lastCard(gm)
    .getByRole("button", { name: /^Annuler/ })
    .click();
  await expect.poll(() => worldCounts(gm), { timeout: 30_000 }).toEqual(before);
});

test("a figurant is copied as a line, which brings hidden reinforcements into a running conflict", async ({
  table,
}) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  const before = await worldCounts(gm);
  await button(await openSheet(gm, "Garde"), "Copier en une ligne").click();
  await expectTold(gm, "Garde, V2, armure 2, Lance 2/1");
  const window = await openImport(gm, "Figurant express");
  await gm.keyboard.press("Control+V");
  await gm.keyboard.type(", x2");
  await expect(entries(window)).toHaveText([
    /Garde ×2[^]*Armure 2[^]*Lance \(menace 2, couverture 1\)/,
  ]);
  await window.getByLabel("Cachés au combat").check();
  await button(window, "Créer et mettre au combat").click();
  await expect
    .poll(() =>
      gm.evaluate(() =>
        game.combat.turns.filter(({ hidden }) => hidden).map(({ initiative }) => initiative),
      ),
    )
    .toEqual([3, 3]);

  const player = await table.join("player1");
  const list = await openTab(player, "actors");
  await expect(list).toContainText("Ragnar");
  await expect(list.getByRole("button", { name: "Figurant express" })).toHaveCount(0);
  await expect(player.locator("#chat")).not.toContainText(/fiches? créée/);
  await gm
    .locator("#chat .bm-card", { hasText: /fiches? créée/ })
    .getByRole("button", { name: /^Annuler/ })
    .click();
  // Taking initiative was a step of its own.
  await button(gm, "Annuler les deux").click();
  await expect.poll(() => worldCounts(gm)).toEqual(before);
});
