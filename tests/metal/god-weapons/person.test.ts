/** A god-weapon whispers, struggles, desires and acts. */
import {
  activePowers,
  bear,
  BRAISE,
  button,
  change,
  dialog,
  expectData,
  form,
  lastCard,
  posting,
  setSetting,
  setTable,
  sheetOf,
  step,
} from "../../support/metal";
import { expect, openSheet, targetTokens, test } from "../../support/table";

const DRIVEN = {
  ...BRAISE,
  system: {
    ...BRAISE.system,
    desires: { violence: 2 },
    motivations: [{ id: "duel", text: "Un beau <b>duel</b>", score: 3 }],
  },
};

/** The first player plays Braise, whom `bearer` bears. */
async function setPair(table, bearer = "Ysolde") {
  const gm = await setTable(table);
  await bear(gm, bearer, DRIVEN);
  await change(gm, "Braise", {
    "system.player": "player1000000000",
    "ownership.player1000000000": 3,
  });
  return gm;
}

async function whisper(page, words: string) {
  await button(await openSheet(page, "Braise"), "Murmurer").click();
  await form(page).getByLabel("Ce qu’elle dit").fill(words);
  await posting(page, () => button(form(page), "Murmurer").click());
}

test("a whisper reaches its bearer's player, and no other @both", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  await change(gm, "Braise", { "system.player": "gm" });
  const [other, bearer] = [await table.join("player1"), await table.join("player2")];
  await whisper(gm, "Tue-le.");
  await expect(lastCard(bearer)).toContainText("murmure à son Porteur");
  await expect(lastCard(bearer)).toContainText("Tue-le.");
  await table.settle();
  expect(await other.locator("body").innerHTML()).not.toContain("Tue-le");
  expect(await gm.evaluate(() => game.messages.contents.at(-1).content)).not.toContain("Tue-le");
});

test("a player's whisper to a figurant goes to the GM alone", async ({ table }) => {
  const gm = await setPair(table, "Garde 1");
  const [weapon, other] = [await table.join("player1"), await table.join("player2")];
  await whisper(weapon, "Fuis.");
  await expect(lastCard(gm)).toContainText("Fuis.");
  await table.settle();
  expect(await other.locator("body").innerHTML()).not.toContain("Fuis");
});

test("one click notes a désir, and Undo takes it back", async ({ table }) => {
  const gm = await setPair(table);
  const player = await table.join("player1");
  const row = (await openSheet(player, "Braise")).locator("[data-desire=violence]");
  await posting(player, () => row.locator("[data-outcome=sated]").click());
  await expect(lastCard(gm)).toContainText("Braise assouvit son désir de Violence.");
  const card = await posting(player, () => row.locator("[data-outcome=denied]").click());
  await expectData(gm, "Braise", { sated: { violence: 1 }, denied: { violence: 1, power: 0 } });
  await step(card, "Annuler");
  await expectData(gm, "Braise", { sated: { violence: 1 }, denied: { violence: 0 } });
});

test("a villain's weapon keeps its désirs from the players", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Garde 1", DRIVEN);
  const player = await table.join("player1");
  const sheet = await openSheet(gm, "Braise");
  const card = await posting(gm, () => sheet.locator("[data-outcome=sated]").last().click());
  await expect(card).toContainText("assouvit");
  await table.settle();
  expect(await player.locator("body").innerHTML()).not.toMatch(/Braise|assouvit/);
});

test("both sides of a struggle are offered the weapon's motivations and désirs", async ({
  table,
}) => {
  const gm = await setPair(table);
  const [weapon, bearer] = [await table.join("player1"), await table.join("player2")];
  await button(await openSheet(gm, "Ysolde"), "Lutte").click();
  await expect(form(gm).getByLabel("Dés de l’Arme-Dieu")).toHaveValue("1");
  await expect(form(gm).getByLabel("Ce qui pousse l’arme")).toHaveCount(0);
  const card = await posting(gm, () => button(form(gm), "Engager la lutte").click());

  await table.forceDice([4, 4, 4, 4]);
  await button(lastCard(weapon), "Un beau <b>duel</b> +3").click();
  await expect(card).toContainText("4 dés");
  expect(await table.diceLeft()).toBe(0);

  await lastCard(bearer).locator("[data-do='metal.respond']").click();
  await dialog(bearer).locator("[name='aspect.weaponDesire-violence'][value=flaw]").check();
  await table.forceDice([1]);
  await button(dialog(bearer), "Lancer").click();
  await expect(card).toContainText("Violence");
  await expect(card).toContainText("Braise tient les rênes.");
});

