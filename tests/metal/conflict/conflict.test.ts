import {
  button,
  cards,
  change,
  dealDamage,
  dialog,
  expectData,
  expectTold,
  GUARDS,
  lastCard,
  posting,
  quick,
  rollDialog,
  row,
  setSetting,
  setDifficulty,
  setTable,
  sheetOf,
  startConflict,
  step,
  tracker,
} from "../../support/metal";
import {
  addToCombat,
  chooseInMenu,
  expect,
  targetTokens,
  test,
  toggleStatus,
} from "../../support/table";
import { names, next, pipsLeft } from "./gestures";

test("a social conflict ignores armour, notes Tension and ends in defeat", async ({ table }) => {
  const gm = await setTable(table);
  await change(gm, "Ysolde", { "system.social.menace": 3 });
  const ysolde = await table.join("player2");
  await startConflict(gm, ["Ragnar", "Ysolde", "Garde 1"], "social");
  // Orateur 4 + 2 comes before Orateur 2 + 3. Rupture is Orateur + 1, or the Valeur.
  await expect(names(gm)).toHaveText(["Ysolde", "Ragnar", "Garde 1"]);
  await expect(row(gm, "Ragnar")).toContainText("Rupture 3");

  await table.forceDice([2, 2, 4, 4, 1, 1]);
  await quick(ysolde, "Ysolde", "Attaque sociale", "Ragnar");
  // The GM defends for the absent player. 4 + 3 = 7, an overrun of 4.
  await step(lastCard(gm), /^Répliquer · /);
  await step(lastCard(gm), "Appliquer");
  await expectData(gm, "Ragnar", {
    effort: 3,
    counters: { fatigue: 4, tension: 0 },
    statuses: ["defeated"],
  });
  await expect(lastCard(gm)).not.toContainText("Stabilisation");

  await button(tracker(gm), "Suivant").click();
  await table.forceDice([2, 2, 4, 1, 1, 1, 1]);
  await quick(ysolde, "Ysolde", "Attaque sociale", "Garde 1");
  await step(lastCard(gm), "Appliquer");
  await expectData(gm, "Garde 1", { ticked: 20, statuses: ["defeated"] });

  await expect(await posting(gm, () => button(tracker(gm), "Terminer").click())).toContainText(
    "Séquelle à soigner",
  );
  await expectData(gm, "Ragnar", { counters: { tension: 10, weakness: 0 }, statuses: [] });
});

test("choices set initiative and rupture, ties go to characters, and latecomers join", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await addToCombat(gm, "Garde 1", "Ragnar");
  await row(player, "Ragnar").getByLabel("Compétence de circonstance").selectOption("athlete");
  await expect(row(player, "Ragnar")).toContainText(/Rupture 5.*Init\. 6/s);
  await row(gm, "Garde 1")
    .getByLabel(/^Aspect gratuit/)
    .selectOption("speciality");
  await expect(row(gm, "Garde 1")).toContainText("Init. 6");
  await button(tracker(gm), "Commencer").click();
  await next(gm, "Garde 1");
  await addToCombat(gm, "Ysolde");
  await expect(names(player)).toHaveText(["Ragnar", "Garde 1", "Ysolde"]);
  await expect(row(gm, "Ysolde").locator(".bm-initiative")).toHaveText("5");
  await next(gm, "Ysolde");
});

test("acting spends an action, Undo gives it back, and the GM pushes a figurant", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  await quick(player, "Ragnar", "Mains nues", "Garde 1");
  await button(row(player, "Ragnar"), "Dépenser une action").click();
  await expect(pipsLeft(gm, "Ragnar")).toHaveCount(0);
  await button(await sheetOf(player, "Ragnar"), "Hache").click({ modifiers: ["Shift"] });
  await expectTold(player, "Ragnar n’a plus d’action");
  await step(lastCard(gm), "Annuler");
  await expect(pipsLeft(player, "Ragnar")).toHaveCount(1);

  await row(gm, "Garde 1").locator("summary").click();
  await button(row(gm, "Garde 1"), /^Valeur haute/).click();
  await expect(pipsLeft(gm, "Garde 1")).toHaveCount(3);
  await expect(row(gm, "Garde 1")).toContainText("Compteur 1/20");
  await expect(row(player, "Garde 1").locator(".bm-pip")).toHaveCount(0);
});

