import {
  bandRows,
  bear,
  button,
  cards,
  expectData,
  expectTold,
  HIT,
  lastCard,
  posting,
  power,
  quick,
  row,
  setExal,
  setTable,
  sheetOf,
  startConflict,
  step,
  tracker,
  withActor,
} from "../../support/metal";
import { expect, letTimePass, test, toggleHidden } from "../../support/table";
import { afflict, expectHeld, pick, picker } from "./gestures";

const endPasse = (gm) =>
  posting(gm, () => gm.evaluate(async () => void (await game.combat.nextRound())));
const undo = (card) => card.locator(".bm-card-foot [data-do=undo]").click();

test("a poison takes two gestures, then bites at each passe and ends on time @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  await button(row(gm, "Ragnar"), "+ État").click();
  await pick(gm, "Poison");
  await expectData(player, "Ragnar", { statuses: ["poisoned"] });
  await expect(row(player, "Ragnar").locator(".bm-condition")).toContainText("Poison");

  const card = await endPasse(gm);
  await expect(card).toContainText("Ragnar subit 2 dégâts (Poison)");
  await expect(card).toContainText("Effort 10 → 8");
  await endPasse(gm);
  const last = await endPasse(gm);
  await expectData(player, "Ragnar", { effort: 4, conditions: [], statuses: [] });
  await undo(last);
  await expectData(player, "Ragnar", {
    effort: 6,
    conditions: [{ passes: 2 }],
    statuses: ["poisoned"],
  });
});

test("a typed condition changes numbers, is named in them, and is offered again to the GM alone", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  const initiative = Number(await row(gm, "Ragnar").locator(".bm-initiative").textContent());
  await button(row(gm, "Ragnar"), "+ État").click();
  const typed = {
    name: "Gelé",
    dice: "−1",
    rupture: "-2",
    initiative: "-1",
    actions: "-1",
    menace: "+1",
  };
  for (const [field, value] of Object.entries(typed))
    await picker(gm).locator(`[name="condition.${field}"]`).fill(value);
  await posting(gm, () => button(picker(gm), "Valider").click());

  const rupture = row(player, "Ragnar").locator("[data-stat=rupture] .bm-why");
  await expect(rupture).toHaveText("4");
  await expect(rupture).toHaveAttribute("data-tooltip-text", /Gelé −2/);
  await expect(row(gm, "Ragnar").locator(".bm-pip")).toHaveCount(1);
  await expect(row(gm, "Ragnar").locator(".bm-initiative")).toHaveText(`${initiative - 1}`);
  await table.forceDice([2, 4, 3, 1, 1, 3]);
  const card = await quick(gm, "Ragnar", "Hache", "Garde 1");
  await expect(card.locator('[data-tooltip-text*="Gelé −1"]')).toHaveText(/3 dés/);
  await expect(card).toContainText("6 dégâts");

  await button(row(player, "Ragnar"), /^Mettre fin à l’état/).click();
  await expectHeld(gm, "Ragnar", []);
  await button(row(player, "Ragnar"), "+ État").click();
  await expect(picker(player).locator("[data-known]")).toHaveCount(6);
  await button(row(gm, "Garde 1"), "+ État").click();
  await picker(gm).locator('[name="condition.name"]').fill("gele");
  await button(picker(gm), "Valider").click();
  await expectData(gm, "Garde 1", { conditions: [{ name: "Gelé", rupture: -2 }] });
});

test("a whole band catches fire, and players learn neither its figures nor its hidden member", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await toggleHidden(gm, "Garde 3");
  await startConflict(gm, ["Ragnar", "Garde 1", "Garde 2", "Garde 3"]);
  await button(bandRows(gm), "+ État").click();
  await pick(gm, "En feu");
  await expect(bandRows(gm).locator(".bm-condition")).toContainText("×3");
  await expect(bandRows(player).locator(".bm-condition")).toContainText("×2");
  await expect(bandRows(player).locator(".bm-condition :is(.bm-why, button)")).toHaveCount(0);

  await endPasse(gm);
  await expectData(gm, "Garde 3", { ticked: 3 });
  await expect(lastCard(player)).toContainText("Garde 2 subit 3 dégâts");
  await expect(lastCard(player)).not.toContainText(/Garde 3|→/);
  await button(bandRows(gm), /^Mettre fin à l’état/).click();
  await expectHeld(gm, "Garde 3", []);
});

test("the turn skips whoever a condition fells, and the exal's card undoes both", async ({
  table,
}) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Ysolde"]);
  await afflict(gm, "Ragnar", { name: "Lave", damage: 10 });
  await setExal(gm, { dice: 6 });
  await table.forceDice([1, 1, 1, 1, 1]);
  const card = await endPasse(gm);
  await expect(card).toContainText("Ragnar subit 10 dégâts (Lave)");
  await expectData(gm, "Ragnar", { state: "unconscious", wounds: [{ cause: "Lave" }] });
  await expect(tracker(gm).locator(".combatant.active .bm-plain")).toHaveText("Ysolde");
  await undo(card);
  await expectData(gm, "Ragnar", { state: "standing", effort: 10, wounds: [] });
});

