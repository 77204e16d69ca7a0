import { expectAccessible } from "../../support/axe";
import {
  button,
  close,
  dialog,
  expectData,
  expectTold,
  posting,
  setTable,
  sheetOf,
  step,
} from "../../support/metal";
import { field, itemsOf, keyIn } from "../../support/metal-sheets";
import { expect, listEntry, openSheet, openTab, test } from "../../support/table";

async function type(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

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

  await button(sheet, "Parcours").click();
  await field(sheet, "Nouvelle réputation").click();
  await keyIn(gm, "Duelliste⇥3⏎Mauvaise payeuse⏎");
  await expectData(gm, "Ysolde", {
    reputations: [
      { text: "Duelliste", score: 3 },
      { text: "Mauvaise payeuse", score: 0 },
    ],
  });
  await sheet.getByRole("checkbox", { name: "Duelliste" }).check();
  await button(sheet, "Terminé").click();
  await button(sheet, "Jeu").click();
  await button(sheet, /^Orateur/).click();
  for (const name of ["Duelliste", "Géante"])
    await expect(dialog(gm).getByRole("radiogroup", { name })).toBeVisible();
});

test("gear is equipped, dragged in, edited, removed and brought back", async ({ table }) => {
  const gm = await setTable(table);
  await gm.evaluate(
    async () =>
      void (await Item.create({ type: "armour", name: "Plaques", system: { protection: 4 } })),
  );
  const sheet = await openSheet(gm, "Ragnar");
  const rupture = sheet.locator("[data-stat=rupture] .bm-why");
  await sheet.getByLabel(/Équiper\s: Cuir/).uncheck();
  await expect(rupture).toHaveText("5");
  await openTab(gm, "items");
  await listEntry(gm, "Plaques").dragTo(sheet.locator(".bm-head"), {
    sourcePosition: { x: 20, y: 10 },
  });
  await openTab(gm, "chat");
  await expect(rupture).toHaveText("9");
  await expect(rupture).toHaveAttribute("data-tooltip-text", "Ferrailleur 4, armure +4, base +1");

  await button(sheet, /Ouvrir\s: Plaques/).click();
  await type(gm.locator(".bm-item").getByLabel("Protection"), "2");
  await expect(rupture).toHaveText("7");
  await close(gm.locator(".bm-item"));

  await button(sheet, "Modifier").click();
  const notice = await posting(gm, () => button(sheet, /Supprimer\s: Plaques/).click());
  await expect(rupture).toHaveText("5");
  await step(notice, "Annuler");
  await expect(rupture).toHaveText("7");
});
