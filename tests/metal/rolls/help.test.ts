import {
  button,
  cards,
  close,
  dialog,
  expectData,
  expectTold,
  form,
  GUARDS,
  lastCard,
  posting,
  rollDialog,
  setTable,
  startConflict,
  step,
  tracker,
  useAspect,
  withActor,
} from "../../support/metal";
import { expect, selectTokens, test } from "../../support/table";
import { openSkill, stat } from "./gestures";

test("a macro's helpers cooperate, each for an action", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await startConflict(gm, ["Ragnar", "Ysolde", ...GUARDS]);
  const uuids = {};
  for (const name of ["Ragnar", "Ysolde", ...GUARDS])
    uuids[name] = await withActor(gm, name, (actor) => actor.uuid);
  const attack = (page, actor, target, helpers) =>
    page.evaluate((input) => game.system.api.metal.attack(input), {
      actor: uuids[actor],
      weapon: "unarmed",
      targets: [uuids[target]],
      helpers: helpers.map((name) => uuids[name]),
      quick: true,
    });

  expect(await attack(player, "Ragnar", "Garde 1", ["Ysolde"])).toBeNull();
  await expectTold(player, "Ysolde");
  await table.forceDice(Array(3 + 2 + 2).fill(1));
  await posting(gm, () => attack(gm, "Garde 1", "Ragnar", ["Garde 2", "Garde 3"]));
  expect(await table.diceLeft()).toBe(0);
  await expect(lastCard(player)).toContainText("Avec l’aide de Garde 3");
  const left = () => gm.evaluate(() => game.combat.turns.map(({ system }) => system.actions.left));
  await expect.poll(left).toEqual([2, 2, 1, 1, 1, 2]);
  await step(lastCard(gm), "Annuler");
  await expect.poll(left).toEqual([2, 2, 2, 2, 2, 2]);
});

test("helpers join from the card with their own pools", async ({ table }) => {
  const gm = await setTable(table);
  const [leader, helper] = [await table.join("player1"), await table.join("player2")];
  await openSkill(leader, "Ragnar", "Médecin");
  const call = await posting(leader, () => button(dialog(leader), "Demander de l’aide").click());

  await button(lastCard(helper), "Aider").click();
  await useAspect(helper, "Escrime", "Rehaut");
  await button(dialog(helper), "Aider").click();
  await expect(call).toContainText(/Ysolde · Médecin · 6 dés.*\+3/s);
  await button(lastCard(helper), "Aider").click({ modifiers: ["Shift"] });
  await expectTold(helper, "Ysolde participe déjà");
  // Ragnar's Médecin is 1, so a second helper gives a single die.
  await selectTokens(gm, "Garde 1");
  await button(lastCard(gm), "Aider").click({ modifiers: ["Shift"] });
  await expect(call).toContainText("+4 dés");

  // The help was for Médecin.
  await button(call, /^Revoir/).click();
  await expect(dialog(leader).getByLabel("Compétence")).toBeDisabled();
  await close(dialog(leader));

  await expect(await posting(leader, () => button(call, "Lancer").click())).toContainText(
    "Médecin · 5 dés",
  );
  await expect(call).toContainText("Cette coopération est terminée");
});

test("a preparation is kept, blocked, refused with the same skill or aspect, then spent", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await openSkill(player, "Ragnar", "Athlète");
  await useAspect(player, "Force", "Rehaut");
  await posting(player, () => button(dialog(player), "Préparer (+3 dés)").click());
  await expectData(gm, "Ragnar", { preparation: { dice: 3 } });

  await selectTokens(gm, "Garde 1");
  await table.forceDice([2, 3, 3, /* the prepared test */ 1, 2, 3, 4, 5, 6]);
  await expect(
    await posting(gm, () => button(lastCard(gm), /^Bloquer/).click({ modifiers: ["Shift"] })),
  ).toContainText("perd 1 dé");

  await openSkill(player, "Ragnar", "Athlète");
  await dialog(player)
    .getByLabel(/Préparation\s: \+2 dés/)
    .check();
  await expect(dialog(player).getByRole("alert")).toContainText(/Athlète\s» a déjà servi/);
  await dialog(player).getByLabel("Compétence").selectOption("swordsman");
  await useAspect(player, "Force", "Rehaut");
  await expect(dialog(player).getByRole("alert")).toContainText(/Force\s» a déjà servi/);
  await useAspect(player, "Force", "Non");
  await expect(await rollDialog(player)).toContainText("Ferrailleur · 6 dés");
  await expectData(gm, "Ragnar", { preparation: null });
});

