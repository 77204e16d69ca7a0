import { expectAccessible } from "../../support/axe";
import { button, expectData, expectTold, form, posting, setTable, step } from "../../support/metal";
import { field, itemsOf, keyIn, tabOf, type } from "../../support/metal-sheets";
import { expect, test } from "../../support/table";

const stacksOf = (page, name) =>
  itemsOf(page, name, "belonging", (item) => [item.name, item.system.quantity]);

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
