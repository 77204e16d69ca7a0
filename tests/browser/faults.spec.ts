/** Faults that users of other systems have reported, one test for each kind. */
import {
  button,
  cards,
  change,
  close,
  dataOf,
  dealDamage,
  exalOf,
  expectData,
  lastCard,
  openExal,
  posting,
  quick,
  row,
  setExal,
  setSetting,
  setTable,
  startConflict,
  step,
  tracker,
  withActor,
} from "../support/metal";
import { expect, openSheet, test } from "../support/table";

/** 2 evens + menace 3 against a failed defence: 5 damage, which ticks 10 boxes. */
const HIT = [2, 4, 3, 3, 1, 1, 3];

test("unlinked tokens: damage reaches one token, not its twins nor the world's actor @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  await dealDamage(gm, 3, "Garde 2");
  await expectData(gm, "Garde 2", { ticked: 3 });
  for (const name of ["Garde 1", "Garde 3", "Garde"]) await expectData(gm, name, { ticked: 0 });
});

test("repeats: a double click on Apply hits each of two targets once @both", async ({ table }) => {
  const gm = await setTable(table);
  await table.forceDice(gm, [3, 3, 1, 1, 1, 1, 1, 1]);
  const card = await quick(gm, "Ragnar", "Hache", "Garde 1", "Garde 2");
  const ticks = async () => [
    (await dataOf(gm, "Garde 1")).ticked,
    (await dataOf(gm, "Garde 2")).ticked,
  ];
  await button(card, "Tout appliquer").dblclick();
  await expect.poll(ticks).toEqual([3, 3]);
  await step(card, "Annuler les dégâts");

  // Two presses that both get as far as the queue.
  await button(card, "Tout appliquer").evaluate((element) => [element.click(), element.click()]);
  await expect.poll(ticks).toEqual([3, 3]);
  await step(card, "Annuler les dégâts");
  expect(await ticks()).toEqual([0, 0]);
  await expect(gm.locator("#notifications")).toBeEmpty();
});

test("rights: a player's attack hurts a figurant that they do not own, through the GM @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  await setSetting(gm, "attackerApplies", true);
  const player = await table.join("player1");
  await table.forceDice(gm, HIT);
  await step(await quick(player, "Ragnar", "Hache", "Garde 1"), "Appliquer");
  await expectData(player, "Garde 1", { ticked: 10 });
});

test("rights: a player's defence on the GM's card shows for everyone", async ({ table }) => {
  const gm = await setTable(table);
  const [player, other] = [await table.join("player1"), await table.join("player2")];
  await table.forceDice(gm, [2, 2, 2, 1, 1, 1, 1]);
  await quick(gm, "Garde 1", "Lance", "Ragnar");
  await expect(lastCard(other)).toContainText("En attente");
  await expect(button(lastCard(other), "Défendre")).toHaveCount(0);
  await step(lastCard(player), "Défendre");
  for (const page of [gm, other]) await expect(lastCard(page)).toContainText("5 dégâts");
});

for (const [mode, rollerSees, gmSees] of [
  ["blind", false, true],
  ["gm", true, true],
  ["self", true, false],
]) {
  test(`hidden rolls: in ${mode} mode, others see no dice, outcome or button @both`, async ({
    table,
  }) => {
    const gm = await setTable(table);
    const [roller, other] = [await table.join("player1"), await table.join("player2")];
    await roller.locator("#roll-mode").selectOption(table.generation === 13 ? `${mode}roll` : mode);
    await table.forceDice(gm, [2, 4, 3, 3]);
    await quick(roller, "Ragnar", "Hache", "Ysolde");
    for (const [page, sees] of [
      [roller, rollerSees],
      [gm, gmSees],
      [other, false],
    ]) {
      await expect(lastCard(page)).toContainText(sees ? "Réussite" : "Jet caché");
      await expect(lastCard(page).locator(".bm-die")).toHaveCount(sees ? 4 : 0);
      if (!sees) await expect(lastCard(page).getByRole("button")).toHaveCount(0);
    }
    await step(lastCard(gmSees ? gm : roller), "Révéler");
    await expect(button(lastCard(other), "Défendre")).toBeVisible();
  });
}