/** The GM asks for Athlète. Ragnar calls for help, and Ysolde gives him half of 2 dice and Escrime's 2. */
async function helpedRequest(table) {
  const gm = await setTable(table);
  const [leader, helper] = [await table.join("player1"), await table.join("player2")];
  await button(tracker(gm), "Épreuve").click();
  await posting(leader, () => button(form(gm), "Demander").click());
  const request = cards(leader).first();
  await button(request, "Lancer").click();
  const call = await posting(leader, () => button(dialog(leader), "Demander de l’aide").click());
  return { gm, leader, helper, request, call };
}

async function lendAHand(helper) {
  await button(lastCard(helper), "Aider").click();
  await useAspect(helper, "Escrime", "Rehaut");
  await button(dialog(helper), "Aider").click();
}

test("help counts when the request's own button rolls the test", async ({ table }) => {
  const { leader, helper, request, call } = await helpedRequest(table);
  await lendAHand(helper);
  await expect(call).toContainText("+2 dés");
  await button(request, "Lancer").click();
  await expect(stat(leader, "pool")).toHaveText("5 dés");
  await button(dialog(leader), "Lancer").click();
  await expect(request).toContainText("Athlète · 5 dés");
  await expect(call).toContainText("Cette coopération est terminée");
});

test("help counts for a window that was opened before it was called", async ({ table }) => {
  const gm = await setTable(table);
  const [leader, helper] = [await table.join("player1"), await table.join("player2")];
  await button(tracker(gm), "Épreuve").click();
  const request = await posting(gm, () => button(form(gm), "Demander").click());
  await button(request.locator(".bm-ask").filter({ hasText: "Ragnar" }), "Lancer").click();
  await button(lastCard(leader), "Lancer").click();
  const call = await posting(leader, () => button(dialog(leader), "Demander de l’aide").click());
  await lendAHand(helper);
  await expect(call).toContainText("+2 dés");
  await button(dialog(gm), "Lancer").click();
  await expect(request).toContainText("Athlète · 5 dés");
});

test("giving up a request ends the call for help with it", async ({ table }) => {
  const { helper, request, call } = await helpedRequest(table);
  await expect(button(lastCard(helper), "Aider")).toBeVisible();
  await request.locator("[data-do='metal.decline']").click();
  await expect(call).toContainText("Cette coopération est terminée");
  await expect(button(lastCard(helper), "Aider")).toHaveCount(0);
});

test("a helper is offered no reroll, and the card says with what they help", async ({ table }) => {
  const { gm, helper, call } = await helpedRequest(table);
  await button(lastCard(helper), "Aider").click();
  const uses = dialog(helper).getByRole("radiogroup", { name: "Escrime" });
  await expect(uses.getByLabel("Faille")).toHaveCount(1);
  await expect(uses.getByLabel("Relance")).toHaveCount(0);
  await useAspect(helper, "Escrime", "Rehaut");
  await button(dialog(helper), "Aider").click();
  await expect(lastCard(gm)).toContainText(/Ysolde · Athlète · 4 dés.*Escrime · Rehaut 2/s);
  await expect(call).toContainText("+2 dés");
});

for (const mode of [/^Préparer/, /^Réussite auto/]) {
  test(`a reroll is not paid for when no die is rolled: ${mode.source}`, async ({ table }) => {
    const gm = await setTable(table);
    await openSkill(gm, "Ragnar", "Athlète");
    await useAspect(gm, "Force", "Rehaut");
    await useAspect(gm, "Tenace", "Relance");
    await expect(dialog(gm)).toContainText("3 Effort");
    await posting(gm, () => button(dialog(gm), mode).click());
    await table.settle();
    await expectData(gm, "Ragnar", { effort: 10 });
  });
}
