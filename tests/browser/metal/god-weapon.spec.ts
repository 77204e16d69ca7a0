import {
  BRAISE,
  button,
  change,
  close,
  dataOf,
  dialog,
  exalOf,
  expectData,
  expectTold,
  form,
  give,
  lastCard,
  posting,
  quick,
  rollDialog,
  row,
  setExal,
  setTable,
  sheetOf,
  startConflict,
  step,
  useAspect,
} from "../support/metal";
import { expect, openSheet, targetTokens, test } from "../support/table";

const godWeapons = async (page, name) =>
  (await dataOf(page, name)).items.filter(({ type }) => type === "godWeapon");

test("a god-weapon is written on its own sheet", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => void (await Item.create({ type: "godWeapon", name: "Lame" })));
  const sheet = await openSheet(gm, "Lame");
  const stored = () => gm.evaluate(() => game.items.contents[0].toObject().system);
  await button(sheet, "+ Aspect").click();
  await sheet.getByLabel("Dés de sang").fill("+1");
  await gm.keyboard.press("Enter");
  await expect.poll(stored).toMatchObject({ aspects: [{ blood: 1, score: 1 }] });
  await button(sheet, "+ Pouvoir").click();
  await sheet.getByLabel("Durée du pouvoir").selectOption("maintained");
  await expect.poll(stored).toMatchObject({ powers: [{ kind: "maintained", name: "Pouvoir" }] });
  await sheet.locator("summary").click();
  await sheet.getByRole("checkbox", { name: "Larron" }).check();
  await expect.poll(stored).toMatchObject({ skills: ["thief"] });
  await button(sheet, /Supprimer\s: Aspect/).click();
  await expect.poll(stored).toMatchObject({ aspects: [], powers: [{ kind: "maintained" }] });
  await step(lastCard(gm), "Annuler");
  expect(await stored()).toMatchObject({ aspects: [{ blood: 1 }] });
});

test("a bearer gets its bonuses, aspects and blood dice", async ({ table }) => {
  const gm = await setTable(table);
  await give(gm, "Ysolde", BRAISE);
  await targetTokens(gm, "Garde 1");
  const sheet = await openSheet(gm, "Ysolde");
  await expect(sheet.locator("[data-stat=rupture]")).toContainText("6");
  await expect(
    await posting(gm, () => button(sheet, /^Orateur/).click({ modifiers: ["Shift"] })),
  ).toContainText("Orateur · 6 dés");

  // Ferrailleur 3 + 1 in combat + Soif 3, two of them blood dice: odd faces, and still two qualities.
  await button(sheet, "Braise").click();
  await useAspect(gm, "Soif", "Rehaut");
  await table.forceDice(gm, [1, 3, 1, 1, 1, 1, 1, 1, 1, 1]);
  const card = await rollDialog(gm);
  await expect(card.locator(".bm-blood")).toHaveCount(2);
  await expect(card).toContainText("2 qualités + menace 3 = 5");
});

test("it changes hands whole, to a figurant too, and a second one gets a warning", async ({
  table,
}) => {
  const gm = await setTable(table);
  await give(gm, "Ysolde", BRAISE);
  await give(gm, "Garde 1", { ...BRAISE, name: "Cendre", system: { rupture: 1 } });
  await quick(gm, "Ysolde", "Voile");
  await expect
    .poll(async () => (await godWeapons(gm, "Ysolde"))[0].system.powers[1].active)
    .toBe(true);
  const [before] = await godWeapons(gm, "Ysolde");

  await targetTokens(gm, "Garde 1");
  const sheet = await openSheet(gm, "Ysolde");
  await button(sheet, "Modifier").click();
  const notice = await posting(gm, () => button(sheet, /^Donner Braise/).click());
  await expectTold(gm, "Garde 1 porte plus d’une Arme-Dieu");
  expect(await godWeapons(gm, "Ysolde")).toEqual([]);
  expect((await godWeapons(gm, "Garde 1")).find(({ name }) => name === "Braise").system).toEqual(
    before.system,
  );
  await close(sheet);
  const guard = await sheetOf(gm, "Garde 1");
  await expect(guard).toContainText(/Rupture\s*6.*Soif.*Voile/s);

  await step(notice, "Annuler");
  expect((await godWeapons(gm, "Ysolde"))[0]).toMatchObject({
    _id: before._id,
    system: before.system,
  });
  await expect(guard).not.toContainText("Braise");
});