test("hidden rolls: they float no text, and the GM's mode does not hide a player's public roll @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await gm.locator("#roll-mode").selectOption(table.generation === 13 ? "blindroll" : "blind");
  await table.forceDice(gm, [...HIT, 1, 2, 3]);
  await player.evaluate(() =>
    new MutationObserver(
      () => (window.floated ||= !!document.querySelector(".floating-text")),
    ).observe(document.body, {
      subtree: true,
      childList: true,
    }),
  );
  await step(await quick(gm, "Ragnar", "Hache", "Garde 1"), "Appliquer");
  await expectData(player, "Garde 1", { ticked: 10 });
  await expect(await quick(player, "Ragnar", /^Athlète/)).toContainText("Réussite");
  expect(await player.evaluate(() => window.floated)).toBe(false);
});

for (const second of ["gm2", "gm"]) {
  test(`${second === "gm" ? "one GM in two tabs" : "two GMs"}: a relayed command and the end of a passe happen once`, async ({
    table,
  }) => {
    const gm = await setTable(table);
    const twin = await table.join(second);
    const player = await table.join("player1");
    await setExal(gm, { dice: 3 });
    await startConflict(twin, ["Ragnar"]);
    await button(await openSheet(player, "Ragnar"), /^\+6 Effort/).click();
    await expectData(twin, "Ragnar", { effort: 16 });
    await button(tracker(player), "Finir mon tour").click();
    await expect(tracker(gm)).toContainText("Passe 2");
    for (const page of [gm, twin]) await expect(cards(page)).toHaveCount(3);
    await expect.poll(() => exalOf(gm)).toMatchObject({ dice: 2 });
    await expectData(gm, "Ragnar", { effort: 16, counters: { fatigue: 1 } });
  });
}

test("one GM in two tabs: when the leading tab closes, the other takes over", async ({ table }) => {
  const gm = await setTable(table);
  const twin = await table.join("gm");
  const player = await table.join("player1");
  await twin.close();
  await button(await openSheet(player, "Ragnar"), /^\+6 Effort/).click();
  await expect(cards(gm)).toHaveCount(1, { timeout: 10_000 });
  await expectData(gm, "Ragnar", { effort: 16 });
});

test("dangling references: the tracker and old cards still draw once an actor is deleted", async ({
  table,
}) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Garde 1", "Ysolde"]);
  await table.forceDice(gm, HIT);
  const card = await quick(gm, "Ragnar", "Hache", "Garde 1");
  await step(card, "Appliquer");
  await gm.evaluate(async () => {
    for (const actor of game.actors.filter(({ name }) => name !== "Ysolde")) await actor.delete();
  });
  await table.reload(gm);
  await expect(card).toContainText(/Ragnar → Garde 1.*5 dégâts/s);
  await expect(tracker(gm).locator(".combatant")).toHaveCount(3);
  await step(card, "Annuler les dégâts");
  await expect(card).toContainText("a été laissé de côté");
  await button(tracker(gm), "Suivant").click();
  await expect(row(gm, "Ysolde")).toHaveClass(/active/);
});

test("rewinding: going back a passe and forward again does not end it twice @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  await setExal(gm, { dice: 4 });
  await startConflict(gm, ["Ragnar"]);
  for (const [label, passe] of [
    ["Passe ou round suivant", 2],
    ["Passe ou round précédent", 1],
    ["Suivant", 2],
    ["Tour précédent", 1],
    ["Passe ou round suivant", 2],
  ]) {
    await button(tracker(gm), label).click();
    await expect(tracker(gm)).toContainText(`Passe ${passe}`);
  }
  expect((await exalOf(gm)).dice).toBe(3);
  await expect(cards(gm)).toHaveCount(2);
});

test("races: an action that spends and gains, while another user changes the same numbers", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await change(gm, "Ragnar", { "system.effort": 1 });
  await table.forceDice(gm, [2, 3, 3]);
  const card = await quick(gm, "Garde 1", "Lance", "Ragnar");
  await step(card, "Encaisser");
  const sheet = await openSheet(player, "Ragnar");
  await Promise.all([button(card, "Appliquer").click(), button(sheet, /^\+6 Effort/).click()]);
  // 3 damage on 1 Effort, and 6 bought: which of the two comes first decides whether the damage needs a box too.
  await expect(cards(gm)).toHaveCount(2);
  await expect(button(cards(gm).first(), "Annuler les dégâts")).toBeVisible();
  await gm.waitForFunction(() => game.messages.contents.every(({ system }) => !system.pending));
  const { effort, counters } = await dataOf(gm, "Ragnar");
  expect([
    [10, 2],
    [4, 1],
  ]).toContainEqual([effort, counters.fatigue]);
});

