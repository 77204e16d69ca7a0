/** A god-weapon and its bearer agree, whatever befalls either. */
import { deleteActor, drag } from "../../support/giving";
import {
  activePowers,
  bear,
  borneBy,
  BRAISE,
  button,
  change,
  close,
  dataOf,
  expectData,
  expectTold,
  lastCard,
  posting,
  quick,
  setTable,
  sheetOf,
  step,
  withActor,
} from "../../support/metal";
import { expect, openSheet, test } from "../../support/table";
import { ownersOf } from "./gestures";

const portraitIn = (sheet) => sheet.locator("figure[draggable]");

async function hand(gm, weapon: string, taker: string) {
  const [from, to] = [await openSheet(gm, weapon), await sheetOf(gm, taker)];
  const card = await posting(gm, () => drag(portraitIn(from), to));
  await close(from);
  await close(to);
  return card;
}

const playerId = (page, index) =>
  page.evaluate((at) => game.users.filter(({ isGM }) => !isGM)[at].id, index);

test("a deleted god-weapon leaves no bond, on a token either", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Garde", BRAISE);
  await quick(gm, "Garde 1", "Voile");
  await deleteActor(gm, "Braise");
  for (const name of ["Garde", "Garde 1"]) await expectData(gm, name, { bonds: [] });
});

test("a deleted bearer's tenure ends, with their player's rights, and the gift to them stands", async ({
  table,
}) => {
  const gm = await setTable(table);
  await bear(gm, "Ragnar", BRAISE);
  const gift = await hand(gm, "Braise", "Ysolde");
  await expect.poll(() => ownersOf(gm, "Braise")).toEqual([0, 3]);
  await deleteActor(gm, "Ysolde");
  await expectData(gm, "Braise", { bearers: [{ to: 0 }, { to: 0 }] });
  await expect.poll(() => ownersOf(gm, "Braise")).toEqual([0, 0]);
  await button(gift, "Annuler").click();
  await expectTold(gm, "Annulation impossible");

  await hand(gm, "Braise", "Garde 1");
  await withActor(gm, "Garde 1", async ({ token }) => void (await token.delete()));
  await expectData(gm, "Braise", { bearers: [{ to: 0 }, { to: 0 }, { to: 0 }] });
});

test("an older export changes neither side's tie", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  const exported = (name) => withActor(gm, name, (actor) => JSON.stringify(actor.toCompendium()));
  const files = { Braise: await exported("Braise"), Ragnar: await exported("Ragnar") };
  await hand(gm, "Braise", "Ragnar");
  await change(gm, "Braise", { "system.menace": 9 });
  for (const [name, file] of Object.entries(files))
    await withActor(gm, name, async (actor, json) => void (await actor.importFromJSON(json)), file);
  await expectData(gm, "Braise", { menace: 3 });
  expect([await borneBy(gm, "Ragnar"), await borneBy(gm, "Ysolde")]).toEqual([["Braise"], []]);
  await expect.poll(() => ownersOf(gm, "Braise")).toEqual([3, 0]);
  await hand(gm, "Braise", "Ysolde");
  await expect.poll(() => ownersOf(gm, "Braise")).toEqual([0, 3]);
});

test("a token follows what its base actor gives and takes, with its powers stopped", async ({
  table,
}) => {
  const gm = await setTable(table);
  await bear(gm, "Garde", BRAISE);
  await bear(gm, "Ragnar", { name: "Cendre" });
  await quick(gm, "Garde 1", "Voile");
  await hand(gm, "Braise", "Ysolde");
  await hand(gm, "Braise", "Garde");
  expect(await borneBy(gm, "Garde 1")).toEqual(["Braise"]);
  expect(await activePowers(gm, "Garde 1")).toEqual([]);
  await hand(gm, "Braise", "Ysolde");
  await hand(gm, "Cendre", "Garde");
  expect(await borneBy(gm, "Garde 1")).toEqual(["Cendre"]);
});

test("a token made unique takes its base actor's god-weapon along", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Garde", BRAISE);
  await quick(gm, "Garde 1", "Voile");
  const sheet = await sheetOf(gm, "Garde 1");
  await button(sheet, "Modifier").click();
  const card = await posting(gm, () => sheet.getByLabel("Unique").click());
  await expectData(gm, "Garde", { bonds: [] });
  expect(await activePowers(gm, "Garde 1")).toEqual(["Voile"]);
  await step(card, "Annuler");
  expect(await borneBy(gm, "Garde")).toEqual(["Braise"]);
  expect(await activePowers(gm, "Garde 1")).toEqual(["Voile"]);
});

