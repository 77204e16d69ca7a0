import * as d100 from "../../support/d100";
import {
  bear,
  BRAISE,
  button,
  cards,
  change,
  close,
  dataOf,
  dealDamage,
  dialog,
  expectData,
  form,
  give,
  lastCard,
  openExal,
  posting,
  quick,
  rollDialog,
  row,
  setExal,
  setSetting,
  setTable,
  startApart,
  startConflict,
  step,
  tracker,
  withActor,
} from "../../support/metal";
import { changeToken, expectKept, OWNER_ONLY } from "../../support/secrets";
import { expect, openSheet, openTokenSheet, targetTokens, test } from "../../support/table";

const { d } = d100;

const sixes = (count: number) => new Array(count).fill(6);

const chat = (page) => page.locator("#chat");

const rows = (page) => tracker(page).locator(".combatant");

const blindMode = (table) => (table.generation === 13 ? "blindroll" : "blind");

/** A character that no player has: Morgause on her sheet, Le Masque on her token. */
const addVillain = (gm, token = {}) =>
  gm.evaluate(async (given) => {
    const actor = await Actor.create({ type: "character", name: "Morgause" });
    const data = { ...actor.toObject().prototypeToken, name: "Le Masque", actorId: actor.id };
    await game.scenes.active.createEmbeddedDocuments("Token", [
      { ...data, level: "defaultLevel0000", x: 200, y: 200, ...given },
    ]);
  }, token);

async function endCombat(gm) {
  await tracker(gm).locator("[data-do=endCombat]").click();
  await expect(rows(gm)).toHaveCount(0);
}

/** Ends a passe on twelve dice, `qualities` of which are even. */
async function fluidEffect(table, gm, qualities) {
  await setExal(gm, { dice: 12 });
  await table.forceDice(Array.from({ length: 12 }, (_, at) => (at < qualities ? 2 : 3)));
  return posting(gm, async () => button(await openExal(gm), "Finir une passe").click());
}

async function woundsOf(page, name) {
  const sheet = await openSheet(page, name);
  await button(sheet, /^Blessures/).click();
  return sheet;
}

