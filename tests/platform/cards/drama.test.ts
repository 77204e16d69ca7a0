import * as d100 from "../../support/d100";
import { drag } from "../../support/giving";
import {
  bear,
  BRAISE,
  button,
  cards,
  dealDamage,
  form,
  lastCard,
  posting,
  quick,
  setTable,
  step,
  tracker,
} from "../../support/metal";
import { expect, openSheet, test, toggleHidden } from "../../support/table";
import { hurt } from "../chronicle/support";

const top = (card) => card.locator("header[data-drama]");
const line = (card) => card.locator(".bm-fold");

async function expectTop(card, kind, text) {
  await expect(top(card)).toHaveAttribute("data-drama", kind);
  await expect(top(card)).toContainText(text);
}

test("a scratch is a line with its reason, and a fall leaves a trace until it is undone @both", async ({
  table,
}) => {
  const gm = await setTable(table, { folding: true });
  const player = await table.join("player1", { folding: true });
  await hurt(gm, "Garde 1", 1, "Ronces");
  await expect(line(lastCard(player))).toHaveAttribute("aria-expanded", "false");
  await hurt(gm, "Garde 2", 12, "Éboulis");
  await expect(cards(player)).toHaveCount(2);
  await expectTop(lastCard(player), "fall", "Garde 2 s’effondre");
  await expect(line(cards(player).first())).toHaveAccessibleName("Garde 1 · Ronces · 1 dégât");
  await expect(cards(player).first().locator("[data-drama]")).toHaveCount(0);

  await line(lastCard(player)).click();
  await expect(line(lastCard(player))).toHaveAttribute("data-drama", "fall");
  await expect(line(lastCard(player))).toHaveAccessibleName(
    "Garde 2 s’effondre · Éboulis · 12 dégâts",
  );
  await step(lastCard(gm), "Annuler");
  await expect(line(lastCard(player))).toHaveAccessibleName("Garde 2 · Éboulis · Annulé");
  await expect(lastCard(player).locator("[data-drama]")).toHaveCount(0);
});

test("the fall of a hidden figurant is the GM's alone", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await toggleHidden(gm, "Garde 2");
  const targets = await gm.evaluate(() =>
    ["Garde 1", "Garde 2"].map((name) => game.scenes.active.tokens.getName(name).actor.uuid),
  );
  await gm.evaluate((both) => game.system.api.metal.damage({ targets: both, damage: 12 }), targets);
  await expectTop(lastCard(gm), "fall", "Garde 1 et Garde 2 tombent");
  await expectTop(lastCard(player), "fall", "Garde 1 s’effondre");
  await expect(top(lastCard(player)).locator(".bm-face")).toHaveCount(1);
});

test("a power is bronze, and a critical failure takes its place until a reroll", async ({
  table,
}) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  await table.forceDice([1, 1, 1, 2, /* reroll */ 5]);
  const card = await quick(gm, "Ysolde", "Flamme", "Garde 1");
  await expectTop(card, "fumble", /Échec critique\s+Ysolde\s+Pouvoir.: Flamme/);
  await card.getByRole("checkbox").first().check();
  await step(card, /^Relancer avec Escrime/);
  await expectTop(card, "power", /^\s*Flamme\s+Ysolde\s*$/);
});

test("a secret test's critical failure shows to the GM alone, open or folded", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await button(tracker(gm), "Épreuve").click();
  await form(gm).getByRole("checkbox", { name: "Ysolde" }).uncheck();
  await form(gm).getByLabel("Résultats visibles du MJ seul").check();
  const card = await posting(gm, () => button(form(gm), "Demander").click());
  await table.forceDice([1, 1, 1]);
  await button(lastCard(player), "Lancer").click({ modifiers: ["Shift"] });
  await expectTop(card, "fumble", "Échec critique");
  await expect(lastCard(player)).toContainText("Jet caché");
  await line(lastCard(player)).click();
  await expect(line(lastCard(player))).toHaveAttribute("aria-expanded", "false");
  expect(await lastCard(player).evaluate((element) => element.outerHTML)).not.toMatch(
    /drama|criti/,
  );
});

test("a death has its top, and so has the bearer who follows", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  const blow = await dealDamage(gm, 30, "Ysolde");
  await expectTop(blow, "fall", "Ysolde succombe");
  await expectTop(lastCard(gm), "death", "Mort d’Ysolde");
  await step(lastCard(gm), "Ragnar");
  await expect(lastCard(gm).locator("header[data-drama=bearer]")).toContainText(
    /Nouveau Porteur\s+Ragnar ramasse Braise/,
  );
});

test("a god-weapon that changes hands has a new bearer, in each reader's language", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1", { lang: "en" });
  await bear(gm, "Ysolde", BRAISE);
  const weapon = (await openSheet(gm, "Braise")).locator("figure[draggable]");
  await drag(weapon, await openSheet(gm, "Ragnar"));
  await expectTop(lastCard(player), "bearer", "A new bearer");
});

test.describe("in d100", () => {
  test.use({ world: "d100" });
  const { d, press } = d100;

  test("a fumble names whoever fumbles", async ({ table }) => {
    const gm = await table.join("gm");
    await d100.startFight(table, gm, "Ismène", "Pillard 1");
    await table.forceDice([d(100, 30), d(100, 100)]);
    await d100.attack(gm, "Ismène", "Lance courte", "Pillard 1");
    await expect(top(lastCard(gm))).toHaveCount(0);
    await press(lastCard(gm), /Rondache/);
    await expectTop(lastCard(gm), "fumble", /Maladresse de Pillard 1\s+Ismène → Pillard 1/);
  });

  test("a blow that kills becomes a death once it is applied, and stays open", async ({
    table,
  }) => {
    const gm = await table.join("gm", { folding: true });
    await d100.arrange(gm, "Corvin", { "system.printed.damageModifier": "8" });
    await d100.startFight(table, gm, "Corvin", "Pillard 1");
    await table.forceDice([d(100, 30), d(8, 8), d(20, 20), d(100, 90), d(100, 10)]);
    await d100.attack(gm, "Corvin", "Épée large", "Pillard 1");
    await press(lastCard(gm), "Ne pas se défendre");
    await press(lastCard(gm), "Renoncer");
    await expect(lastCard(gm)).toContainText("Mort");
    await expect(top(lastCard(gm))).toHaveCount(0);
    await press(lastCard(gm), "Appliquer");
    await expectTop(lastCard(gm), "death", "Mort de Pillard 1");
    await expect(line(lastCard(gm))).toHaveAttribute("aria-expanded", "true");
  });
});
