/* Typing and quick clicks over a slow network: nothing is lost, doubled or moved. */
import { d, damageTo, press, read, rollAtOnce, statuses } from "../support/d100";
import {
  button,
  cards,
  change,
  dataOf,
  expectData,
  expectTold,
  form,
  lastCard,
  posting,
  quick,
  setSetting,
  setTable,
  step,
  tracker,
  withActor,
} from "../support/metal";
import { expect, openSheet, targetTokens, test } from "../support/table";

const effortField = (sheet) => sheet.locator('[name="system.effort"]');

const AUGMENTED = {
  type: "power",
  name: "Flamme",
  system: { rolled: true, augmentations: ["glow", "veil", "heat"].map((id) => ({ id, name: id })) },
};

/** Makes a power with three augmentations, and opens its sheet in a player's tab. */
async function openPower(table, gm, lag) {
  await gm.evaluate(
    async (power) => void (await Item.create({ ...power, ownership: { default: 3 } })),
    AUGMENTED,
  );
  const player = await table.join("player1", { lag });
  await player.evaluate(() => void game.items.getName("Flamme").sheet.render(true));
  return player.locator(".bm-item");
}

const augmentationsOf = (page) =>
  page.evaluate(() => game.items.getName("Flamme").toObject().system.augmentations);
const nameField = (sheet, row) =>
  sheet.locator(`[data-row=${row}]`).getByRole("textbox", { name: "Augmentation" });

