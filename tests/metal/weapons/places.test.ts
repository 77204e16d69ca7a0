import {
  activePowers,
  bear,
  borneBy,
  BRAISE,
  button,
  change,
  close,
  dataOf,
  dialog,
  expectData,
  expectTold,
  give,
  lastCard,
  posting,
  quick,
  rollDialog,
  row,
  setTable,
  sheetOf,
  startConflict,
  step,
  tracker,
  withActor,
} from "../../support/metal";
import { expect, targetTokens, test } from "../../support/table";

async function move(page, name: string, weapon: string, action: string) {
  const more = row(page, name).locator(".bm-more");
  if ((await more.getAttribute("open")) === null) await more.locator("summary").click();
  return posting(page, () => button(more.getByRole("group", { name: weapon }), action).click());
}

const ground = (page) => tracker(page).locator(".bm-ground");

const weaponsOf = async (page, name: string) =>
  (await dataOf(page, name)).items
    .filter(({ type }) => type === "weapon")
    .map(({ name, system }) => [name, system.equipped, system.dropped]);

const giftsOf = (page, name: string) =>
  withActor(page, name, ({ system }) => ({
    rupture: system.rupture(false),
    cover: system.coverAgainst(false),
    aspects: system.aspects.length,
    powers: system.powers.length,
  }));

test("a sheathed god-weapon keeps its gifts, and one on the ground gives nothing @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  await bear(gm, "Ragnar", BRAISE);
  const player = await table.join("player1");
  await quick(player, "Ragnar", "Voile");
  await startConflict(gm, ["Ragnar", "Garde 1"]);

  await expect(await move(player, "Ragnar", "Braise", "Rengainer")).toContainText(
    "Ragnar rengaine Braise.",
  );
  expect(await giftsOf(gm, "Ragnar")).toEqual({ rupture: 8, cover: 1, aspects: 6, powers: 4 });
  expect(await activePowers(gm, "Ragnar")).toEqual(["Voile"]);

  const dropped = await move(player, "Ragnar", "Braise", "Lâcher");
  expect(await giftsOf(gm, "Ragnar")).toEqual({ rupture: 6, cover: 1, aspects: 5, powers: 0 });
  await player.evaluate(() =>
    game.system.api.metal.attack({
      weapon: "Braise",
      targets: [game.actors.getName("Ysolde").uuid],
    }),
  );
  await expectTold(player, "« Braise » est au sol");
  await step(dropped, /^Annuler/);
  expect(await activePowers(gm, "Ragnar")).toEqual(["Voile"]);

  await move(player, "Ragnar", "Braise", "Lâcher");
  await posting(player, () => button(ground(player), "Ramasser Braise (Ragnar)").click());
  expect(await giftsOf(gm, "Ragnar")).toEqual({ rupture: 8, cover: 2, aspects: 6, powers: 4 });
  expect(await activePowers(gm, "Ragnar")).toEqual([]);
  await expect(row(player, "Ragnar").locator(".bm-pips")).toHaveAttribute("data-left", "1");
});

test("a thrown weapon lies on the ground, where anyone picks it up", async ({ table }) => {
  const gm = await setTable(table);
  await give(gm, "Garde 1", { type: "weapon", name: "Javelot", system: { range: 15 } });
  const player = await table.join("player2");
  await startConflict(gm, ["Ysolde", "Garde 1"]);
  await targetTokens(gm, "Ysolde");
  const sheet = await sheetOf(gm, "Garde 1");
  await button(sheet, "Javelot").click();
  await dialog(gm).getByLabel("Arme lancée").check();
  await expect(await rollDialog(gm)).toContainText("l’arme est au sol");
  await expect(button(sheet, "Ramasser Javelot")).toBeVisible();
  await close(sheet);

  await posting(player, () => button(ground(player), "Ramasser Javelot (Garde 1)").click());
  expect(await weaponsOf(gm, "Ysolde")).toContainEqual(["Javelot", true, false]);
  expect(await weaponsOf(gm, "Garde 1")).toEqual([["Lance", true, false]]);
  await expect(ground(player)).toHaveCount(0);

  await step(lastCard(gm), /^Annuler/);
  expect(await weaponsOf(gm, "Ysolde")).toEqual([["Épée", true, false]]);
  expect(await weaponsOf(gm, "Garde 1")).toContainEqual(["Javelot", false, true]);
});