test("the GM picks the aspect of a weapon that no player rolls for", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", DRIVEN);
  await button(await openSheet(gm, "Ysolde"), "Lutte").click();
  await form(gm).getByLabel("Ce qui pousse l’arme").selectOption({ label: "Violence +2" });
  await table.forceDice([4, 4, 4]);
  const card = await posting(gm, () => button(form(gm), "Engager la lutte").click());
  await expect(card).toContainText("Violence");
  expect(await table.diceLeft()).toBe(0);
});

test("with the reins and the GM's leave, a weapon's player acts for its bearer @both", async ({
  table,
}) => {
  const gm = await setPair(table);
  const player = await table.join("player1");
  const sheet = await openSheet(player, "Braise");
  const trigger = () =>
    player.evaluate(() =>
      game.system.api.metal.power({ actor: game.actors.getName("Ysolde").uuid, power: "Voile" }),
    );
  await posting(gm, async () => button(await openSheet(gm, "Ysolde"), "Céder les rênes").click());
  await expect(sheet).toContainText("Braise tient les rênes.");
  await expect(sheet).not.toContainText("Agir pour");
  expect(await trigger()).toBeNull();

  await setSetting(gm, "weaponActs", true);
  await expect(sheet).toContainText("Agir pour Ysolde");
  await posting(gm, () => button(sheet, "Déclencher Voile").click());
  expect(await activePowers(gm, "Ysolde")).toEqual(["Voile"]);
  await posting(gm, () => sheet.locator("[data-do='metal.stopPower']").click());
  expect(await activePowers(gm, "Ysolde")).toEqual([]);

  expect(await trigger()).toEqual(expect.any(String));

  await targetTokens(player, "Garde 1");
  const attack = await posting(gm, () =>
    button(sheet.locator(".bm-acting"), "Braise").click({ modifiers: ["Shift"] }),
  );
  await expect(attack).toContainText("Ysolde");
  expect(await player.evaluate(() => game.actors.getName("Ysolde").isOwner)).toBe(false);

  await posting(gm, () => button(sheet, "Céder les rênes").click());
  await expect(sheet).not.toContainText("Agir pour");
  expect(await trigger()).toBeNull();
});

test("a weapon that acts for its bearer does not roll the bearer's side of a struggle", async ({
  table,
}) => {
  const gm = await setPair(table);
  await setSetting(gm, "weaponActs", true);
  const player = await table.join("player1");
  const sheet = await sheetOf(gm, "Ysolde");
  await posting(gm, () => button(sheet, "Céder les rênes").click());
  await button(sheet, "Lutte").click();
  await posting(gm, () => button(form(gm), "Engager la lutte").click());
  await expect(button(lastCard(player), "Violence +2")).toBeVisible();
  await expect(lastCard(player).locator("[data-do='metal.respond']")).toHaveCount(0);
});

test("a weapon's player rolls a test for a figurant, and reads its dice as no other player does", async ({
  table,
}) => {
  const gm = await setPair(table, "Garde 1");
  await setSetting(gm, "weaponActs", true);
  const [player, other] = [await table.join("player1"), await table.join("player2")];
  const guard = await sheetOf(gm, "Garde 1");
  await posting(gm, () => button(guard, "Céder les rênes").click());
  await button(await openSheet(player, "Braise"), "Un test…").click();
  await posting(gm, () => button(dialog(player), "Lancer").click());
  await expect(lastCard(player)).toContainText("3 dés");
  await expect(lastCard(other)).toContainText("Garde 1");
  await expect(lastCard(other)).not.toContainText("3 dés");
});
