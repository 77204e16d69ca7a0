/** What players can still do while the GM's tab is frozen, slow, cut off or gone. */
import {
  button,
  cards,
  change,
  dataOf,
  dialog,
  expectData,
  expectTold,
  form,
  lastCard,
  quick,
  setTable,
  step,
  useAspect,
  withActor,
} from "../../support/metal";
import { unfold } from "../../support/metal-sheets";
import { expect, openSheet, test } from "../../support/table";

const box = (sheet, number) => sheet.getByRole("checkbox", { name: `Fatigue, case ${number} sur` });

const hurtEveryone = (gm) =>
  gm.evaluate(() => {
    const targets = game.scenes.active.tokens.map(({ actor }) => actor.uuid);
    void game.system.api.metal.damage({ targets, damage: 1 });
  });

async function rollPaid(player, sheet): Promise<void> {
  await button(sheet, /^Athlète/).click();
  for (const aspect of ["Force", "Tenace"]) await useAspect(player, aspect, "Rehaut");
  await button(dialog(player), "Lancer").click();
}

test.use({ lag: 150 });

test("a player's dice fall on their tab, and a figurant's and a blind roll's on the GM's", async ({
  table,
}) => {
  await setTable(table);
  const player = await table.join("player1");
  await table.forceDice([2, 4, 3, 3, 1, 1, 3]);
  const card = await quick(player, "Ragnar", "Hache", "Garde 1");
  await expect(card).toContainText("5 dégâts");
  expect(table.rollers).toEqual([...new Array(4).fill("player1"), "gm", "gm", "gm"]);

  await player.evaluate(() => game.settings.set("core", "rollMode", "blindroll").then(() => null));
  await table.forceDice([2, 2, 2]);
  await quick(player, "Ragnar", /^Athlète/);
  expect(table.rollers).toEqual(["gm", "gm", "gm"]);
});

test("a player rolls, ticks and pays for a roll while the GM's tab is frozen", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  const { resume } = await table.suspend(gm);
  await quick(player, "Ragnar", /^Athlète/);
  const sheet = await openSheet(player, "Ragnar");
  await box(sheet, 1).click();
  await rollPaid(player, sheet);
  await expect(lastCard(player)).toContainText("Enregistrement");
  await expect(dialog(player)).toHaveCount(0);
  await expectData(player, "Ragnar", { effort: 7, counters: { fatigue: 1 } });
  await table.wait(30_000);
  await expect(player.locator("#notifications")).toBeEmpty();

  resume();
  await table.wait(10_000);
  await expectData(gm, "Ragnar", { effort: 7, counters: { fatigue: 1 } });
  await expect(cards(gm)).toHaveCount(2);
  await step(lastCard(gm), "Annuler");
  await expectData(player, "Ragnar", { effort: 10 });
});

test("what a player writes on a provisional card is not believed", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await player.evaluate(() =>
    Hooks.on("preCreateChatMessage", (message) => {
      message.updateSource({ "system.menace": 99, "system.secret": true });
    }),
  );
  await table.forceDice([2, 4, 3, 3, 1, 1, 3]);
  await quick(player, "Ragnar", "Hache", "Garde 1");
  await expect(lastCard(gm)).toContainText("5 dégâts");
  expect(table.snapshot().ChatMessage[0].system).toMatchObject({
    menace: 3,
    secret: false,
    writtenByPlayer: false,
  });
});

test("a roll that the GM's tab refuses leaves no card", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await gm.evaluate(() => void Hooks.on("bloodlust-metal.preTest", () => false));
  await rollPaid(player, await openSheet(player, "Ragnar"));
  await expectTold(player, /macro|module/);
  await expect(cards(player)).toHaveCount(0);
  await expectData(gm, "Ragnar", { effort: 10 });
});

test("a second GM takes over from a frozen tab", async ({ table }) => {
  const gm = await setTable(table);
  const second = await table.join("gm2");
  await table.settle();
  const { resume } = await table.suspend(gm);
  await hurtEveryone(second);
  await expectData(second, "Garde 1", { ticked: 1 });
  resume();
  await table.wait(10_000);
  await expectData(gm, "Garde 1", { ticked: 1 });
});

test("a GM with a lag of 2,100 ms is slow, and no more", async ({ table }) => {
  const gm = await setTable(table, { lag: 2100 });
  await hurtEveryone(gm);
  await table.wait(40_000);
  expect((await dataOf(gm, "Garde 1")).ticked).toBe(1);
});

