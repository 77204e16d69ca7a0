import {
  button,
  cards,
  change,
  dataOf,
  dialog,
  expectData,
  expectTold,
  lastCard,
  quick,
  rollDialog,
  row,
  setSetting,
  setDifficulty,
  setTable,
  startConflict,
  step,
  useAspect,
  withActor,
} from "../../support/metal";
import { expect, openSheet, targetTokens, test, token } from "../../support/table";

test("with Shift, an attack takes two clicks; the defence dialog opens from the card @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await table.forceDice([2, 4, 3, 3, /* defence */ 1, 1, 3]);
  await quick(player, "Ragnar", "Hache", "Garde 1");
  await step(lastCard(gm), "Appliquer");
  await expectData(gm, "Garde 1", { ticked: 10 });

  await table.forceDice([6, 6, 6, /* defence */ 2, 2, 2, 2, 1, 1]);
  await quick(gm, "Garde 2", "Lance", "Ragnar");
  await button(lastCard(player), /^Défendre en choisissant/).click();
  await useAspect(player, "Tenace", "Rehaut");
  await button(dialog(player), "Lancer").click();
  await expect(lastCard(gm)).toContainText("Aucun dégât");
  await expect(button(lastCard(gm), "Appliquer")).toHaveCount(0);
});

test("settings: no automatic defence, figurants' numbers shown, and the attacker applies", async ({
  table,
}) => {
  const gm = await setTable(table);
  for (const [key, value] of Object.entries({
    autoDefence: false,
    figurantNumbers: true,
    attackerApplies: true,
    coverAlways: true,
  })) {
    await setSetting(gm, key, value);
  }
  const player = await table.join("player1");
  await expect(token(player, "Garde 1").locator(".token-bar")).toBeVisible();
  await table.forceDice([2, 4, 6, 3]);
  await quick(player, "Ragnar", "Hache", "Garde 1");
  await expect(lastCard(player)).toContainText("En attente de la défense de Garde 1");
  await step(lastCard(gm), "Encaisser");
  // 3 + 3, less the cover that now always counts.
  await expect(lastCard(player)).toContainText(/5 dégâts.*rupture 4.*dépassement 1/s);
  await step(lastCard(player), "Appliquer");
  await expectData(gm, "Garde 1", { ticked: 10 });
});

test("no target, an empty pool, a fourth aspect and too little Effort each get a message and change nothing", async ({
  table,
}) => {
  const gm = await setTable(table);
  await change(gm, "Ragnar", { "system.effort": 2 });
  const player = await table.join("player1");
  const axe = button(await openSheet(player, "Ragnar"), "Hache");
  const before = await dataOf(gm, "Ragnar");
  const refused = async (text) => {
    await button(dialog(player), "Lancer").click();
    await expectTold(player, text);
  };

  await targetTokens(player, "Garde 1");
  await axe.click();
  await setDifficulty(dialog(player), -4);
  await refused("La poignée est vide");
  for (const name of ["Force", "Tenace"]) await useAspect(player, name, "Rehaut");
  await refused("n’a pas assez d’Effort : il en faut 3");
  for (const name of ["Fleuve", "Genou"]) await useAspect(player, name, "Faille");
  await expect(dialog(player).getByRole("alert")).toContainText("Trois aspects au plus");
  await refused("Trois aspects au plus");

  await expect(cards(gm)).toHaveCount(0);
  expect(await dataOf(gm, "Ragnar")).toEqual(before);
});

test("a player cannot act for someone else's actor, nor apply to it, whatever they send", async ({
  table,
}) => {
  const gm = await setTable(table);
  const other = await table.join("player2");
  const uuid = await withActor(gm, "Ragnar", (actor) => actor.uuid);
  await other.evaluate(
    (actor) => game.system.api.metal.test({ actor, skill: "athlète", quick: true }),
    uuid,
  );
  await expectTold(other, "Vous ne contrôlez pas Ragnar");

  const reply = await other.evaluate(
    (actor) =>
      new Promise((resolve) => {
        game.socket.on(
          "system.bloodlust-metal",
          (message) => message.kind === "reply" && resolve(message.reply),
        );
        const input = { actor, sender: game.users.activeGM.id };
        const command = { id: "a".repeat(16), name: "metal.buyEffort", input, scene: "" };
        game.socket.emit("system.bloodlust-metal", {
          kind: "request",
          ticket: "t",
          command,
          sentAt: game.time.serverTime,
          mayWithdraw: false,
        });
      }),
    uuid,
  );
  expect(reply.refusal.key).toBe("BM.Error.notYours");
  await expectData(gm, "Ragnar", { counters: { fatigue: 0 } });
  await expect(cards(gm)).toHaveCount(0);
});