test.describe("Métal", () => {
  test("a number being typed outlives another user's change, unsaved and with its caret @both", async ({
    table,
  }) => {
    const gm = await setTable(table);
    const player = await table.join("player1", { lag: 75 });
    const sheet = await openSheet(player, "Ragnar");
    await effortField(sheet).selectText();
    await player.keyboard.type("4");
    await player.keyboard.press("Home");
    await change(gm, "Ragnar", { "system.counters.fatigue": 2, "system.effort": 7 });
    await expect(sheet.locator("[data-counter=fatigue]")).toContainText("2/25");
    await table.settle();
    expect((await dataOf(gm, "Ragnar")).effort).toBe(7);
    await player.keyboard.type("1\n");
    await expectData(gm, "Ragnar", { effort: 14 });
  });

  test("a value that is sent stays in its field until the GM answers", async ({ table }) => {
    const gm = await setTable(table);
    const player = await table.join("player1");
    const sheet = await openSheet(player, "Ragnar");
    const { resume } = await table.suspend(gm);
    await effortField(sheet).fill("+14");
    await player.keyboard.press("Tab");
    await change(player, "Ragnar", { "system.counters.fatigue": 2 });
    await expect(sheet.locator("[data-counter=fatigue]")).toContainText("2/25");
    await expect(effortField(sheet)).toHaveValue("+14");
    resume();
    await expect(effortField(sheet)).toHaveValue("14");
  });

  test("a row's name is kept when the next click edits the same list", async ({ table }) => {
    const gm = await setTable(table);
    const sheet = await openPower(table, gm, 60);
    await nameField(sheet, "glow").fill("Aube");
    await button(sheet, "+ Augmentation").click();
    await nameField(sheet, "veil").fill("Brume");
    await sheet.locator("[data-row=veil]").getByLabel("Effet").focus();
    await sheet.locator("[data-row=veil]").getByLabel("Effet").selectOption("cover");
    await expect
      .poll(() => augmentationsOf(gm))
      .toMatchObject([{ name: "Aube" }, { name: "Brume", kind: "cover" }, {}, { name: "" }]);
  });

  test("typing stays in its row when an earlier row is removed", async ({ table }) => {
    const gm = await setTable(table);
    const sheet = await openPower(table, gm, 60);
    await nameField(sheet, "veil").fill("Bru");
    await gm.evaluate(async () => {
      const item = game.items.getName("Flamme");
      await item.update({ "system.augmentations": item.toObject().system.augmentations.slice(1) });
    });
    await expect(sheet.locator(".bm-power")).toHaveCount(2);
    await sheet.page().keyboard.type("me\n");
    await expect
      .poll(async () => (await augmentationsOf(gm)).map(({ name }) => name))
      .toEqual(["Brume", "heat"]);
  });

  test("box 3 and then box 4 leave four ticked", async ({ table }) => {
    const gm = await setTable(table);
    const sheet = await openSheet(await table.join("player1", { lag: 150 }), "Ragnar");
    for (const box of [3, 4])
      await sheet.getByRole("checkbox", { name: `Fatigue, case ${box} sur 25` }).click();
    await table.settle();
    expect((await dataOf(gm, "Ragnar")).counters.fatigue).toBe(4);
  });

  test("dice picked on a request card stay picked when another player answers", async ({
    table,
  }) => {
    const gm = await setTable(table);
    const one = await table.join("player1", { lag: 60 });
    const two = await table.join("player2");
    await button(tracker(gm), "Test").click();
    await posting(gm, () => button(form(gm), "Demander").click());
    await button(lastCard(one), "Lancer").click({ modifiers: ["Shift"] });
    const pick = lastCard(one).locator("[data-pick]").first();
    await pick.check();
    await button(lastCard(two), "Lancer").click({ modifiers: ["Shift"] });
    await expect(lastCard(one).locator(".bm-test")).toHaveCount(2);
    await table.settle();
    await expect(pick).toBeChecked();
    await expect(pick).toBeFocused();
  });

  test("a waiting card follows a setting, and keeps the damage being typed in it", async ({
    table,
  }) => {
    const gm = await setTable(table);
    await table.forceDice(gm, [2, 4, 6, 1, /* a failed defence */ 1, 1, 1]);
    const card = await quick(gm, "Ragnar", "Hache", "Garde 1");
    await expect(card).toContainText("6 dégâts");
    await setSetting(gm, "coverAlways", true);
    await expect(card).toContainText("5 dégâts");

    await card.locator('[data-do="metal.setDamage"]').fill("1");
    await setSetting(gm, "coverAlways", false);
    await expect(card).toContainText("6 dégâts");
    await gm.keyboard.type("2\n");
    await expect(card).toContainText("12 dégâts");
    await step(card, "Annuler le chiffre du MJ");
  });

  test("a player with no GM edits their sheet, and closing it saves the field", async ({
    table,
  }) => {
    const gm = await setTable(table);
    const player = await table.join("player1", { lag: 60 });
    await gm.close();
    await player.waitForFunction(() => !game.users.activeGM);
    await effortField(await openSheet(player, "Ragnar")).fill("3");
    await withActor(player, "Ragnar", (actor) => void actor.sheet.close());
    await expectData(player, "Ragnar", { effort: 3 });
    await expect(cards(player)).toHaveCount(0);
  });

  test("a value is checked against the sender's rights when it arrives", async ({ table }) => {
    const gm = await setTable(table);
    const player = await table.join("player1");
    const sheet = await openSheet(player, "Ragnar");
    const { resume } = await table.suspend(player);
    await effortField(sheet).fill("3");
    await player.keyboard.press("Enter");
    await withActor(gm, "Ragnar", async (actor) => {
      const owner = game.users.find(({ character }) => character === actor);
      await actor.update({ [`ownership.${owner.id}`]: 2 });
    });
    resume();
    await expectTold(player, "Ragnar");
    await expect(effortField(sheet)).toHaveValue("10");
    expect((await dataOf(gm, "Ragnar")).effort).toBe(10);
  });
});

test.describe("in a pack", () => {
  const documents = [{ _id: "braise0000000000", ...AUGMENTED }];
  const packs = [{ name: "armes", label: "Armes", type: "Item", locked: false, documents }];
  test.use({ world: { packs } });

  test("quick edits of one list are all stored", async ({ table }) => {
    const gm = await table.join("gm", { lag: 60 });
    const item = await gm.evaluateHandle(() =>
      fromUuid("Compendium.world.armes.Item.braise0000000000"),
    );
    await item.evaluate(({ sheet }) => void sheet.render(true));
    const sheet = gm.locator(".bm-item");
    await nameField(sheet, "glow").fill("Aube");
    await button(sheet, "+ Augmentation").click();
    await expect
      .poll(() => item.evaluate(({ system }) => system.augmentations.map(({ name }) => name)))
      .toEqual(["Aube", "veil", "heat", ""]);
  });
});

