import {
  arrange,
  d,
  damageTo,
  expectTold,
  lastCard,
  press,
  read,
  statuses,
  type,
} from "../support/d100";
import { expect, openSheet, openTokenSheet, targetTokens, test } from "../support/table";

test.use({ world: "d100" });

test("a damage formula is understood as typed, or refused with nothing changed", async ({
  table,
}) => {
  const player = await table.join("player1");
  await press(await openSheet(player, "Ismène"), /Ouvrir.*Épée courte/);
  const field = player.locator('[name="system.damage"]');
  const stored = (): Promise<string> =>
    read(player, "Ismène", "actor.items.getName('Épée courte').system.damage");
  await type(field, "1D8 + 1");
  await expect.poll(stored).toBe("1d8+1");
  await type(field, "1d8 fois 2");
  await expectTold(player, "n’est pas une formule de dégâts");
  await expect(field).toHaveValue("1d8+1");
  expect(await stored()).toBe("1d8+1");
});

test("hit points typed on the diagram set the wound, and cannot exceed the maximum", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const leg = (await openSheet(gm, "Ismène")).getByRole("group", { name: "Jambe droite" });
  await type(leg.getByLabel("Points de vie"), "−6");
  await expect(leg).toContainText("Blessure grave");
  await expect.poll(() => statuses(gm, "Ismène")).toEqual(["incapacitated"]);
  await type(leg.getByLabel("Points de vie"), "7");
  await expectTold(gm, "le maximum est 6");
  expect(await damageTo(gm, "Ismène", "rightLeg")).toBe(12);
});

test("a location can be added, named and given armour, and a characteristic moves what derives from it", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const sheet = await openTokenSheet(gm, "Centaure");
  await sheet.locator(".bm-toggle").click();
  await press(sheet, "+ Localisation");
  await expect(sheet.locator("tbody tr")).toHaveCount(11);
  const tail = sheet.locator("tbody tr").last();
  await type(tail.getByLabel("Nom"), "<b>Queue</b>");
  await expect(tail.getByRole("button", { name: /Queue/ })).toBeVisible();
  await type(tail.getByLabel("PA", { exact: true }), "3");
  await type(sheet.getByLabel("FOR", { exact: true }), "27");
  await sheet.locator(".bm-toggle").click();
  await expect(
    sheet.getByRole("group", { name: "<b>Queue</b>" }).locator('[data-stat="armour"]'),
  ).toHaveText("3");
  await expect(sheet.locator('[data-stat="modifier"]')).toContainText("+1d12");
});

test("a weapon given to a fighter takes the free hand, and the next one is put away", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const sheet = await openSheet(gm, "Corvin");
  await sheet.locator(".bm-toggle").click();
  for (const hands of [["left"], ["left", "stowed"]]) {
    await press(sheet, "+ Arme");
    await gm.locator(".bm-item [data-action=close]").click();
    const menus = sheet.getByLabel(/Main qui tient.*Arme$/);
    await expect(menus).toHaveCount(hands.length);
    expect(
      (await Promise.all((await menus.all()).map((menu) => menu.inputValue()))).sort(),
    ).toEqual(hands);
  }
});

test("a fighter made for a player can have its tokens share its sheet", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openSheet(gm, "Pillard");
  await sheet.locator(".bm-toggle").click();
  await sheet.getByLabel("Personnage unique").check();
  await expect
    .poll(() => gm.evaluate("game.actors.getName('Pillard').prototypeToken.actorLink"))
    .toBe(true);
});

test("a link asks the players for a test, whatever its case and accents, and a wrong one says why", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await arrange(gm, "Ismène", {
    "system.notes":
      "<p>@Test[VOLONTE  herculeen] @Test[brawn hard] @Test[natation] @Test[facile]</p>",
  });
  const sheet = await openSheet(gm, "Ismène");
  await expect(sheet.locator(".bm-link")).toHaveText([
    "Volonté · Herculéen",
    "Force brute · Difficile",
    "natation",
    "facile",
  ]);
  await press(sheet, "facile");
  await expectTold(gm, "Il manque la compétence");
  await targetTokens(gm, "Ismène");
  await press(sheet, "natation");
  await expectTold(gm, "Ismène n’a pas la compétence");
  await press(sheet, "Volonté · Herculéen");
  await table.forceDice([d(100, 10)]);
  await press(lastCard(player), "Volonté 9");
  await expect(lastCard(gm)).toContainText("Échec");
});

test("First Aid goes to the targeted ally, with no need to own them", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player2");
  await read(gm, "Ismène", "actor.toggleStatusEffect('bleeding')");
  await expect.poll(() => statuses(player, "Ismène")).toEqual(["bleeding"]);
  await table.forceDice([d(100, 25)]);
  await targetTokens(player, "Ismène");
  await press(await openSheet(player, "Corvin"), "Soigner");
  await press(player.locator(".bm-prompt"), "Lancer");
  await expect.poll(() => statuses(player, "Ismène")).toEqual(["bandaged"]);
});