test("dragging it from one sheet to another moves it", async ({ table }) => {
  const gm = await setTable(table);
  await give(gm, "Ysolde", BRAISE);
  const [from, to] = [await openSheet(gm, "Ysolde"), await sheetOf(gm, "Garde 1")];
  const dataTransfer = await gm.evaluateHandle(() => new DataTransfer());
  await from
    .locator("li.draggable", { hasText: "Braise" })
    .dispatchEvent("dragstart", { dataTransfer });
  await to.locator(".bm-head").dispatchEvent("drop", { dataTransfer });
  await expect(to).toContainText("Braise");
  await expect(from).not.toContainText("Braise");
});

test("active powers feed the exal, and a maintained one shows, lends its dice and stops", async ({
  table,
}) => {
  const gm = await setTable(table);
  await give(gm, "Ysolde", BRAISE);
  const [player, other] = [await table.join("player2"), await table.join("player1")];
  await startConflict(gm, ["Ysolde", "Ragnar"]);
  await quick(player, "Ysolde", "Foyer");
  expect((await exalOf(gm)).dice).toBe(0);
  await quick(player, "Ysolde", "Voile");
  await expect(other.locator("[data-stat=exal]")).toHaveText("1 dé");
  await expect(row(other, "Ysolde")).toContainText("Voile");
  await expect(row(gm, "Ysolde").locator(".bm-pip.bm-on")).toHaveCount(1);
  await expectData(gm, "Ysolde", { effort: 9 });

  const sheet = await openSheet(player, "Ysolde");
  await button(sheet, /^Athlète/).click();
  await dialog(player).getByLabel("Voile (+2)").check();
  await expect(dialog(player).locator("[data-stat=pool]")).toHaveText("4 dés");
  await close(dialog(player));
  await expect(button(sheet, "Arrêter Voile")).toContainText("Maintenu");
  await button(row(player, "Ysolde"), "Arrêter Voile").click();
  await expect(row(other, "Ysolde")).not.toContainText("Voile");
});

test("a rolled power deals its damage on a success, and its critical failure adds three dice", async ({
  table,
}) => {
  const gm = await setTable(table);
  await give(gm, "Ysolde", BRAISE);
  await table.forceDice(gm, [1, 1, 1, 2, /* reroll */ 5]);
  const card = await quick(gm, "Ysolde", "Flamme", "Garde 1");
  await expect(card).toContainText(/Échec critique.*L’exal gagne 4 dés.*Aucun dégât/s);
  await expect(gm.locator("[data-stat=exal]")).toHaveText("4 dés");

  await card.getByRole("checkbox").first().check();
  await step(card, /^Relancer avec Escrime/);
  expect((await exalOf(gm)).dice).toBe(1);
  await step(card, "Appliquer");
  await expectData(gm, "Garde 1", { ticked: 3 });
  for (const label of ["Annuler les dégâts", "Annuler la relance", "Annuler"])
    await step(card, label);
  expect((await exalOf(gm)).dice).toBe(0);
  await expectData(gm, "Ysolde", { effort: 10 });
});

test("a power that costs more Effort than is left offers a Fatigue box", async ({ table }) => {
  const gm = await setTable(table);
  await give(gm, "Ysolde", BRAISE);
  await change(gm, "Ysolde", { "system.effort": 0 });
  await button(await openSheet(gm, "Ysolde"), "Voile").click();
  await button(form(gm), "Cocher 1 case de Fatigue").click();
  await expectData(gm, "Ysolde", { effort: 5, counters: { fatigue: 1 } });
});

test("two powers at the same moment add two dice, and the exal stops at 200", async ({ table }) => {
  const gm = await setTable(table);
  for (const name of ["Ragnar", "Ysolde"]) await give(gm, name, BRAISE);
  const [one, two] = [await table.join("player1"), await table.join("player2")];
  const glows = [
    button(await openSheet(one, "Ragnar"), "Lueur"),
    button(await openSheet(two, "Ysolde"), "Lueur"),
  ];
  await Promise.all(glows.map((glow) => glow.click()));
  await expect(gm.locator("[data-stat=exal]")).toHaveText("2 dés");
  await expect(lastCard(gm)).toContainText("L’exal gagne 1 dé");

  await setExal(gm, { dice: 200 });
  await glows[0].click();
  await expectTold(one, "L’exal s’arrête à 200 dés");
  expect((await exalOf(gm)).dice).toBe(200);
});
