import {
  activePowers,
  bear,
  BRAISE,
  button,
  change,
  close,
  dealDamage,
  dialog,
  exalOf,
  expectData,
  expectTold,
  form,
  lastCard,
  posting,
  quick,
  row,
  setExal,
  setTable,
  startConflict,
  step,
  tracker,
  withActor,
} from "../../support/metal";
import { expect, letTimePass, openSheet, test, toggleStatus } from "../../support/table";

/** Gives Ysolde's Braise more powers. */
const teach = (gm, ...powers) =>
  withActor(
    gm,
    "Braise",
    async (weapon, all) =>
      void (await weapon.createEmbeddedDocuments(
        "Item",
        all.map(({ name, ...system }) => ({ type: "power", name, system })),
      )),
    powers,
  );

const effect = (kind, value, more = {}) => ({ id: kind, kind, value, ...more });

test("a bearer who falls stops maintaining, by a blow or by a status", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Garde 1", BRAISE);
  await quick(gm, "Garde 1", "Voile");
  const blow = await dealDamage(gm, 30, "Garde 1");
  await change(gm, "Garde 1", { "system.state": "standing" });
  expect(await activePowers(gm, "Garde 1")).toEqual([]);
  await change(gm, "Garde 1", { "system.state": "unconscious" });
  await step(blow, "Annuler");
  expect(await activePowers(gm, "Garde 1")).toEqual(["Voile"]);

  // A toggle goes by the status that the token shows, which comes after the data.
  await expectData(gm, "Garde 1", { statuses: [] });
  for (const [state, statuses] of Object.entries({ unconscious: ["unconscious"], standing: [] })) {
    await toggleStatus(gm, "Garde 1", "unconscious");
    await expectData(gm, "Garde 1", { state, statuses });
  }
  expect(await activePowers(gm, "Garde 1")).toEqual([]);
});

test("an active power changes each number, says so, and counts its uses", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  const effects = [
    effect("menace", 2),
    effect("cover", 1),
    effect("rupture", 1),
    effect("initiative", 4),
    effect("actions", 1),
    effect("skill", 1, { skill: "swordsman" }),
  ];
  await teach(gm, { name: "Furie", kind: "instant", uses: 1, effects });
  await startConflict(gm, ["Ysolde", "Garde 1"]);
  const initiative = () =>
    withActor(gm, "Ysolde", ({ system }) => system.combatant.parent.initiative);
  const before = await initiative();
  const sheet = await openSheet(gm, "Ysolde");
  await button(sheet, "Furie").click();
  await expect(sheet).toContainText("0/1 par scène");
  await expect.poll(initiative).toBe(before + 4);
  await expect(sheet.locator("[data-stat=rupture] .bm-why")).toHaveAttribute(
    "data-tooltip-text",
    /Furie \+1/,
  );
  await expect(sheet.locator("li.bm-divine-arm .bm-why")).toHaveAttribute(
    "data-tooltip-text",
    "Menace 5 dont Furie +2 · Couverture 3 dont Furie +1",
  );
  await expect(row(gm, "Ysolde").locator(".bm-pip.bm-on")).toHaveCount(2);
  await expect(row(gm, "Ysolde").locator('[data-tooltip-text*="Furie +4"]')).toHaveCount(1);
  await expect(row(gm, "Ysolde").locator(".bm-pips")).toHaveAttribute(
    "data-tooltip-text",
    /Furie \+1/,
  );
  await button(sheet, "Furie").click();
  await expectTold(gm, "est déjà prêt");
  await close(sheet);

  // Ferrailleur 3, +1 in combat, +1 from the power; then the guard's 3 dice.
  await table.forceDice([2, 3, 3, 3, 3, 1, 1, 3]);
  const card = await quick(gm, "Ysolde", "Braise", "Garde 1");
  await expect(card.locator('[data-tooltip-text*="menace 5 dont Furie +2"]')).toHaveCount(1);
  await expect(card.locator('[data-tooltip-text*="au combat +1, Furie +1"]')).toHaveCount(1);

  await gm.locator("#combat-popout [data-do=nextRound]").click();
  await expect.poll(initiative).toBe(before);
  await button(await openSheet(gm, "Ysolde"), "Furie").click();
  await expectTold(gm, "ne peut plus être utilisé");
});