test("a card that its author has rewritten cannot make Undo touch someone else", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await quick(player, "Ragnar", /^Athlète/);
  await player.evaluate(async () => {
    const message = game.messages.contents.at(-1);
    const uuid = game.actors.find(({ name }) => name === "Ysolde").uuid;
    const changes = JSON.stringify([
      { op: "update", uuid, edits: [{ path: ["system", "effort"], before: 0, after: 5 }] },
    ]);
    await message.update({ "system.steps": [{ ...message.system.steps[0], changes }] });
  });
  await button(lastCard(gm), "Annuler").click();
  await expectTold(gm, "des changements que son auteur ne pouvait pas faire");
  await expectData(gm, "Ysolde", { effort: 10 });
});

test("a deleted target gets a message, and its card still draws", async ({ table }) => {
  const gm = await setTable(table);
  await table.forceDice([2, 4, 6, 6, 1, 1, 1]);
  const card = await quick(gm, "Ragnar", "Hache", "Garde 1");
  await withActor(gm, "Garde 1", async (actor) => void (await actor.token.delete()));
  await expect(card).toContainText("Garde 1 n’existe plus");
  await gm.keyboard.press("Shift+I");
  await expectTold(gm, "Garde 1 n’existe plus");
  await table.reload(gm);
  await expect(card).toContainText("Garde 1 n’existe plus");
});

test("with no GM, a player rolls alone; what needs the GM says so and works once they are back", async ({
  table,
}) => {
  const gm = await setTable(table);
  await setSetting(gm, "attackerApplies", true);
  const player = await table.join("player1");
  await table.forceDice([2, 4, 3, 3, 1, 1, 3]);
  const card = await quick(player, "Ragnar", "Hache", "Garde 1");
  await expect(button(card, "Appliquer")).toBeVisible();
  await table.settle();
  await gm.close();
  await button(card, "Appliquer").click();
  await expectTold(player, "Il faut un MJ connecté");
  await expectData(player, "Garde 1", { ticked: 0 });

  await table.forceDice([2, 4, 3, 3, 1, 1, 3]);
  const alone = await quick(player, "Ragnar", "Hache", "Garde 2");
  const back = await table.join("gm");
  await step(card, "Appliquer");
  await expectData(player, "Garde 1", { ticked: 10 });

  // The player's tab wrote the second card, and could have written any damage on it.
  await expect(alone).toContainText("5 dégâts");
  await expect(button(alone, "Appliquer")).toHaveCount(0);
  await step(lastCard(back), "Appliquer");
  await expectData(player, "Garde 2", { ticked: 10 });
});

test("a name with markup shows as typed on sheets, dialogs, cards, the tracker and messages", async ({
  table,
}) => {
  const name = '<b>Grüm & "fils"</b>';
  const gm = await setTable(table);
  await withActor(
    gm,
    "Ragnar",
    async (actor, text) => {
      await actor.update({ name: text });
      await actor.items.find((item) => item.name === "Hache").update({ name: text });
      await actor.getActiveTokens(false, true)[0].update({ name: text });
    },
    name,
  );
  await startConflict(gm, [name, "Garde 1"]);
  await button(gm.locator("#combat-popout"), "Suivant").click();
  await targetTokens(gm, "Garde 1");
  const sheet = await openSheet(gm, name);
  await expect(sheet.locator(".bm-name")).toHaveText(name);
  await button(sheet, name).click();
  await expect(dialog(gm).locator(".window-title")).toContainText(name);
  await expect((await rollDialog(gm)).locator(".bm-card-head")).toHaveText(
    `${name} → Garde 1 ${name}`,
  );
  await expectTold(gm, `${name} agit hors de son tour`);
  await expect(row(gm, name)).toBeVisible();
  await expect(gm.locator("b")).toHaveCount(0);
});

test("the cards speak each viewer's language", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1", { lang: "en" });
  await table.forceDice([2, 4, 3, 3, 1, 1, 3]);
  await quick(gm, "Ragnar", "Hache", "Garde 1");
  await expect(lastCard(gm)).toContainText("Réussite · 2 qualités");
  await expect(lastCard(player)).toContainText("Success · 2 qualities");
});

test("a target who falls before answering no longer defends", async ({ table }) => {
  const gm = await setTable(table);
  await table.forceDice([2, 2, 2]);
  const card = await quick(gm, "Garde 1", "Lance", "Ragnar");
  await change(gm, "Ragnar", { "system.state": "unconscious" });
  await expect(card).toContainText(/Pas de défense.*5 dégâts/s);
  await expect(button(card, "Défendre")).toHaveCount(0);
});
