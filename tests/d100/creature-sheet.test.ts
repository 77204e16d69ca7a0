import { d, lastCard, press, read, type } from "../support/d100";
import { expect, openTokenSheet, targetTokens, test } from "../support/table";

test.use({ world: "d100" });

test("a creature is typed as printed, given a body and a skill, and asked to roll it", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const sheet = await openTokenSheet(gm, "Pillard 1");
  const field = (label: string) => sheet.getByRole("textbox", { name: label, exact: true });
  await sheet.locator(".bm-toggle").click();
  for (const label of ["FOR", "CON", "DEX", "INT", "POU", "CHA"]) await type(field(label), "");
  await type(field("TAI"), "24");
  await type(field("Razzia"), "72 %");
  await type(field("Esquive"), "12");
  await type(field("Actions"), "3");
  await type(field("Initiative"), "+15");
  await type(field("Dégâts"), "+1D6");
  await type(field("Mouvement"), "10 m");
  await type(field("Capacités"), "Vision nocturne");
  await press(sheet, "Insecte");
  await type(sheet.getByRole("textbox", { name: /PV.:.Thorax/ }), "9");
  await press(sheet, "+ Compétence");
  await type(field("Nom de la compétence"), "Discrétion");
  await type(field("Discrétion"), "66%");
  await press(sheet, /^Esquive.: revenir à la formule \(38\)/);
  await expect(field("Esquive")).toHaveValue("38");
  await press(sheet, /Patte médiane droite/);
  await expect(lastCard(gm)).toContainText(/n’a plus «.Patte médiane droite/);
  await press(lastCard(gm), /Annuler/);
  await expect(sheet.locator("tbody tr")).toHaveCount(9);
  await sheet.locator(".bm-toggle").click();

  await expect(sheet.locator(".bm-characteristics dd")).toHaveText([..."––", "24", ..."––––"]);
  await expect(sheet.locator("li", { hasText: "Razzia" })).toContainText(/72\s*\*/);
  await expect(sheet.locator('[data-stat="initiative"]')).toContainText(/\+15\s*\*/);
  await expect(sheet.locator('[data-stat="modifier"]')).toContainText(/\+1d6\s*\*/);
  await expect(sheet.locator('[data-stat="actionPoints"]')).toContainText(/3\s*\*/);
  await expect(sheet.getByRole("group", { name: "Thorax" })).toContainText("/ 9*");
  await expect(sheet.locator(".bm-diagram")).toHaveAttribute("data-body", "insect");
  await type(sheet.getByRole("group", { name: "Patte avant gauche" }).getByRole("textbox"), "1");
  await expect(sheet.locator('.bm-diagram g[data-wound="minor"]')).toHaveCount(1);
  await expect(sheet).toContainText("Vision nocturne");
  expect(await read(gm, "Pillard 2", "actor.system.characteristics.str")).toBe(12);

  await read(
    gm,
    "Pillard 1",
    "actor.update({ 'system.notes': '@Test[discretion difficile]' }).then(() => null)",
  );
  await targetTokens(gm, "Pillard 1");
  await table.forceDice([d(100, 44)]);
  await press(sheet, "discretion · Difficile");
  await expect(lastCard(gm)).toContainText(/Discrétion 44.*Réussite/s);
});

test.describe("in a pack", () => {
  const documents = [{ _id: "scorpion00000000", name: "Scorpion", type: "fighter" }];
  const packs = [{ name: "betes", label: "Bêtes", type: "Actor", locked: false, documents }];
  test.use({ world: { packs } });

  test("a fighter's numbers are typed, and what takes a command says to import it", async ({
    table,
  }) => {
    const gm = await table.join("gm");
    const actor = await gm.evaluateHandle(() =>
      fromUuid("Compendium.world.betes.Actor.scorpion00000000"),
    );
    await actor.evaluate(({ sheet }) => void sheet.render(true));
    const sheet = gm.locator(".bm-fighter");
    const notices = gm.locator("#notifications > *");
    const expectRefused = async (gesture: () => Promise<void>): Promise<void> => {
      await gesture();
      await expect(notices).toHaveText([/importez-le dans le monde/]);
      await notices.evaluate((notice) => notice.remove());
    };
    await expectRefused(() => press(sheet, "Protéger…"));
    await expectRefused(() => press(sheet, "Mains nues"));
    await expectRefused(() => press(sheet, "Perception"));
    await expectRefused(() => type(sheet.getByLabel("Points de vie").first(), "1"));
    await sheet.locator(".bm-toggle").click();
    await expectRefused(() => press(sheet, "Insecte"));
    await type(sheet.getByRole("textbox", { name: "TAI", exact: true }), "24");
    await expect.poll(() => actor.evaluate(({ system }) => system.characteristics.siz)).toBe(24);
  });
});