test("a module that cancels the damage does not hold up the passe", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Ysolde"]);
  await afflict(gm, "Ragnar", { name: "Poison", passes: 1 });
  await gm.evaluate(() => void Hooks.on("bloodlust-metal.preDamage", () => false));
  await endPasse(gm);
  await expect(tracker(gm)).toContainText("Passe 2");
  await expectData(gm, "Ragnar", { effort: 10, conditions: [] });
});

test("conditions end with the conflict, the scene or the clock", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Ysolde"]);
  for (const name of ["à terre", "Poison", "Effrayé", "Entravé"])
    await afflict(gm, "Ragnar", { name });
  await afflict(gm, "Ragnar", { name: "Ivre", dice: -1, hours: 2 });
  await tracker(gm).locator("[data-do=endCombat]").click();
  await expectHeld(gm, "Ragnar", ["Effroi", "Entraves", "Ivre"]);
  await expectData(gm, "Ragnar", { effort: 8 });

  await letTimePass(gm, "Nouvelle scène");
  await expectHeld(gm, "Ragnar", ["Entraves", "Ivre"]);
  await gm.evaluate(async () => void (await game.time.advance(3600)));
  await expectHeld(gm, "Ragnar", ["Entraves", "Ivre"]);
  await gm.evaluate(async () => void (await game.time.advance(3600)));
  await expectHeld(gm, "Ragnar", ["Entraves"]);
});

test("with no map and no conflict, the sheet adds a condition and plays its passes", async ({
  table,
}) => {
  const gm = await setTable(table, { scene: false });
  const sheet = await sheetOf(gm, "Ragnar");
  await button(sheet, "+ État").click();
  await pick(gm, "Poison");
  await posting(gm, () => button(sheet, "Jouer une passe").click());
  await gm.evaluate(() => game.system.api.metal.endPasse());
  await expectData(gm, "Ragnar", { effort: 6, conditions: [{ passes: 2 }] });
});

test("a token's status is the pack's condition", async ({ table }) => {
  const gm = await setTable(table);
  const toggle = () =>
    withActor(gm, "Garde 1", async (actor) => void (await actor.toggleStatusEffect("bound")));
  await toggle();
  await expectData(gm, "Garde 1", {
    conditions: [{ name: "Entraves", dice: -2 }],
    statuses: ["bound"],
  });
  await toggle();
  await expectData(gm, "Garde 1", { conditions: [], statuses: [] });
});

test("a weapon inflicts its condition with its damage, and a card adds another", async ({
  table,
}) => {
  const gm = await setTable(table);
  await withActor(
    gm,
    "Ragnar",
    async ({ items }) => void (await items.getName("Hache").sheet.render(true)),
  );
  await button(gm.locator(".bm-item"), "+ État").click();
  await pick(gm, "Poison");
  await table.forceDice(HIT);
  const card = await quick(gm, "Ragnar", "Hache", "Garde 1");
  await expect(card.locator(".bm-condition")).toContainText("Poison");
  await expectHeld(gm, "Garde 1", []);
  await step(card, "Appliquer");
  await expectHeld(gm, "Garde 1", ["Poison"]);
  await undo(card);
  await expectHeld(gm, "Garde 1", []);

  await step(card, "Appliquer");
  await button(card, "+ État").click();
  await pick(gm, "À terre");
  await expectHeld(gm, "Garde 1", ["Poison", "À terre"]);
});

test("a power makes its target kneel, unless the target passes its test", async ({ table }) => {
  const gm = await setTable(table);
  const inflicts = { name: "À genoux", dice: -2 };
  const effects = [{ id: "resist", kind: "test", value: 0, skill: "athlete" }];
  const items = [
    power("kneel", "Ordre", { inflicts }),
    power("dread", "Effroi", { inflicts, effects }),
  ];
  await bear(gm, "Ysolde", { name: "Glas", system: {}, items });
  await step(await quick(gm, "Ysolde", "Ordre", "Garde 1"), "Appliquer");
  await expectData(gm, "Garde 1", { ticked: 0, state: "standing", conditions: [inflicts] });

  const card = await quick(gm, "Ysolde", "Effroi", "Garde 2");
  await expect(button(card, "Appliquer")).toHaveCount(0);
  await card.locator('[data-do="metal.decline"]').click();
  await step(card, "Appliquer");
  await expectHeld(gm, "Garde 2", ["À genoux"]);
});

test("a bad call is refused with its cause, and writes nothing", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  const refusals = [
    [{ name: " " }, "Donnez un nom"],
    [{ name: "Gel", damage: -1 }, "Dégâts"],
    [{ name: "Gel", dice: "deux" }, "deux"],
    [{ name: "Gel", passes: 0 }, "une au moins"],
    [{ name: "Gel", passes: 1, hours: 1 }, "une durée"],
  ];
  for (const [condition, told] of refusals) {
    expect(await afflict(gm, "Ragnar", condition)).toBeNull();
    await expectTold(gm, told);
  }
  expect(await afflict(player, "Ysolde", { name: "Poison" })).toBeNull();
  await expect(cards(gm)).toHaveCount(0);
});
