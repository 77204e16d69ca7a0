import { deleteActor, drag, itemRow } from "../../support/giving";
import {
  button,
  cards,
  dataOf,
  expectData,
  expectTold,
  form,
  posting,
  setTable,
  step,
  change,
} from "../../support/metal";
import { field, itemsOf, tabOf, type } from "../../support/metal-sheets";
import { expect, openSheet, test } from "../../support/table";

const gear = (page, name, kind) =>
  itemsOf(page, name, kind, (item) => [item.name, item.system.equipped]);

test("a weapon or an armour that is dragged changes hands, and an aspect is copied", async ({
  table,
}) => {
  const gm = await setTable(table);
  const [from, to] = [await openSheet(gm, "Ragnar"), await openSheet(gm, "Ysolde")];
  await posting(gm, () => drag(itemRow(from, "Cuir"), to));
  const card = await posting(gm, () => drag(itemRow(from, "Hache"), to));
  await expect(card).toContainText("Ragnar → Ysolde");
  expect(await gear(gm, "Ragnar", "armour")).toEqual([]);
  expect(await gear(gm, "Ysolde", "armour")).toEqual([["Cuir", false]]);
  expect(await gear(gm, "Ragnar", "weapon")).toEqual([["Arc", true]]);
  expect(await gear(gm, "Ysolde", "weapon")).toContainEqual(["Hache", false]);
  await step(card, "Annuler");
  expect(await gear(gm, "Ysolde", "weapon")).toEqual([["Épée", true]]);

  await drag(itemRow(from, "Tenace"), to);
  for (const sheet of [to, from]) await expect(sheet).toContainText("Tenace");
});

test("what was taken from a chest stays with its taker once the chest is deleted", async ({
  table,
}) => {
  const gm = await setTable(table);
  await gm.evaluate(async () => {
    const items = [{ type: "belonging", name: "Rubis" }];
    await Actor.create({ type: "chest", name: "Cache", system: { purse: { coin1: 30 } }, items });
  });
  const [chest, taker] = [await openSheet(gm, "Cache"), await openSheet(gm, "Ragnar")];
  const ruby = await posting(gm, () => drag(itemRow(chest, "Rubis"), taker));
  await button(chest, "Donner de l’argent").click();
  await form(gm).locator("[name=to]").selectOption({ label: "Ragnar" });
  const coins = await posting(gm, () => type(field(form(gm), "Quantité"), "30"));
  await deleteActor(gm, "Cache");
  for (const card of [coins, ruby]) await button(card, "Annuler").click();
  await expectTold(gm, "a été supprimé depuis");
  await table.settle();
  await expectData(gm, "Ragnar", { purse: { coin1: 30 } });
  expect((await dataOf(gm, "Ragnar")).items.map(({ name }) => name)).toContain("Rubis");
});

/** Ragnar takes a ruby and coins from a chest that every player owns. */
async function emptyChest(page) {
  const [chest, taker] = [await openSheet(page, "Cache"), await openSheet(page, "Ragnar")];
  await posting(page, () => drag(itemRow(chest, "Rubis"), taker));
  await button(chest, "Donner de l’argent").click();
  await form(page).locator("[name=to]").selectOption({ label: "Ragnar" });
  await posting(page, () => type(field(form(page), "Quantité"), "30"));
}

/** Rewrites each card as format 2 recorded it: with no role on its changes, and the name that the command had. */
const forgetRoles = (page) =>
  page.evaluate(async () => {
    for (const card of game.messages.contents) {
      const steps = card.toObject().system.steps.map((step) => ({
        ...step,
        command: step.command.replace(/^giveItem/, "metal.giveItem"),
        changes: step.changes.replaceAll(/,"role":"\w+"/g, ""),
      }));
      await card.update({ "system.steps": steps });
    }
  });

for (const [user, isOld] of [
  ["gm", true],
  ["player1", true],
  ["player1", false],
]) {
  test(`a gift whose giver is gone is not undone: written by ${user}, ${isOld ? "in format 2" : "today"}`, async ({
    table,
  }) => {
    let gm = await setTable(table);
    await gm.evaluate(async () => {
      const items = [{ type: "belonging", name: "Rubis" }];
      const system = { purse: { coin1: 30 } };
      await Actor.create({
        type: "chest",
        name: "Cache",
        system,
        items,
        ownership: { default: 3 },
      });
    });
    if (user !== "gm") await gm.close();
    const writer = user === "gm" ? gm : await table.join(user);
    await emptyChest(writer);
    if (isOld) await forgetRoles(writer);
    if (user !== "gm") gm = await table.join("gm");

    await deleteActor(gm, "Cache");
    for (const at of [1, 0]) await button(cards(gm).nth(at), "Annuler").click();
    await expectTold(gm, "a été supprimé depuis");
    await table.settle();
    await expectData(gm, "Ragnar", { purse: { coin1: 30 } });
    expect((await dataOf(gm, "Ragnar")).items.map(({ name }) => name)).toContain("Rubis");
  });
}

test("coins go back to their giver if their taker is deleted on the way", async ({ table }) => {
  const gm = await setTable(table);
  await change(gm, "Ragnar", { "system.purse.coin1": 30 });
  await gm.evaluate(() => {
    Hooks.once("preCreateChatMessage", () => void game.actors.getName("Ysolde").delete());
  });
  await button(await tabOf(gm, "Ragnar", "Sac"), "Donner de l’argent").click();
  await type(field(form(gm), "Quantité"), "30");
  await expectTold(gm, "rien n’a changé de mains");
  await expectData(gm, "Ragnar", { purse: { coin1: 30 } });
});
