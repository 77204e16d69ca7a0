import {
  bear,
  BRAISE,
  button,
  change,
  close,
  dialog,
  exalOf,
  expectData,
  expectTold,
  form,
  lastCard,
  openExal,
  posting,
  rollDialog,
  setTable,
  step,
  tracker,
  openOrdeal,
} from "../../support/metal";
import {
  actorNames,
  addCopies,
  copiesField,
  expectClean,
  openJoin,
  pick,
  picker,
  targetButton,
} from "../../support/no-map";
import { expect, openSheet, test } from "../../support/table";

const CAST = ["Garde", "Ragnar", "Ysolde"];

const GUARDS = ["Garde 1", "Garde 2", "Garde 3"];

const EVERYONE = [...CAST, ...GUARDS].sort();

const QUICK = { modifiers: ["Shift"] };

test("a whole conflict, with its exal and its care, in a world with no scene @both", async ({
  table,
}) => {
  test.slow();
  const gm = await setTable(table, { scene: false });
  await bear(gm, "Ysolde", BRAISE);
  const ragnar = await table.join("player1");
  const ysolde = await table.join("player2", { theme: "light" });

  await test.step("the party and three copies join", async () => {
    await addCopies(gm, "Garde", 3);
    await expect.poll(() => actorNames(gm)).toEqual(EVERYONE);
    await posting(gm, () => button(tracker(gm), "Commencer").click());
    await expect(tracker(ragnar)).toContainText("Passe 1");
  });

  await test.step("a row is targeted, and only that copy is hurt", async () => {
    await button(tracker(ragnar), /^Garde.*3$/)
      .and(ragnar.locator("[aria-expanded]"))
      .click();
    const target = targetButton(ragnar, "Garde 2");
    await target.click();
    await expect(target).toHaveAttribute("aria-pressed", "true");
    await table.forceDice([6, 3, 3, 1, 1, 1, 3]);
    const sheet = await openSheet(ragnar, "Ragnar");
    await posting(gm, () => button(sheet, "Hache").click(QUICK));
    await close(sheet);
    await step(lastCard(gm), "Appliquer");
    await expectData(gm, "Garde 2", { ticked: 4 });
    for (const name of ["Garde", "Garde 1"]) await expectData(gm, name, { ticked: 0 });
    await expectClean(gm, "#combat-popout");
  });

  await test.step("with no target, a copy's attack asks for one", async () => {
    const sheet = await openSheet(gm, "Garde 1");
    await button(sheet, "Lance").click(QUICK);
    await expectClean(gm, ".bm-actor-picker");
    await table.forceDice([2, 2, 2]);
    const card = await posting(gm, () => pick(gm, "Ragnar"));
    await close(sheet);
    await button(lastCard(ragnar), "Encaisser").click();
    await step(card, "Appliquer");
    await expectData(gm, "Ragnar", { effort: 5 });
  });

  await test.step("a power feeds the exal, whose effect strikes the copies", async () => {
    const sheet = await openSheet(ysolde, "Ysolde");
    await button(sheet, "Flamme").click(QUICK);
    await picker(ysolde).getByLabel("Garde 3").check();
    await expect(picker(ysolde).getByLabel("Garde", { exact: true })).toHaveCount(0);
    await table.forceDice([3, 3, 3, 3]);
    const power = await posting(gm, () => button(picker(ysolde), "Valider").click());
    await close(sheet);
    await step(power, "Appliquer");
    await expectData(gm, "Garde 3", { ticked: 3 });

    const dice = (await openExal(gm)).locator("[data-do='metal.setExal']");
    await dice.fill("5");
    await dice.press("Enter");
    await expect.poll(() => exalOf(gm)).toMatchObject({ dice: 5 });
    await table.forceDice([2, 3, 3, 3, 3]);
    const fluid = await posting(gm, () => tracker(gm).locator("[data-do=nextRound]").click());
    await expect(fluid).toContainText("Éclairs de fluide");
    await step(fluid, "Tout appliquer");
    await expectData(gm, "Garde 1", { ticked: 1 });
    await expectData(gm, "Garde", { ticked: 0 });
  });

  await test.step("the GM wounds someone picked in the form", async () => {
    await openOrdeal(gm, "Sans test", "Ragnar");
    await form(gm).locator("[name=damage]").fill("8");
    await posting(gm, () => button(form(gm), "Appliquer").click());
    await expectData(gm, "Ragnar", { wounds: [{ overrun: 2 }] });
  });

  await test.step("the end deletes the copies, and Undo brings them back as they were", async () => {
    const end = () => posting(gm, () => tracker(gm).locator("[data-do=endCombat]").click());
    const summary = await end();
    await expect.poll(() => actorNames(gm)).toEqual(CAST);
    await step(summary, /^Annuler/);
    await expect.poll(() => actorNames(gm)).toEqual(EVERYONE);
    await expectData(gm, "Garde 2", { ticked: 5 });
    await expect(tracker(ragnar)).toContainText("Passe 2");
    await end();
    await expect.poll(() => actorNames(ragnar)).toEqual(CAST);
    await expectData(gm, "Ragnar", { counters: { weakness: 2 } });
  });

  await test.step("the GM says who gives care", async () => {
    await button(lastCard(gm), "Stabiliser").click();
    await pick(gm, "Ysolde");
    await table.forceDice([3, 3, 3, 3]);
    await rollDialog(gm);
    await expectData(gm, "Ragnar", { wounds: [{ hours: 1 }] });
  });
});