for (const delay of [50, 200, 400, 700]) {
  test(`play goes on when the GM's line drops ${delay} ms into a command`, async ({ table }) => {
    const gm = await setTable(table);
    const player = await table.join("player1");
    await table.settle();
    await hurtEveryone(gm);
    await table.wait(delay);
    await table.dropLine(gm, 600);
    await table.reloaded(gm);
    await expectData(gm, "Garde 4", { ticked: 1 });
    await button(await openSheet(player, "Ragnar"), /^\+6 Effort/).click();
    await expectData(gm, "Ragnar", { effort: 15 });
    await expect(cards(gm)).toHaveCount(2);
  });
}

test("a value whose write is lost with a player's line is stored once it is back", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await box(await unfold(await openSheet(player, "Ragnar"), "fatigue"), 3).click();
  await table.dropLine(player, 600);
  await expectData(gm, "Ragnar", { counters: { fatigue: 3 } });
});

test("leaving with a value on its way warns, and leaving after does not", async ({ table }) => {
  await setTable(table);
  const player = await table.join("player1");
  await box(await openSheet(player, "Ragnar"), 1).click();
  await table.reload(player);
  expect(table.leaveWarnings).toBe(1);
  await box(await openSheet(player, "Ragnar"), 2).click();
  await table.settle();
  await table.reload(player);
  expect(table.leaveWarnings).toBe(1);
});

test("a player ticks and rolls when the GM is cut off just after a card", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  const { done } = await table.cutOff(gm, 1);
  await hurtEveryone(gm);
  await done;
  const sheet = await openSheet(player, "Ragnar");
  await box(sheet, 1).click();
  await rollPaid(player, sheet);
  await expectData(player, "Ragnar", { effort: 6, counters: { fatigue: 1 } });
  const back = await table.join("gm");
  await expectData(back, "Ysolde", { effort: 9 });
  await expectData(back, "Ragnar", { effort: 6 });
});

test("a player and the GM who edit different rows of one list at once keep both", async ({
  table,
}) => {
  const gm = await setTable(table);
  const rows = ["a", "b"].map((id) => ({ id, text: id, score: 1 }));
  await change(gm, "Ragnar", { "system.motivations": rows });
  const player = await table.join("player1");
  const fields = [];
  for (const [page, id] of [
    [gm, "a"],
    [player, "b"],
  ]) {
    const sheet = await openSheet(page, "Ragnar");
    await sheet.locator(".bm-toggle").click();
    await sheet.locator("nav [data-tab=story]").click();
    fields.push(sheet.locator(`[name="system.motivations.${id}.text"]`));
  }
  for (const [at, field] of fields.entries()) {
    await field.fill(`typed ${at}`);
    await field.press("Enter");
  }
  await expectData(gm, "Ragnar", { motivations: [{ text: "typed 0" }, { text: "typed 1" }] });
});

test("with no GM, two players who take the one ruby, or the same coins, get one and a refusal", async ({
  table,
}) => {
  const gm = await setTable(table);
  await gm.evaluate(async () => {
    await game.settings.set("bloodlust-metal", "coinNames", { coin1: "Écus" });
    await Actor.create({
      ...{ type: "chest", name: "Coffre", ownership: { default: 3 } },
      system: { purse: { coin1: 10 } },
      items: [{ type: "belonging", name: "Rubis" }],
    });
  });
  const takers = { Ragnar: await table.join("player1"), Ysolde: await table.join("player2") };
  await gm.close();
  await table.settle();
  const { Ragnar: witness } = takers;
  for (const [gift, quantity] of [
    [/Donner\s: Rubis/, null],
    ["Donner de l’argent", "10"],
  ]) {
    for (const [name, page] of Object.entries(takers)) {
      await button(await openSheet(page, "Coffre"), gift).click();
      await form(page).last().getByRole("combobox").last().selectOption({ label: name });
      if (quantity) await form(page).last().getByLabel("Quantité").fill(quantity);
    }
    for (const page of Object.values(takers)) await button(form(page).last(), "Donner").click();
    await table.wait(4000);
  }
  const holdings = await Promise.all(
    Object.keys(takers).map((name) =>
      withActor(witness, name, ({ items, system }) => [
        items.getName("Rubis") ? 1 : 0,
        system.purse.coin1,
      ]),
    ),
  );
  expect(holdings.sort()).toEqual([
    [0, 0],
    [1, 10],
  ]);
  await expect(cards(witness)).toHaveCount(2);
});
