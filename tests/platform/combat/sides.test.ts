import * as d100 from "../../support/d100";
import {
  bandRows,
  button,
  close,
  form,
  lastCard,
  posting,
  row,
  setTable,
  startApart,
  startConflict,
  step,
} from "../../support/metal";
import { addCopies, picker, targetButton } from "../../support/no-map";
import { expect, openSheet, targetTokens, test, tracker } from "../../support/table";

const sideList = (scope) => scope.locator("> .bm-side select");
const expectSide = (scope, side) =>
  expect(scope.locator("> .bm-side")).toHaveAttribute("aria-label", new RegExp(`: ${side}$`));
const turn = (gm, scope, side) => posting(gm, () => sideList(scope).selectOption(side));

test("with no map a band has a side, which the GM changes and takes back @both", async ({
  table,
}) => {
  const gm = await setTable(table, { scene: false });
  const player = await table.join("player1");
  await addCopies(gm, "Garde", 3);
  await expectSide(row(player, "Ragnar"), "Alliés");
  await expectSide(bandRows(player), "Adversaires");
  await expect(tracker(player).locator(".bm-side select")).toHaveCount(0);

  const card = await turn(gm, bandRows(gm), "party");
  await expectSide(bandRows(player), "Alliés");
  await step(card, /^Annuler/);
  await expectSide(bandRows(player), "Adversaires");

  await bandRows(gm).locator(".bm-band-name").click();
  await turn(gm, row(gm, "Garde 2"), "neutral");
  await expect(bandRows(player)).toContainText("Garde ×2");
  await expectSide(row(player, "Garde 2"), "Neutres");
});

test("a row's attack spares its own side, and lists put its opponents first", async ({ table }) => {
  const gm = await setTable(table);
  await startApart(gm, ["Ragnar", "Ysolde", "Garde 1", "Garde 2"]);
  const aim = row(gm, "Ragnar").locator(".bm-aim");
  await targetTokens(gm, "Garde 1", "Garde 2", "Ysolde");
  await expect(aim).toHaveText("Garde 1, Garde 2");
  await turn(gm, row(gm, "Garde 1"), "party");
  await turn(gm, row(gm, "Ysolde"), "foes");
  await expect(aim).toHaveText("Garde 2, Ysolde");

  await turn(gm, row(gm, "Ysolde"), "party");
  await targetTokens(gm);
  await button(await openSheet(gm, "Ragnar"), "Hache").click({ modifiers: ["Shift"] });
  await expect(picker(gm).locator(".bm-candidate").first()).toHaveText("Garde 2");
});

test("a band goes for the opposing side, and leaves the neutral alone", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Ysolde", "Garde 1", "Garde 2"]);
  await turn(gm, row(gm, "Ragnar"), "neutral");
  await gm.evaluate(async () => {
    while (!game.combat.system.current.formsBands) await game.combat.nextTurn();
  });
  await bandRows(gm).locator("[data-asks]").first().click();
  const ysolde = await gm.evaluate(() => game.actors.getName("Ysolde").uuid);
  for (const guard of ["Garde 1", "Garde 2"])
    await expect(form(gm).getByRole("combobox", { name: guard })).toHaveValue(ysolde);
});

test("the forecast follows sides, and leaves the neutral out", async ({ table }) => {
  const gm = await setTable(table);
  await startApart(gm, ["Ragnar", "Ysolde", "Garde 1"]);
  await turn(gm, row(gm, "Garde 1"), "neutral");
  await button(tracker(gm), "Jauger").click();
  const forecast = gm.locator("#bm-forecast");
  await expect(forecast.getByRole("alert")).toContainText("dans chaque camp");
  await expect(forecast.locator(".bm-forecast-band")).toHaveCount(0);
  await turn(gm, row(gm, "Garde 1"), "party");
  await expect(forecast.locator(".bm-forecast-band")).toContainText("(avec le groupe)");
  await close(forecast);
});

test("players take a secret token for neutral, whatever its side", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await startApart(gm, ["Ragnar", "Garde 1"]);
  await gm.evaluate(async () => {
    await game.scenes.active.tokens.getName("Garde 1").update({ disposition: -2 });
  });
  await turn(gm, row(gm, "Garde 1"), "foes");
  await expect(sideList(row(gm, "Garde 1"))).toHaveValue("foes");
  await table.settle();
  await expectSide(tracker(player).locator(".combatant").last(), "Neutres");
  await expect(lastCard(player)).not.toContainText("camp");
});

test.describe("in d100", () => {
  test.use({ world: "d100" });

  test("a fighter who changes sides is no longer its comrades' target", async ({ table }) => {
    const gm = await table.join("gm");
    await d100.startFight(table, gm, "Ismène", "Pillard 1", "Pillard 2");
    await targetButton(gm, "Pillard 1").click();
    const aim = d100.row(gm, "Ismène").locator(".bm-d100-aim");
    await expect(aim).toHaveText("Pillard 1");
    await sideList(d100.row(gm, "Pillard 1")).selectOption("party");
    await expect(aim).toHaveCount(0);
  });
});
