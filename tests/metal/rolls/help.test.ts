import {
  button,
  close,
  dialog,
  expectData,
  expectTold,
  GUARDS,
  lastCard,
  posting,
  rollDialog,
  setTable,
  startConflict,
  step,
  useAspect,
  withActor,
} from "../../support/metal";
import { expect, selectTokens, test } from "../../support/table";
import { openSkill } from "./gestures";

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
  await expect(call).toContainText(/Ysolde · 6 dés\s+\+3/);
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
  await expect(call).toContainText("Le test a été lancé");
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