test("an attack draws a sheathed weapon", async ({ table }) => {
  const gm = await setTable(table);
  await withActor(
    gm,
    "Ragnar",
    async ({ items }) => void (await items.getName("Hache").update({ "system.equipped": false })),
  );
  await expect(await quick(gm, "Ragnar", "Hache", "Garde 1")).toContainText(
    "Ragnar dégaine « Hache ».",
  );
  expect(await weaponsOf(gm, "Ragnar")).toContainEqual(["Hache", true, false]);
});

test("a foe's god-weapon has no name on the ground, and goes to whoever picks it up", async ({
  table,
}) => {
  const gm = await setTable(table);
  await bear(gm, "Garde 1", BRAISE);
  const player = await table.join("player1");
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  await move(gm, "Garde 1", "Braise", "Lâcher");
  await expect(lastCard(player)).toContainText("Garde 1 n’a plus une arme en main");
  await expect(player.locator("body")).not.toContainText("Braise");

  const card = await posting(player, () =>
    button(ground(player), "Ramasser Arme (Garde 1)").click(),
  );
  await expect(card).toContainText("Ragnar ramasse Braise, et en devient le Porteur.");
  await expectData(gm, "Ragnar", { bonds: [{ equipped: true, dropped: false }] });
  expect(await borneBy(gm, "Garde 1")).toEqual([]);
});

test("picking up a second god-weapon waits for the GM, and the fallen pick up nothing", async ({
  table,
}) => {
  const gm = await setTable(table);
  await bear(gm, "Ragnar", BRAISE);
  await bear(gm, "Ysolde", { name: "Glas", system: {} });
  const player = await table.join("player1");
  await startConflict(gm, ["Ragnar", "Ysolde"]);
  await move(gm, "Ysolde", "Glas", "Lâcher");
  await change(gm, "Ragnar", { "system.state": "unconscious" });
  await button(ground(player), /Glas/).click();
  await expectTold(player, "n’est pas en état d’agir");

  await change(gm, "Ragnar", { "system.state": "standing" });
  await posting(player, () => button(ground(player), /Glas/).click());
  await expect(lastCard(gm).locator("[data-answer=killed]")).toBeVisible();
  expect(await borneBy(gm, "Ragnar")).toEqual(["Braise"]);
});

test("a band throws each member's weapon, and the end of a conflict recalls a player's", async ({
  table,
}) => {
  const gm = await setTable(table);
  await gm.evaluate(async () => {
    const guard = game.actors.getName("Garde");
    const spear = guard.items.getName("Lance");
    await spear.update({ "system.range": 15 });
    await guard.update({ "system.usual": [{ id: spear.id, thrown: true }] });
  });
  await startConflict(gm, ["Ragnar", "Garde 1", "Garde 2"]);
  await move(gm, "Ragnar", "Hache", "Lâcher");
  await button(tracker(gm), "Suivant").click();
  await targetTokens(gm, "Ragnar");
  await table.forceDice([1, 2, 1, 1, 2, 1]);
  await posting(gm, () => button(tracker(gm), "Chacun son coup").click());
  await expect(ground(gm).getByRole("button")).toHaveCount(3);
  await expect(tracker(gm).locator(".bm-band-arm")).toContainText("Mains nues");

  const end = await posting(gm, () => button(tracker(gm), "Terminer").click());
  await expect(end).toContainText("Ragnar n’a pas ramassé « Hache »");
  await expect(end).not.toContainText("Lance");
  const sheet = await sheetOf(gm, "Ragnar");
  await posting(gm, () => button(sheet, "Ramasser Hache").click());
  expect(await weaponsOf(gm, "Ragnar")).toContainEqual(["Hache", true, false]);
});