test.describe("Métal", () => {
  test("a whole fight, its exal and its care give away no hidden token and no secret name", async ({
    table,
  }) => {
    const gm = await setTable(table);
    await changeToken(gm, "Garde 1", { name: "Sicaire 1", hidden: true });
    await changeToken(gm, "Garde 2", { name: "Vipère 2", ...OWNER_ONLY });
    await give(gm, "Sicaire 1", { type: "weapon", name: "Stylet", system: { menace: 6 } });
    await bear(gm, "Sicaire 1", BRAISE);
    await addVillain(gm);
    const ragnar = await table.join("player1");
    const ysolde = await table.join("player2");
    const play = (title, action) =>
      test.step(title, async () => {
        await action();
        await expectKept(table, [ragnar, ysolde], /Sicaire|Vipère|Morgause/);
        for (const page of [ragnar, ysolde])
          await expect(page.locator("body")).not.toContainText(/Stylet|Braise|Voile|Lueur/);
      });

    await play("the fight starts", async () => {
      await startApart(gm, ["Ragnar", "Ysolde", "Sicaire 1", "Vipère 2", "Le Masque"]);
      await expect(rows(ragnar)).toHaveCount(4);
      await expect(row(ragnar, "Inconnu")).toBeVisible();
      await expect(row(ragnar, "Le Masque")).toBeVisible();
    });
    await play("Ragnar strikes the nameless one", async () => {
      await table.forceDice([...sixes(4), 2, 2, 3]);
      await targetTokens(ragnar, "Vipère 2");
      const sheet = await openSheet(ragnar, "Ragnar");
      await button(sheet, "Hache").click();
      await expect(dialog(ragnar)).toContainText("Ragnar → Inconnu");
      await expectKept(table, [ragnar], /Vipère/);
      await expect(await rollDialog(ragnar)).toContainText("Ragnar → Inconnu");
      await close(sheet);
      await step(lastCard(gm), "Appliquer");
    });
    await play("the villain attacks and misses", async () => {
      await table.forceDice([1]);
      await targetTokens(gm, "Ysolde");
      await withActor(gm, "Le Masque", (actor) =>
        game.system.api.metal.attack({ actor: actor.uuid, weapon: "unarmed", quick: true }),
      );
      await expect(lastCard(ysolde)).toContainText("Le Masque → Ysolde");
    });
    await play("the assassin attacks", async () => {
      await table.forceDice(sixes(3));
      await quick(gm, "Sicaire 1", "Stylet", "Ragnar");
      await expect(lastCard(ragnar)).toContainText("Quelqu’un → Ragnar");
      await expect(lastCard(gm)).toContainText("Sicaire 1 → Ragnar");
      await expect(lastCard(ysolde)).toContainText("Le Masque → Ysolde");
    });
    await play("his victim defends", async () => {
      await table.forceDice([1, 1, 1, 1]);
      await step(lastCard(ragnar), "Défendre");
    });
    await play("and is wounded", async () => {
      await step(lastCard(ragnar), "Appliquer");
      await expectData(gm, "Ragnar", { wounds: [{ overrun: 3 }] });
      await expect(await woundsOf(ragnar, "Ragnar")).toContainText("Séquelle à soigner");
    });
    await play("the assassin feeds the exal", async () => {
      await quick(gm, "Sicaire 1", "Voile");
      await quick(gm, "Sicaire 1", "Lueur");
    });
    await play("lightning strikes around him", async () => {
      await setExal(gm, { dice: 12 });
      await table.forceDice([2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3]);
      await posting(gm, () => gm.evaluate(async () => void (await game.combat.nextRound())));
      await expect(lastCard(gm)).toContainText("Sicaire 1");
      await expect(lastCard(ysolde)).toContainText("Ysolde");
    });
    await play("the GM applies it", async () => {
      await step(lastCard(gm), "Tout appliquer");
      await expect(lastCard(ysolde)).toContainText(/Autres victimes.*Le Masque/s);
      await expect(lastCard(ysolde).locator(".bm-hit", { hasText: /\d m\b/ })).toHaveCount(0);
    });
    await play("the fight ends", async () => {
      await setExal(gm, { dice: 0 });
      await endCombat(gm);
      await expect(lastCard(ysolde)).toContainText("Ragnar");
    });
    await play("Ysolde cares for the wound", async () => {
      await table.forceDice(sixes(4));
      await button(lastCard(ysolde), "Stabiliser")
        .first()
        .click({ modifiers: ["Shift"] });
      await expect(lastCard(ragnar)).toContainText("Stabiliser Ragnar");
    });
    await play("a day passes, and the sequel sets in", async () => {
      await posting(gm, () => gm.evaluate(async () => void (await game.time.advance(24 * 3600))));
      await expect
        .poll(async () => (await dataOf(gm, "Ragnar")).items.map(({ name }) => name))
        .toContain("Séquelle");
    });
    await play("the assassin's token is deleted", async () => {
      await withActor(gm, "Sicaire 1", async (actor) => void (await actor.token.delete()));
    });
  });

  test("a hidden token that wounds blind is named on no wound, card or flaw", async ({ table }) => {
    const gm = await setTable(table);
    await changeToken(gm, "Garde 1", { name: "Sicaire 1", hidden: true });
    await give(gm, "Sicaire 1", { type: "weapon", name: "Stylet", system: { menace: 6 } });
    const player = await table.join("player1");
    await startConflict(gm, ["Ragnar", "Sicaire 1"]);
    await gm.locator("#roll-mode").selectOption(blindMode(table));
    await table.forceDice(sixes(3));
    const card = await quick(gm, "Sicaire 1", "Stylet", "Ragnar");
    await step(card, "Encaisser");
    await step(card, "Appliquer");
    await endCombat(gm);
    await posting(gm, () => gm.evaluate(async () => void (await game.time.advance(24 * 3600))));
    await expect(await woundsOf(player, "Ragnar")).toContainText("faille à 5");
    await expectKept(table, [player], /Sicaire/);
  });

  test("a hidden token's test and power are the GM's, and showing the token names it", async ({
    table,
  }) => {
    const gm = await setTable(table);
    await changeToken(gm, "Garde 1", { hidden: true });
    await bear(gm, "Garde 1", BRAISE);
    const player = await table.join("player1");
    await withActor(gm, "Garde 1", (actor) =>
      game.system.api.metal.test({ actor: actor.uuid, skill: "athlete", quick: true }),
    );
    const power = await quick(gm, "Garde 1", "Lueur");
    await expect(power).toContainText("Caché aux joueurs.");
    await table.settle();
    await expect(player.locator("#chat [data-message-id]")).toHaveCount(0);

    await step(cards(gm).first(), "Révéler");
    await expect(lastCard(player)).toContainText("Quelqu’un");
    await changeToken(gm, "Garde 1", { hidden: false });
    await expect(lastCard(player)).toContainText("Garde 1");
  });

  test("a hidden attack that the GM turns on another character opens to its player", async ({
    table,
  }) => {
    const gm = await setTable(table);
    await changeToken(gm, "Garde 1", { hidden: true });
    const player = await table.join("player2");
    await table.forceDice(sixes(3));
    const card = await quick(gm, "Garde 1", "Lance", "Ragnar");
    await targetTokens(gm, "Ysolde");
    await step(card, /^Remplacer la cible/);
    await expect(button(lastCard(player), "Défendre")).toBeVisible();
  });

  test("a villain stays unnamed after her hidden token is deleted", async ({ table }) => {
    const gm = await setTable(table);
    await addVillain(gm, { hidden: true });
    await targetTokens(gm, "Ragnar");
    await withActor(gm, "Le Masque", (actor) =>
      game.system.api.metal.attack({ actor: actor.uuid, weapon: "unarmed", quick: true }),
    );
    await gm.evaluate(async () => void (await game.scenes.active.tokens.contents.at(-1).delete()));
    const player = await table.join("player1");
    await expect(lastCard(player)).toContainText("Quelqu’un → Ragnar");
    await expectKept(table, [player], /Masque|Morgause/);
  });

  test("the wounds of a hidden character with no player are the GM's to see at the end", async ({
    table,
  }) => {
    const gm = await setTable(table);
    await addVillain(gm, { hidden: true });
    const player = await table.join("player2");
    await startConflict(gm, ["Ragnar", "Le Masque"]);
    await dealDamage(gm, 5, "Le Masque");
    await endCombat(gm);
    await expect(button(lastCard(gm), "Stabiliser")).toBeVisible();
    await expect(lastCard(player)).toContainText("Aucune blessure");
    await expect(button(chat(player), "Stabiliser")).toHaveCount(0);
    await expectKept(table, [player], /Masque|Morgause/);
  });

  test("a hidden row, or a token hidden after it joined, is gone for players", async ({
    table,
  }) => {
    const gm = await setTable(table);
    const player = await table.join("player1");
    await startApart(gm, ["Ragnar", "Garde 1", "Garde 2"]);
    await expect(rows(player)).toHaveCount(3);
    await row(gm, "Garde 1").locator("[data-do=hideCombatant]").click();
    await changeToken(gm, "Garde 2", { hidden: true });
    await expect(rows(player)).toHaveCount(1);
    await dealDamage(gm, 12, "Garde 1", "Garde 2");
    await endCombat(gm);
    await expect(lastCard(player)).toContainText("Aucune blessure");
    await expect(chat(player)).not.toContainText("Garde");
  });

  test("showing a token that joined hidden shows its row", async ({ table }) => {
    const gm = await setTable(table);
    await changeToken(gm, "Garde 1", { hidden: true });
    const player = await table.join("player1");
    await startConflict(gm, ["Ragnar", "Garde 1"]);
    await expect(rows(player)).toHaveCount(1);
    await changeToken(gm, "Garde 1", { hidden: false });
    await expect(row(player, "Garde 1")).toBeVisible();
  });

  test("a new character is in no player's list", async ({ table }) => {
    const gm = await setTable(table);
    const player = await table.join("player1");
    await gm.evaluate(
      async () => void (await Actor.create({ type: "character", name: "Morgause" })),
    );
    await player.waitForFunction(() => game.actors.some(({ name }) => name === "Morgause"));
    await expectKept(table, [player], /Morgause/);
  });

  test("a name shown to its owner only reads Inconnu, unless the setting is off", async ({
    table,
  }) => {
    const gm = await setTable(table);
    await changeToken(gm, "Garde 1", { name: "Vipère 1", ...OWNER_ONLY });
    await change(gm, "Garde", { "ownership.default": 1 });
    const player = await table.join("player1");
    await startConflict(gm, ["Ragnar", "Vipère 1"]);
    await quick(gm, "Vipère 1", "Lance", "Ragnar");
    await expect(lastCard(player)).toContainText("Inconnu → Ragnar");
    await expect(chat(player).locator(".message-sender").last()).toHaveText("Inconnu");
    await expect(await openTokenSheet(player, "Vipère 1")).toContainText("Inconnu");
    await expectKept(table, [player], /Vipère/);

    await setSetting(gm, "unknownNames", false);
    await expect(row(player, "Vipère 1")).toBeVisible();
    await expect(lastCard(player)).toContainText("Vipère 1 → Ragnar");
  });

  test("a figurant's rank, pool, Menace, cover and god-weapon stay off the players' cards", async ({
    table,
  }) => {
    const gm = await setTable(table);
    await bear(gm, "Garde 2", BRAISE);
    const player = await table.join("player1");
    const figures = /Standard|[Cc]ouverture|[Mm]enace 2/;

    await table.forceDice(sixes(3));
    await expect(await quick(gm, "Garde 1", "Lance", "Ragnar")).toContainText(/Standard · 3 dés/);
    await expect(lastCard(player)).toContainText(/Force de l’attaque\s: 5/);
    expect(await lastCard(player).innerHTML()).not.toMatch(figures);
    await expect(lastCard(player).locator(".bm-die")).toHaveCount(0);

    await table.forceDice([...sixes(4), 2, 2, 3]);
    const card = await quick(player, "Ragnar", "Hache", "Garde 1");
    await expect(card).toContainText("4 dégâts");
    expect(await card.innerHTML()).not.toMatch(figures);
    await expect(card.locator(".bm-die")).toHaveCount(4);
    expect(
      await player.evaluate(() => game.messages.contents.map(({ rolls }) => rolls.length)),
    ).toEqual([0, 1]);

    await quick(gm, "Garde 2", "Voile");
    await expect(await fluidEffect(table, gm, 4)).toContainText("Garde 2");
    await expect(lastCard(player)).toContainText("Remous");
    await expect(lastCard(player)).not.toContainText("Garde 2");
    await quick(gm, "Garde 2", "Lueur");
    await step(await fluidEffect(table, gm, 5), "Tout appliquer");
    await expect(lastCard(player)).toContainText(/Autres victimes.*Garde 2/s);
    await expect(
      lastCard(player).getByRole("heading", { name: "Porteurs", exact: true }),
    ).toHaveCount(0);
  });

  for (const control of ["Appliquer", "Révéler"]) {
    test(`blind care shows on the wound only after ${control}`, async ({ table }) => {
      const gm = await setTable(table);
      const healer = await table.join("player2");
      await dealDamage(gm, 10, "Ragnar");
      await healer.locator("#roll-mode").selectOption(blindMode(table));
      await table.forceDice(sixes(4));
      const card = await posting(gm, () =>
        button(lastCard(healer), "Stabiliser").click({ modifiers: ["Shift"] }),
      );
      await expect(card).toContainText(/obtenue\s: 5 h/);
      await expectData(healer, "Ragnar", { wounds: [{ hours: 0, heldUntil: null }] });
      await expect(cards(healer).first()).toContainText("Stabilisation 0/24 h");

      await step(card, control);
      await expect(cards(healer).first()).toContainText("Stabilisation 5/24 h");
      await expect(lastCard(healer)).toContainText(control === "Révéler" ? "obtenue" : "Jet caché");
      await step(card, /^(Annuler le soin|Cacher à nouveau)$/);
      await expectData(healer, "Ragnar", { wounds: [{ hours: 0 }] });
    });
  }

  test("a Tempête tells no player their fate until it is applied", async ({ table }) => {
    const gm = await setTable(table);
    await bear(gm, "Ysolde", BRAISE);
    const player = await table.join("player1");
    await quick(gm, "Ysolde", "Lueur");
    const card = await fluidEffect(table, gm, 10);
    await expect(lastCard(player)).toContainText(/Tempête.*Ragnar/s);
    await expect(lastCard(player)).not.toContainText("Mort");
    await step(card, "Tout appliquer");
    await expect(lastCard(player)).toContainText("Mort");
  });

  test("a secret request warns its player, sells no reroll, and can be revealed", async ({
    table,
  }) => {
    const gm = await setTable(table);
    const player = await table.join("player1");
    await button(tracker(gm), "Épreuve").click();
    await form(gm).getByLabel("Résultats visibles du MJ seul").check();
    const card = await posting(gm, () => button(form(gm), "Demander").click());
    await expect(lastCard(player)).toContainText("Jet secret");
    await button(lastCard(player), "Lancer").click();
    await expect(dialog(player)).toContainText("Jet secret");
    await expect(dialog(player).locator("[value=boost]").first()).toBeAttached();
    await expect(dialog(player).locator("[value=reroll]")).toHaveCount(0);
    await button(dialog(player), "Lancer").click();
    await expect(lastCard(player)).toContainText("Jet caché");
    await expect(button(lastCard(player), "Révéler")).toHaveCount(0);
    await step(card, "Révéler");
    await expect(lastCard(player).locator(".bm-die")).toHaveCount(3);
  });

  test("the author of a blind card that holds no roll cannot read it @both", async ({ table }) => {
    const gm = await setTable(table);
    await bear(gm, "Ysolde", BRAISE);
    const player = await table.join("player2");
    await player.locator("#roll-mode").selectOption(blindMode(table));
    const card = await quick(player, "Ysolde", "Lueur");
    await expect(lastCard(gm)).toContainText("Lueur");
    await expect(card).toHaveText(/^\s*Jet caché[^]{0,3}\s*$/);
  });
});