test("a power restores, asks its targets for a test, and is augmented with its qualities", async ({
  table,
}) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  await change(gm, "Ragnar", { "system.counters.tension": 1 });
  await teach(gm, {
    name: "Chant",
    rolled: true,
    effects: [
      effect("effort", 3),
      effect("tension", 2, { onTargets: true }),
      effect("test", -1, { skill: "athlete" }),
    ],
    augmentations: [
      effect("damage", 2, { name: "Strident", cost: 1 }),
      effect("rupture", 2, { name: "Airain", cost: 1 }),
      effect("note", 0, { name: "Écho", cost: 1 }),
    ],
  });
  const player = await table.join("player2");
  await table.forceDice([2, 4, 5, /* a reroll that fails */ 1, 1]);
  const card = await quick(player, "Ysolde", "Chant", "Ragnar");
  await expect(card).toContainText(/Effort \+3.*2 qualités à dépenser/s);
  await expectData(gm, "Ragnar", { counters: { tension: 0 } });
  await expectData(gm, "Ysolde", { effort: 13 });
  await expect(card.locator(".bm-ask")).toContainText(/Ragnar.*Athlète/s);

  for (const die of [1, 2]) await card.getByRole("checkbox").nth(die).check();
  await step(card, /^Relancer avec Escrime/);
  await expectData(gm, "Ragnar", { counters: { tension: 1 } });
  await expectData(gm, "Ysolde", { effort: 10 });
  await expect(card.locator(".bm-ask")).toHaveCount(0);
  await step(lastCard(gm), "Annuler la relance");

  await step(card, /^Strident/);
  await step(card, /^Airain/);
  await expect(button(card, /^Écho/)).toBeDisabled();
  await expect(card).toContainText("2 dégâts");
  const rupture = () => withActor(gm, "Ysolde", ({ system }) => system.rupture(false));
  expect(await rupture()).toBe(8);
  await step(card, "Annuler l’augmentation");
  expect(await rupture()).toBe(6);
});

test("a power that is rolled blind changes no sheet until the GM applies it", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  await teach(gm, {
    name: "Chant",
    kind: "maintained",
    rolled: true,
    effects: [effect("effort", 3)],
    augmentations: [effect("rupture", 2, { name: "Airain", cost: 1 })],
  });
  const player = await table.join("player2");
  await button(await openSheet(player, "Ysolde"), "Chant").click();
  await dialog(player).getByLabel("Visibilité du jet").selectOption("blind");
  await table.forceDice([2, 4, 5]);
  const card = await posting(gm, () => button(dialog(player), "Lancer").click());
  await expect(button(card, "Appliquer le résultat")).toBeVisible();
  await expect(button(card, /^Airain/)).toHaveCount(0);
  await table.settle();
  expect(await activePowers(player, "Ysolde")).toEqual([]);
  await expectData(player, "Ysolde", { effort: 10 });
  expect(await exalOf(player)).toMatchObject({ dice: 1 });

  await step(card, "Appliquer le résultat");
  await expectData(player, "Ysolde", { effort: 13 });
  expect(await activePowers(gm, "Ysolde")).toEqual(["Chant"]);
  await expect(button(card, /^Airain/)).toBeEnabled();
  await step(card, "Annuler le résultat");
  await expectData(player, "Ysolde", { effort: 10 });
  expect(await activePowers(gm, "Ysolde")).toEqual([]);
});

test("active powers feed the exal, and a maintained one shows, lends its dice and stops", async ({
  table,
}) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  const [player, other] = [await table.join("player2"), await table.join("player1")];
  await startConflict(gm, ["Ysolde", "Ragnar"]);
  await quick(player, "Ysolde", "Foyer");
  expect((await exalOf(gm)).dice).toBe(0);
  await quick(player, "Ysolde", "Voile");
  await expect(tracker(other).locator("[data-stat=exal]")).toHaveText("1 dé");
  await expect(row(other, "Ysolde")).toContainText("Voile");
  await expect(row(gm, "Ysolde").locator(".bm-pip.bm-on")).toHaveCount(1);
  await expectData(gm, "Ysolde", { effort: 9 });

  const sheet = await openSheet(player, "Ysolde");
  await button(sheet, /^Athlète/).click();
  await dialog(player).getByLabel("Voile (+2)").check();
  await expect(dialog(player).locator("[data-stat=pool]")).toHaveText("4 dés");
  await close(dialog(player));
  await expect(button(sheet, "Arrêter Voile")).toContainText("Maintenu");
  await button(row(player, "Ysolde"), "Arrêter Voile").click();
  await expect(row(other, "Ysolde")).not.toContainText("Voile");
});

test("a rolled power deals its damage on a success, and its critical failure adds three dice", async ({
  table,
}) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  await table.forceDice([1, 1, 1, 2, /* reroll */ 5]);
  const card = await quick(gm, "Ysolde", "Flamme", "Garde 1");
  await expect(card).toContainText(/Échec critique.*L’exal gagne 4 dés.*Aucun dégât/s);
  await expect(tracker(gm).locator("[data-stat=exal]")).toHaveText("4 dés");

  await card.getByRole("checkbox").first().check();
  await step(card, /^Relancer avec Escrime/);
  expect((await exalOf(gm)).dice).toBe(1);
  await step(card, "Appliquer");
  await expectData(gm, "Garde 1", { ticked: 3 });
  for (const label of ["Annuler les dégâts", "Annuler la relance", "Annuler"])
    await step(card, label);
  expect((await exalOf(gm)).dice).toBe(0);
  await expectData(gm, "Ysolde", { effort: 10 });
});

test("End names the damage that a power has yet to deal", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  await startConflict(gm, ["Ysolde", "Garde 1"]);
  await table.forceDice([5, 5, 5, 2]);
  await quick(gm, "Ysolde", "Flamme", "Garde 1");
  await tracker(gm).locator("[data-do=endCombat]").click();
  await expect(form(gm)).toContainText("3 dégâts à appliquer");
});

