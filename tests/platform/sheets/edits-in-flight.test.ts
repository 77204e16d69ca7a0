import { d, damageTo, press, read, rollAtOnce, statuses } from "../../support/d100";
import {
  button,
  cards,
  dataOf,
  expectData,
  expectTold,
  lastCard,
  setTable,
  withActor,
} from "../../support/metal";
import { unfold } from "../../support/metal-sheets";
import { expect, openSheet, targetTokens, test } from "../../support/table";
import { AUGMENTED, effortField, nameField } from "./fields";

test.describe("Métal", () => {
  test("a value that is sent stays in its field until it is stored", async ({ table }) => {
    await setTable(table);
    const player = await table.join("player1");
    const sheet = await openSheet(player, "Ragnar");
    const { resume } = await table.suspend(player);
    await effortField(sheet).fill("014");
    await player.keyboard.press("Tab");
    await withActor(player, "Ragnar", (actor) => {
      actor.updateSource({ "system.counters.fatigue": 2 });
      actor.render();
    });
    await expect(sheet.locator("[data-counter=fatigue]")).toContainText("2/25");
    await expect(effortField(sheet)).toHaveValue("014");
    resume();
    await expect(effortField(sheet)).toHaveValue("14");
  });

  test("box 3 and then box 4 leave four ticked", async ({ table }) => {
    const gm = await setTable(table);
    const sheet = await openSheet(await table.join("player1", { lag: 150 }), "Ragnar");
    await unfold(sheet, "fatigue");
    for (const box of [3, 4])
      await sheet.getByRole("checkbox", { name: `Fatigue, case ${box} sur 25` }).click();
    await table.settle();
    expect((await dataOf(gm, "Ragnar")).counters.fatigue).toBe(4);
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
    await table.forceDice([d(100, 30), d(8, 6), d(2, 1), d(20, 10)]);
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
});