test("a token made unique stays so once its base actor is deleted", async ({ table }) => {
  const gm = await setTable(table);
  const sheet = await sheetOf(gm, "Garde 1");
  await button(sheet, "Modifier").click();
  const card = await posting(gm, () => sheet.getByLabel("Unique").click());
  await gm.evaluate(async () => void (await game.actors.getName("Garde").delete()));
  await button(card, "Annuler").click();
  await expect(gm.locator("#notifications")).toContainText("a été supprimé depuis");
  await expectData(gm, "Garde 1", { state: "standing" });
});

test("a right that the GM has set by hand is never lowered", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  await change(gm, "Braise", { "system.player": "gm" });
  await expect.poll(() => ownersOf(gm, "Braise")).toEqual([0, 2]);
  const [first, second] = [await playerId(gm, 0), await playerId(gm, 1)];
  await change(gm, "Braise", { ownership: { [first]: 1, [second]: 3 } });
  await hand(gm, "Braise", "Ragnar");
  await expect.poll(() => ownersOf(gm, "Braise")).toEqual([2, 3]);
  await hand(gm, "Braise", "Garde 1");
  await expect.poll(() => ownersOf(gm, "Braise")).toEqual([1, 3]);
});

test("the leader follows a field that a player's own tab has written", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  const player = await table.join("player2");
  const sheet = await openSheet(player, "Braise");
  await button(sheet, "Modifier").click();
  // The list is the GM's on the sheet, so a text field is made to stand for it.
  const field = sheet.getByLabel("Matériau");
  await field.evaluate((input) => input.setAttribute("name", "system.player"));
  await sheet.locator('input[name="system.player"]').fill(await playerId(gm, 0));
  await player.keyboard.press("Enter");
  await expect.poll(() => ownersOf(gm, "Braise")).toEqual([3, 2]);
});

test("the GM decides whether a second god-weapon kills", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  const player = await table.join("player2");
  const sheet = await openSheet(player, "Ysolde");
  await button(sheet, "Modifier").click();
  const card = await posting(gm, () => button(sheet, "+ Arme-Dieu").click());
  await expect(card).toContainText("En prendre une seconde tue un Porteur.");
  await expect(lastCard(player)).toContainText("Le MJ décide.");
  await expect(lastCard(player).locator("[data-answer]")).toHaveCount(0);
  expect(await borneBy(gm, "Ysolde")).toEqual(["Braise"]);

  await step(card, "Ysolde en meurt");
  await expectData(player, "Ysolde", { state: "dead" });
  await expect(lastCard(player)).toContainText("Braise gît à terre");
  await expect(lastCard(player)).toContainText("Arme-Dieu gît à terre");
  await step(card, "Annuler la réponse");
  expect(await borneBy(gm, "Ysolde")).toEqual(["Braise"]);
  await step(card, "Refuser");
  expect(await dataOf(gm, "Ysolde")).toMatchObject({ state: "standing", bonds: [{}] });
});

test("a god-weapon's player needs the consent of its bearer's to take it away", async ({
  table,
}) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  await change(gm, "Braise", { "system.player": await playerId(gm, 0) });
  const [asker, bearer] = [await table.join("player1"), await table.join("player2")];
  const [from, to] = [await openSheet(asker, "Braise"), await openSheet(asker, "Ragnar")];
  const card = await posting(bearer, () => drag(portraitIn(from), to));
  await expect(card).toContainText(`À la demande de ${await asker.evaluate(() => game.user.name)}`);
  await expect(lastCard(asker)).toContainText("Le joueur du Porteur ou le MJ décide.");
  expect(await borneBy(gm, "Ysolde")).toEqual(["Braise"]);
  expect(await gm.evaluate(() => game.messages.contents.at(-1).speaker.alias)).toBe("Ragnar");

  await step(card, "Accepter");
  await expect(lastCard(asker)).toContainText("Braise quitte Ysolde pour Ragnar.");
  expect([await borneBy(gm, "Ragnar"), await borneBy(gm, "Ysolde")]).toEqual([["Braise"], []]);
});