test("a power that costs more Effort than is left offers a Fatigue box", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  await change(gm, "Ysolde", { "system.effort": 0 });
  await button(await openSheet(gm, "Ysolde"), "Voile").click();
  await button(form(gm), "Cocher 1 case de Fatigue").click();
  await expectData(gm, "Ysolde", { effort: 5, counters: { fatigue: 1 } });
});

test("two powers at the same moment add two dice, and the exal stops at 200", async ({ table }) => {
  const gm = await setTable(table);
  for (const name of ["Ragnar", "Ysolde"]) await bear(gm, name, BRAISE);
  const [one, two] = [await table.join("player1"), await table.join("player2")];
  const glows = [
    button(await openSheet(one, "Ragnar"), "Lueur"),
    button(await openSheet(two, "Ysolde"), "Lueur"),
  ];
  await Promise.all(glows.map((glow) => glow.click()));
  await expect(tracker(gm).locator("[data-stat=exal]")).toHaveText("2 dés");
  await expect(lastCard(gm)).toContainText("L’exal gagne 1 dé");

  await setExal(gm, { dice: 200 });
  await glows[0].click();
  await expectTold(one, "L’exal s’arrête à 200 dés");
  expect((await exalOf(gm)).dice).toBe(200);
});

for (const kind of ["instant", "maintained", "permanent"]) {
  test(`a failed power is not rerolled into a success after a new scene: ${kind}`, async ({
    table,
  }) => {
    const gm = await setTable(table);
    await bear(gm, "Ysolde", BRAISE);
    await teach(gm, { name: "Chant", kind, rolled: true, effects: [effect("effort", 5)] });
    const player = await table.join("player2");
    await table.forceDice([1, 1, 2, /* each try at a reroll */ 6, 6]);
    const card = await quick(player, "Ysolde", "Chant");
    const reroll = button(card, /^Relancer avec Escrime/);
    await card.getByRole("checkbox").first().check();

    // The player presses before hearing of the new scene.
    const { resume } = await table.suspend(player);
    const scene = await posting(gm, () => letTimePass(gm, "Nouvelle scène"));
    await reroll.click();
    await resume();
    await expectTold(player, "Ce test est clos : le pouvoir");
    await expect(reroll).toHaveCount(0);
    await expectData(gm, "Ysolde", { effort: 10 });

    await step(scene, "Annuler");
    await card.getByRole("checkbox").first().check();
    await step(card, /^Relancer avec Escrime/);
    await expect(card).toContainText("Effort +5");
  });
}

test("a maintained power that outlasts its scene is not corrected into a failure", async ({
  table,
}) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  await teach(gm, { name: "Chant", kind: "maintained", rolled: true });
  await table.forceDice([2, 4, 5]);
  await quick(gm, "Ysolde", "Chant");
  const amend = gm.locator('#chat [data-do="metal.openAmend"]');
  await expect(amend).toHaveCount(1);
  await posting(gm, () => letTimePass(gm, "Nouvelle scène"));
  await expect(amend).toHaveCount(0);
  expect(await activePowers(gm, "Ysolde")).toEqual(["Chant"]);
});

test("a power's card stops offering augmentations at a new scene, though its damage is applied", async ({
  table,
}) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", BRAISE);
  const augmentations = [effect("effort", 3, { name: "Souffle", cost: 1 })];
  await teach(gm, { name: "Chant", kind: "instant", rolled: true, damage: 1, augmentations });
  await table.forceDice([2, 4, 5]);
  const card = await quick(gm, "Ysolde", "Chant", "Garde 1");
  await step(card, "Appliquer");
  await expect(button(card, /^Souffle/)).toBeEnabled();
  await posting(gm, () => letTimePass(gm, "Nouvelle scène"));
  await expect(button(card, /^Souffle/)).toHaveCount(0);
});

for (const kind of ["instant", "maintained"]) {
  test(`the card of a power sells no augmentation after a new scene: ${kind}`, async ({
    table,
  }) => {
    const gm = await setTable(table);
    await bear(gm, "Ysolde", BRAISE);
    const augmentations = [effect("effort", 3, { name: "Souffle", cost: 1 })];
    await teach(gm, { name: "Chant", kind, rolled: true, augmentations });
    const player = await table.join("player2");
    await table.forceDice([2, 4, 5]);
    const card = await quick(player, "Ysolde", "Chant");
    await expect(button(card, /^Souffle/)).toBeEnabled();

    // The player presses before hearing of the new scene.
    const { resume } = await table.suspend(player);
    const scene = await posting(gm, () => letTimePass(gm, "Nouvelle scène"));
    await button(card, /^Souffle/).click();
    await resume();
    await expectTold(player, "Trop tard pour augmenter");
    await expect(button(card, /^Souffle/)).toHaveCount(0);
    await expectData(gm, "Ysolde", { effort: 10 });

    await step(scene, "Annuler");
    await step(card, /^Souffle/);
    await expectData(gm, "Ysolde", { effort: 13 });
  });
}
