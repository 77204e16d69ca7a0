import {
  activePowers,
  bandRows,
  bear,
  borneBy,
  BRAISE,
  button,
  change,
  close,
  expectData,
  lastCard,
  posting,
  setTable,
  step,
  tracker,
} from "../../support/metal";
import { actorNames, addCopies, targetButton } from "../../support/no-map";
import { expect, openSheet, test } from "../../support/table";

const CAST = ["Garde", "Ragnar", "Ysolde"];

test("copies form a band, which strikes on one card and is targeted from its row", async ({
  table,
}) => {
  const gm = await setTable(table, { scene: false });
  const player = await table.join("player1");
  await change(gm, "Ragnar", { "system.usual": [{ id: "anyArm" }] });
  await addCopies(gm, "Garde", 3);
  await posting(gm, () => button(tracker(gm), "Commencer").click());
  await button(bandRows(player), /Garde 2/).click();
  await table.forceDice(Array(7).fill(1));
  const attack = await posting(player, () => button(tracker(player), /^Hache · /).click());
  await expect(attack).toContainText("Ragnar → Garde 2");

  for (const name of ["Ysolde", "Garde ×3"]) {
    await button(tracker(gm), "Suivant").click();
    await expect(tracker(gm).locator("[aria-current] > .bm-combatant-head .name")).toHaveText(name);
  }
  await targetButton(gm, "Ragnar").click();
  await table.forceDice(Array(9).fill(3));
  const card = await posting(gm, () => button(bandRows(gm), "Chacun son coup").click());
  await expect(card).toContainText("Ragnar · 3 coups à parer");
  await step(lastCard(player), "Encaisser");
  await step(card, "Appliquer");
  await expectData(gm, "Ragnar", { effort: 4 });
});

test("copies bear their original's god-weapon, as its tokens would, and leave it to it", async ({
  table,
}) => {
  const gm = await setTable(table, { scene: false });
  await bear(gm, "Garde", BRAISE);
  await addCopies(gm, "Garde", 2);
  await expect.poll(() => actorNames(gm)).toContain("Garde 2");
  const sheet = await openSheet(gm, "Garde 1");
  await posting(gm, () => button(sheet, "Voile").click());
  await close(sheet);
  expect(await borneBy(gm, "Garde 2")).toEqual(["Braise"]);
  expect(await activePowers(gm, "Garde 1")).toEqual(["Voile"]);
  for (const name of ["Garde", "Garde 2"]) expect(await activePowers(gm, name)).toEqual([]);

  await tracker(gm).locator("[data-do=endCombat]").click();
  await expect.poll(() => actorNames(gm)).toEqual(CAST);
  expect(await borneBy(gm, "Garde")).toEqual(["Braise"]);
});

test("a running conflict turns social and back, and each side keeps its skill", async ({
  table,
}) => {
  const gm = await setTable(table, { scene: false });
  await addCopies(gm, "Garde", 1);
  const ragnar = () =>
    gm.evaluate(() => {
      const { initiative, actor, system } = game.combat.turns.find(({ name }) => name === "Ragnar");
      const rupture = actor.system.rupture(actor.system.inSocialConflict);
      return { initiative, rupture, actions: system.actions.total };
    });
  await gm.waitForFunction(() => game.combat);
  await gm.evaluate(() =>
    game.combat.turns.find(({ name }) => name === "Ragnar").update({ "system.skill": "athlete" }),
  );
  await posting(gm, () => button(tracker(gm), "Commencer").click());
  const physical = { initiative: 6, rupture: 5, actions: 2 };
  await expect.poll(ragnar).toEqual(physical);

  const turn = (mode) =>
    posting(gm, () => tracker(gm).getByLabel("Nature du conflit").selectOption(mode));
  await expect(await turn("social")).toContainText("le conflit devient social");
  await expect.poll(ragnar).toEqual({ initiative: 6, rupture: 3, actions: 1 });
  const back = await turn("physical");
  await expect.poll(ragnar).toEqual(physical);
  await step(back, /^Annuler/);
  await expect(tracker(gm).getByLabel("Nature du conflit")).toHaveValue("social");
});
