import {
  button,
  cards,
  change,
  dealDamage,
  dialog,
  expectData,
  expectTold,
  lastCard,
  posting,
  quick,
  rollDialog,
  row,
  setSetting,
  setTable,
  sheetOf,
  startApart,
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

const GUARDS = ["Garde 1", "Garde 2", "Garde 3", "Garde 4"];
const names = (page) => tracker(page).locator(".combatant .bm-plain");
const pipsLeft = (page, name) => row(page, name).locator(".bm-pip.bm-on");

async function next(page, expected, label = "Suivant") {
  await button(tracker(page), label).click();
  await expect(tracker(page).locator(".combatant.active .bm-plain")).toHaveText(expected);
}

test("a three-passe fight of two players against four unlinked figurants @both", async ({
  table,
}) => {
  test.slow();
  const gm = await setTable(table);
  const [ragnar, ysolde] = [await table.join("player1"), await table.join("player2")];
  const strike = async (page, who, weapon, target, dice) => {
    await table.forceDice(gm, dice);
    await quick(page, who, weapon, target);
    if (page === gm) await step(lastCard(target === "Ragnar" ? ragnar : ysolde), "Défendre");
    await step(lastCard(gm), "Appliquer");
    expect(await table.diceLeft(gm)).toBe(0);
  };

  // Initiative: Ragnar 4 + 3, Ysolde 3 + 2, the guards 3. Everyone has 2 actions.
  await startApart(gm, [...GUARDS, "Ysolde", "Ragnar"]);
  await expect(names(ysolde)).toHaveText(["Ragnar", "Ysolde", ...GUARDS]);

  // Passe 1. Ragnar: 4 + 3 − 0 = 7 against rupture 4; 7 + 3 + 5 = 15 boxes.
  await strike(ragnar, "Ragnar", "Hache", "Garde 1", [2, 4, 6, 6, 1, 1, 3]);
  await expect(pipsLeft(ysolde, "Ragnar")).toHaveCount(1);
  await next(ragnar, "Ysolde", "Finir mon tour");
  // Ysolde: (3 + 2) − (1 + 1) = 3 boxes.
  await strike(ysolde, "Ysolde", "Épée", "Garde 2", [2, 4, 6, 2, 3, 3]);
  await next(ysolde, "Garde 1", "Finir mon tour");
  // Garde 1, now at threshold 12: 3 + 2 − 0 = 5 against Ysolde's 4. Effort 5, Fatigue 1, Faiblesse 1 noted.
  await strike(gm, "Garde 1", "Lance", "Ysolde", [4, 4, 6, 1, 1, 1]);
  for (const name of ["Garde 2", "Garde 3", "Garde 4", "Ragnar"]) await next(gm, name);
  // Ragnar: 2 + 3 = 5 on 15 boxes fills the counter.
  await strike(ragnar, "Ragnar", "Hache", "Garde 1", [2, 4, 3, 3, 1, 3, 3]);
  await expect(row(ragnar, "Garde 1")).toContainText("Inconscient");
  // Garde 1 is skipped. The others all pass, Ragnar has no action left, and the passe ends.
  for (const name of ["Ysolde", "Garde 2", "Garde 3", "Garde 4", "Ragnar"]) await next(gm, name);
  await expect(tracker(ysolde)).toContainText("Passe 2");

  // Passe 2. Ragnar buys ½ (4 + 3) = 4 actions for 3 Effort.
  await row(ragnar, "Ragnar").locator("summary").click();
  await posting(ragnar, () => button(row(ragnar, "Ragnar"), /^Force.*\+2 actions/).click());
  await expect(pipsLeft(gm, "Ragnar")).toHaveCount(4);
  // 3 + 3 − 0 = 6: 3 + 6 + 2 + 2 = 13, and the line is struck out to 15.
  await strike(ragnar, "Ragnar", "Hache", "Garde 2", [2, 2, 2, 1, 1, 1, 1]);
  // Garde 3 acts out of turn: (3 + 2) − (1 + 1) = 3. Effort 7 → 4.
  await strike(gm, "Garde 3", "Lance", "Ragnar", [2, 2, 2, 2, 3, 3, 3]);
  await expectTold(gm, "Garde 3 agit hors de son tour");
  await button(tracker(gm), "Passe ou round suivant").click();
  await expect(tracker(gm)).toContainText("Passe 3");
  await expect(pipsLeft(gm, "Ragnar")).toHaveCount(2);

  // Passe 3. 5 on Ysolde's 5 Effort, past her rupture again: Effort 0, Fatigue 2.
  await strike(gm, "Garde 4", "Lance", "Ysolde", [2, 2, 2, 1, 3, 3]);
  // 2 + 2 = 4 on no Effort ticks a box and leaves 2: Fatigue 3.
  await strike(gm, "Garde 4", "Lance", "Ysolde", [2, 4, 1, 1, 3, 3]);
  await row(gm, "Garde 3").locator("summary").click();
  await button(row(gm, "Garde 3"), "Fuir").click();
  await expect(row(ysolde, "Garde 3")).toContainText("En fuite");
  await expect(row(ysolde, "Ysolde")).toContainText("+2 Faiblesse");
  await expectData(gm, "Ysolde", { counters: { weakness: 0 } });

  const summary = await posting(gm, () => button(tracker(gm), "Terminer").click());
  await expect(summary).toContainText(/Fin du conflit.*Ysolde.*Égratignure.*Garde 1.*Inconscient/s);
  await expectData(gm, "Ragnar", { effort: 4, counters: { fatigue: 0, weakness: 0 }, wounds: [] });
  await expectData(gm, "Ysolde", { effort: 2, counters: { fatigue: 3, weakness: 2, tension: 0 } });
  for (const [at, ticked] of [20, 15, 0, 0].entries()) await expectData(gm, GUARDS[at], { ticked });
  await expect(tracker(ragnar)).toContainText("Aucun combat");

  await step(summary, "Annuler");
  await expect(tracker(ragnar)).toContainText("Passe 3");
  await expectData(gm, "Ysolde", { counters: { weakness: 0 } });
});

test("a social conflict ignores armour, notes Tension and ends in defeat", async ({ table }) => {
  const gm = await setTable(table);
  await change(gm, "Ysolde", { "system.social.menace": 3 });
  const ysolde = await table.join("player2");
  await startConflict(gm, ["Ragnar", "Ysolde", "Garde 1"], "social");
  // Orateur 4 + 2 comes before Orateur 2 + 3. Rupture is Orateur + 1, or the Valeur.
  await expect(names(gm)).toHaveText(["Ysolde", "Ragnar", "Garde 1"]);
  await expect(row(gm, "Ragnar")).toContainText("Rupture 3");

  await table.forceDice(gm, [2, 2, 4, 4, 1, 1]);
  await quick(ysolde, "Ysolde", "Attaque sociale", "Ragnar");
  // The GM defends for the absent player. 4 + 3 = 7, an overrun of 4.
  await step(lastCard(gm), "Défendre");
  await step(lastCard(gm), "Appliquer");
  await expectData(gm, "Ragnar", {
    effort: 3,
    counters: { fatigue: 4, tension: 0 },
    statuses: ["defeated"],
  });
  await expect(lastCard(gm)).not.toContainText("Stabilisation");

  await table.forceDice(gm, [2, 2, 4, 1, 1, 1, 1]);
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
  await table.forceDice(
    gm,
    [2, 2, 4, 4, /* Garde 1 */ 1, 1, 1, /* Garde 2 */ 2, 3, 3, /* Garde 3 */ 1, 1, 2],
  );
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
    await table.forceDice(gm, new Array(5 + defenceDice).fill(3));
    await expect(await quick(gm, "Ragnar", "Arc", "Garde 1")).toContainText(
      `Standard · ${defenceDice} dé`,
    );
  };
  for (const dice of [3, 2, 1]) await shoot(dice);
  await button(tracker(gm), "Passe ou round suivant").click();
  await expect(tracker(gm)).toContainText("Passe 2");
  await shoot(3);
});

test("with the setting on, defending spends an action", async ({ table }) => {
  const gm = await setTable(table);
  await setSetting(gm, "defenceCostsAction", true);
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  await table.forceDice(gm, [3, 3, 3, 3, 1, 1, 1]);
  await quick(gm, "Ragnar", "Hache", "Garde 1");
  await expect(pipsLeft(gm, "Garde 1")).toHaveCount(1);
});

test("the GM sees the exact chances against a target", async ({ table }) => {
  const gm = await setTable(table);
  // One die against threshold 6 succeeds on a 6 alone, for 1 + 3 damage; the target is down and cannot defend.
  await change(gm, "Garde 1", { "system.armour": 1, "system.state": "fled", "system.ticked": 16 });
  await targetTokens(gm, "Garde 1");
  await button(await sheetOf(gm, "Ragnar"), "Hache").click();
  await dialog(gm).getByLabel("Difficile −3", { exact: true }).check();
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

test("the keyboard's focus stays in its row when its pip is spent", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Ysolde"]);
  await pipsLeft(gm, "Ragnar").last().press("Enter");
  await expect(pipsLeft(gm, "Ragnar")).toHaveCount(1);
  await expect(row(gm, "Ragnar").locator(":focus")).toHaveCount(1);
});