test("shared state: the exal follows on every player's screen", async ({ table }) => {
  const gm = await setTable(table);
  const players = [await table.join("player1"), await table.join("player2")];
  const panel = await openExal(gm);
  await button(panel, "Ajouter un dé à l’exal").click();
  await expect(panel.locator("[data-stat=exal]")).toHaveText("1 dé");
  await panel.getByLabel("Vortex").click();
  for (const page of players)
    await expect(tracker(page).locator(".bm-exal summary")).toContainText(/1 dé\s+Vortex/);
});

test("forms: an effect's bonus is never saved back @both", async ({ table }) => {
  const gm = await setTable(table);
  await withActor(
    gm,
    "Ragnar",
    async (actor, generation) => {
      const bonus = { key: "system.skills.swordsman", value: "1" };
      const changes =
        generation === 13
          ? { changes: [{ ...bonus, mode: 2 }] }
          : { system: { changes: [{ ...bonus, type: "add" }] } };
      await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Élan", ...changes }]);
    },
    table.generation,
  );
  const sheet = await openSheet(gm, "Ragnar");
  await expect(button(sheet, "Ferrailleur 5")).toBeVisible();
  await button(sheet, "Modifier").click();
  for (const effort of [1, 2, 3]) {
    await sheet.getByLabel("Effort", { exact: true }).fill(`${effort}`);
    await gm.keyboard.press("Enter");
    await expectData(gm, "Ragnar", { effort, skills: { swordsman: 4 } });
  }
});

test("forms: Enter in a text field fires no roll and no delete", async ({ table }) => {
  const gm = await setTable(table);
  const { items } = await dataOf(gm, "Ragnar");
  const sheet = await openSheet(gm, "Ragnar");
  await sheet.getByLabel("Effort", { exact: true }).press("Enter");
  await button(sheet, "Modifier").click();
  await sheet.getByLabel("Effort", { exact: true }).fill("9");
  await gm.keyboard.press("Enter");
  await expectData(gm, "Ragnar", { effort: 9, counters: { fatigue: 0 }, items });
  await expect(gm.locator(".bm-card, .bm-test-dialog")).toHaveCount(0);
});

test("forms: text typed in the editor survives a change of name @both", async ({ table }) => {
  const gm = await setTable(table);
  const sheet = await openSheet(gm, "Ragnar");
  await button(sheet, "Notes").click();
  await sheet.locator("prose-mirror .toggle").click();
  await gm.keyboard.type("Dette de jeu");
  await button(sheet.locator(".bm-tab-bar"), "Modifier").click();
  await sheet.getByLabel("Nom").first().fill("Ragnar le Roux");
  await gm.keyboard.press("Enter");
  await expect(sheet.locator(".window-title")).toContainText("le Roux");
  await expect(sheet.locator("prose-mirror")).toContainText("Dette de jeu");
  await sheet.locator("prose-mirror .save").click();
  await expectData(gm, "Ragnar le Roux", { notes: expect.stringContaining("Dette de jeu") });
  await close(sheet);
});

for (const written of [1, 2, 3]) {
  test(`a reload after write ${written} of a command loses and doubles nothing`, async ({
    table,
  }) => {
    const gm = await setTable(table);
    await table.forceDice(gm, [3, 3, 1, 1, 1, 1, 1, 1]);
    const card = await quick(gm, "Ragnar", "Hache", "Garde 1", "Garde 2");
    const { done } = await table.cutOff(gm, written);
    await button(card, "Tout appliquer").click();
    await done;
    await table.reload(gm);
    await gm.waitForFunction(() => !game.messages.contents[0].system.pending);
    for (const name of ["Garde 1", "Garde 2"]) await expectData(gm, name, { ticked: 3 });
    await step(card, "Annuler les dégâts");
    for (const name of ["Garde 1", "Garde 2"]) await expectData(gm, name, { ticked: 0 });
  });
}

test("a command writes each document once, its card aside", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Ysolde"]);
  await gm.evaluate(() => {
    window.written = [];
    for (const name of ["Actor", "Combat", "Combatant", "Scene"])
      Hooks.on(`update${name}`, (document) => window.written.push(document.name ?? name));
  });
  // Effort, Fatigue, a wound and a state each.
  await dealDamage(gm, 11, "Ragnar", "Ysolde");
  await posting(gm, () => button(tracker(gm), "Terminer").click());
  await expectData(gm, "Ysolde", { counters: { weakness: 10 } });
  expect(await gm.evaluate(() => window.written)).toEqual(["Ragnar", "Ysolde", "Ragnar", "Ysolde"]);
});