test.describe("d100", () => {
  test.use({ world: "d100" });

  test("a whole fight gives away no hidden token and no secret name", async ({ table }) => {
    const axeBlow = [d(6, 1), d(20, 1)];
    const gm = await table.join("gm");
    await changeToken(gm, "Pillard 1", { name: "Sicaire", hidden: true });
    await changeToken(gm, "Pillard 2", { name: "Vipère", ...OWNER_ONLY });
    const ismene = await table.join("player1");
    const corvin = await table.join("player2");
    const play = (title, action) =>
      test.step(title, async () => {
        await action();
        await expectKept(table, [ismene, corvin], /Sicaire|Vipère/);
      });

    await play("the fight starts", async () => {
      await d100.startFight(table, gm, "Sicaire", "Vipère", "Ismène");
      await expect(rows(ismene)).toHaveCount(2);
      await expect(row(ismene, "Inconnu")).toBeVisible();
      expect(await ismene.evaluate(() => game.messages.contents.at(-1).rolls.length)).toBe(2);
    });
    await play("the assassin attacks", async () => {
      await table.forceDice([d(100, 20)]);
      await d100.attack(gm, "Sicaire", "Hache de bataille", "Ismène");
      await expect(lastCard(ismene)).toContainText("Quelqu’un → Ismène");
      await expect(chat(corvin)).not.toContainText("Quelqu’un");
    });
    await play("his victim fails to parry", async () => {
      await table.forceDice([d(100, 90)]);
      await step(lastCard(ismene), /Parade\s:\sAspis/);
      await expect(lastCard(ismene)).toContainText("On attend Quelqu’un");
    });
    await play("he draws blood", async () => {
      await table.forceDice([...axeBlow, d(100, 95)]);
      await step(lastCard(gm), "Saigner");
      await step(lastCard(ismene), /Endurance/);
      await step(lastCard(ismene), "Appliquer");
      await expect(row(corvin, "Ismène")).toContainText(/Saigne/);
      await expect(row(corvin, "Ismène")).toContainText("Face à Quelqu’un");
      await expect(await openSheet(ismene, "Ismène")).toContainText("Face à Quelqu’un");
    });
    await play("the nameless one attacks and misses", async () => {
      await table.forceDice([d(100, 95)]);
      await targetTokens(gm, "Ismène");
      await withActor(gm, "Vipère", (actor) => game.system.api.d100.attack({ actor: actor.uuid }));
      await expect(lastCard(corvin)).toContainText("Inconnu → Ismène");
      await step(lastCard(ismene), "Ne pas se défendre");
    });
    await play("the assassin bleeds through a round", async () => {
      await withActor(
        gm,
        "Sicaire",
        async (actor) => void (await actor.toggleStatusEffect("bleeding")),
      );
      await posting(gm, () => gm.evaluate(async () => void (await game.combat.nextRound())));
      await expect(lastCard(gm)).toContainText("Sicaire perd son sang");
      await expect(lastCard(corvin)).toContainText("Ismène perd son sang");
      await expect(lastCard(corvin)).not.toContainText("Quelqu’un");
    });
    await play("the assassin makes a test", async () => {
      await table.forceDice([d(100, 50)]);
      const seen = await ismene.locator("#chat [data-message-id]").count();
      await withActor(gm, "Sicaire", (actor) =>
        game.system.api.d100.test({ actor: actor.uuid, skill: "athletics" }),
      );
      await table.settle();
      await expect(ismene.locator("#chat [data-message-id]")).toHaveCount(seen);
    });
    await play("the fight ends", () => endCombat(gm));

    await changeToken(gm, "Sicaire", { hidden: false });
    await expect(chat(ismene)).toContainText("Sicaire → Ismène");
  });
});