test.describe("d100", () => {
  test.use({ world: "d100" });

  test("seven numbers typed in a row are stored as typed", async ({ table }) => {
    const gm = await table.join("gm", { lag: 75 });
    const sheet = await openSheet(gm, "Ismène");
    await sheet.locator(".bm-toggle").click();
    const fields = sheet.locator('[name^="system.characteristics."]');
    await fields.first().selectText();
    const numbers = [16, 13, 15, 14, 11, 12, 18];
    for (const key of numbers.flatMap((number) => [...String(number), "Tab"]))
      await gm.keyboard.press(key, { delay: 110 });
    await expect
      .poll(() => read(gm, "Ismène", "Object.values(actor.system.characteristics)"))
      .toEqual(numbers);
    for (const [index, number] of numbers.entries())
      await expect(fields.nth(index)).toHaveValue(String(number));
  });

  test("two traits ticked, or two statuses toggled, in quick succession both hold", async ({
    table,
  }) => {
    const gm = await table.join("gm", { lag: 150 });
    await press(await openSheet(gm, "Ismène"), /Ouvrir.*Épée courte/);
    const traits = () => read(gm, "Ismène", "actor.items.getName('Épée courte').system.traits");
    const before = await traits();
    for (const trait of ["natural", "twoHanded"])
      await gm.locator(`[name="system.traits"][value=${trait}]`).check();
    await expect.poll(traits).toEqual([...before, "natural", "twoHanded"]);

    await read(gm, "Ismène", "void actor.toggleStatusEffect('bleeding')");
    await read(gm, "Ismène", "void actor.toggleStatusEffect('prone')");
    await expect.poll(() => statuses(gm, "Ismène")).toEqual(["bleeding", "prone"]);
  });

  test("a status that is already on is not written again", async ({ table }) => {
    const gm = await table.join("gm");
    const turnOn = () => read(gm, "Ismène", "actor.toggleStatusEffect('prone', { active: true })");
    await turnOn();
    expect(await table.roundTrips(gm, turnOn)).toBe(0);
  });

  test("a hit is kept when its victim edits another location before seeing it", async ({
    table,
  }) => {
    const gm = await table.join("gm");
    const player = await table.join("player2", { lag: 150 });
    const sheet = await openSheet(player, "Corvin");
    await sheet.locator(".bm-toggle").click();
    await table.forceDice(gm, [d(100, 30), d(8, 6), d(2, 1), d(20, 10)]);
    await targetTokens(gm, "Corvin");
    await rollAtOnce(await openSheet(gm, "Ismène"), "Lance courte");
    await press(lastCard(gm), "Ne pas se défendre");
    await press(lastCard(gm), "Renoncer");
    const { resume } = await table.suspend(player);
    await press(lastCard(gm), "Appliquer");
    await expect.poll(() => damageTo(gm, "Corvin", "chest")).toBeGreaterThan(0);
    const damage = await damageTo(gm, "Corvin", "chest");
    await sheet.locator('[name="system.locations.head.natural"]').fill("2");
    await player.keyboard.press("Enter");
    resume();
    const head = "actor.system.locations.find(({ id }) => id === 'head')";
    await expect.poll(() => read(gm, "Corvin", `${head}.natural`)).toBe(2);
    expect(await damageTo(gm, "Corvin", "chest")).toBe(damage);
  });

  test("Enter pressed twice, or held, on a weapon makes one attack", async ({ table }) => {
    const gm = await table.join("gm", { lag: 0 });
    await targetTokens(gm, "Pillard 1");
    const sheet = await openSheet(gm, "Ismène");
    await button(sheet, /^Lance courte/).focus();
    await gm.keyboard.down("Shift");
    await gm.keyboard.press("Enter");
    await gm.keyboard.down("Enter");
    await expect(cards(gm)).toHaveCount(1);
    await gm.waitForTimeout(600);
    // A key that is already down repeats.
    await gm.keyboard.down("Enter");
    await gm.keyboard.up("Enter");
    await table.settle();
    await expect(cards(gm)).toHaveCount(1);
  });
});