test("one test hits several targets, with shared qualities and a defence each", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await targetTokens(player, "Garde 1", "Garde 2");
  await button(await sheetOf(player, "Ragnar"), "Hache").click();
  await dialog(player).getByLabel("Bonus").fill("2");
  await expect(dialog(player).locator("[data-stat=pool]")).toHaveText("4 dés");
  await expect(dialog(player).locator("[data-stat=targets]")).toHaveCount(0);
  await table.forceDice([
    2, 2, 4, 4, /* Garde 1 */ 1, 1, 1, /* Garde 2 */ 2, 3, 3, /* Garde 3 */ 1, 1, 2,
  ]);
  const card = await rollDialog(player);
  await expect(card.locator(".bm-damage")).toHaveText([/5 dégâts/, /3 dégâts/]);
  await card.getByLabel("Qualités").first().fill("0");
  await player.keyboard.press("Enter");
  await expect(card.locator(".bm-damage")).toHaveText([/3 dégâts/, /5 dégâts/]);

  await targetTokens(gm, "Garde 3");
  await button(lastCard(gm), /^Remplacer la cible/)
    .last()
    .click();
  await expect(card).toContainText("Ragnar → Garde 1, Garde 3");
  await step(lastCard(gm), "Tout appliquer");
  for (const [at, ticked] of [3, 0, 15].entries()) await expectData(gm, GUARDS[at], { ticked });
  await step(lastCard(gm), "Annuler les dégâts");
  await step(lastCard(gm), "Annuler le changement de cible");
  await expect(card).toContainText("Ragnar → Garde 1, Garde 2");
});

test("each further defence against a projectile is a die harder, until the next passe", async ({
  table,
}) => {
  const gm = await setTable(table);
  await change(gm, "Ragnar", { "system.skills.marksman": 5 });
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  const shoot = async (defenceDice) => {
    await table.forceDice(new Array(5 + defenceDice).fill(3));
    await expect(await quick(gm, "Ragnar", "Arc", "Garde 1")).toContainText(
      `Standard · ${defenceDice} dé`,
    );
  };
  for (const dice of [3, 2, 1]) await shoot(dice);
  await button(tracker(gm), "Passe suivante").click();
  await expect(tracker(gm)).toContainText("Passe 2");
  await shoot(3);
});

test("with the setting on, defending spends an action", async ({ table }) => {
  const gm = await setTable(table);
  await setSetting(gm, "defenceCostsAction", true);
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  await table.forceDice([3, 3, 3, 3, 1, 1, 1]);
  await quick(gm, "Ragnar", "Hache", "Garde 1");
  await expect(pipsLeft(gm, "Garde 1")).toHaveCount(1);
});

test("the GM sees the exact chances against a target", async ({ table }) => {
  const gm = await setTable(table);
  // One die against threshold 6 succeeds on a 6 alone, for 1 + 3 damage; the target is down and cannot defend.
  await change(gm, "Garde 1", { "system.armour": 1, "system.state": "fled", "system.ticked": 16 });
  await targetTokens(gm, "Garde 1");
  await button(await sheetOf(gm, "Ragnar"), "Hache").click();
  await setDifficulty(dialog(gm), -3);
  await expect(dialog(gm).locator("[data-stat=targets] td")).toHaveText([
    /17\s%/,
    /17\s%/,
    /17\s%/,
  ]);
});

test("each line of the overrun table gives a character its loss and its status", async ({
  table,
}) => {
  const gm = await setTable(table);
  for (const [overrun, weakness, statuses] of [
    [1, 1, []],
    [2, 2, []],
    [3, 5, []],
    [4, 10, ["unconscious"]],
    [7, 10, ["dying"]],
    [8, 0, ["dead"]],
  ]) {
    const card = await dealDamage(gm, 4 + overrun, "Ysolde");
    await expectData(gm, "Ysolde", { counters: { weakness }, statuses, wounds: [{ overrun }] });
    await step(card, "Annuler");
    await expectData(gm, "Ysolde", {
      effort: 10,
      counters: { fatigue: 0, weakness: 0 },
      statuses: [],
      wounds: [],
    });
  }
});

test("a status set on a token is the actor's, and the tracker skips it", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Ysolde", "Garde 1"]);
  await toggleStatus(gm, "Ysolde", "fled");
  await expectData(gm, "Ysolde", { state: "fled", statuses: ["fled"] });
  await next(gm, "Garde 1");
});

test("removing a combatant, or deleting the combat, loses no noted wound", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Ysolde"]);
  await dealDamage(gm, 7, "Ragnar", "Ysolde");
  await chooseInMenu(row(gm, "Ysolde"), "Retirer");
  await expectData(gm, "Ysolde", { counters: { weakness: 5 } });
  await expectData(gm, "Ragnar", { counters: { weakness: 0 } });

  // The tab is cut off right after the deletion: the wound lands when it comes back.
  const { done } = await table.cutOff(gm, 2);
  await expect(cards(gm)).toHaveCount(3);
  await gm.evaluate(() => void game.combat.delete());
  await done;
  await table.reload(gm);
  await expectData(gm, "Ragnar", { counters: { weakness: 1 }, wounds: [{ conflict: "" }] });
});

test("the GM runs two combats, and switches between them", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar"]);
  await button(tracker(gm), "Nouveau combat").click();
  await expect(tracker(gm)).toContainText("En place");
  await button(tracker(gm), "Combat 1").click();
  await expect(names(gm)).toHaveText(["Ragnar"]);
});