test("an attack's targets are picked and changed in its dialog, among those that the player sees", async ({
  table,
}) => {
  const gm = await setTable(table, { scene: false });
  const player = await table.join("player1");
  await addCopies(gm, "Garde", 3);
  await gm.evaluate(() =>
    game.combat.turns.find(({ name }) => name === "Garde 3").update({ hidden: true }),
  );
  await table.settle();
  await button(await openSheet(player, "Ragnar"), "Hache").click();
  await expect(picker(player).locator("[data-candidate]")).toHaveText([
    "Garde 1",
    "Garde 2",
    "Ysolde",
  ]);
  await pick(player, "Garde 1");
  const pool = dialog(player).locator("[data-stat=pool]");
  await expect(pool).toHaveText("4 dés");

  await dialog(player).locator(".bm-aim > summary").click();
  await dialog(player).getByRole("checkbox", { name: "Garde 1" }).uncheck();
  await expect(dialog(player).getByRole("alert")).toHaveText("Choisissez d’abord une cible.");
  await dialog(player).getByRole("checkbox", { name: "Garde 2" }).check();
  await dialog(player).getByRole("checkbox", { name: "Garde 1" }).check();
  await expect(pool).toHaveText("2 dés");
  await expectClean(player, ".bm-test-dialog");
  await expect(await rollDialog(player)).toContainText("Garde 1, Garde 2");
});

test("joining is checked and undone, reinforcements are numbered on, and a copy can be kept", async ({
  table,
}) => {
  const gm = await setTable(table, { scene: false, theme: "light" });
  const join = await openJoin(gm);
  await copiesField(join, "Garde").fill("99");
  await expectClean(gm, ".bm-prompt");
  await button(join, "Ajouter").click();
  await expectTold(gm, /Copies.*50/);
  await copiesField(join, "Garde").fill("2");
  await step(await posting(gm, () => button(join, "Ajouter").click()), /^Annuler/);
  await expect.poll(() => actorNames(gm)).toEqual(CAST);
  expect(await gm.evaluate(() => [game.combats.size, game.folders.size])).toEqual([0, 0]);

  await addCopies(gm, "Garde", 2);
  await posting(gm, () => button(tracker(gm), "Commencer").click());
  await addCopies(gm, "Garde", 2);
  await gm.waitForFunction(
    () => game.combat.turns.filter(({ initiative }) => initiative !== null).length === 6,
  );
  await gm.evaluate(() => game.combat.turns.find(({ name }) => name === "Garde 4").delete());
  await expect.poll(() => actorNames(gm)).toEqual(EVERYONE);

  await change(gm, "Garde 1", { folder: null });
  await bear(gm, "Garde 2", BRAISE);
  await tracker(gm).locator("[data-do=endCombat]").click();
  await expect.poll(() => actorNames(gm)).toEqual([...CAST, "Garde 1", "Garde 2"].sort());
});
