import * as d100 from "../../support/d100";
import {
  bandRows,
  button,
  change,
  posting,
  quick,
  row,
  setTable,
  sheetOf,
  startConflict,
  step,
  withActor,
} from "../../support/metal";
import { expect, openSheet, test } from "../../support/table";

/** Creates an effect as a macro would. A number is added to its field, and a text replaces it. */
const affect = (gm, name, effect, fields, item = "") =>
  withActor(
    gm,
    name,
    async (actor, { effect, fields, item }) => {
      const isV13 = game.release.generation === 13;
      const changes = Object.entries(fields).map(([path, value]) => {
        const adds = typeof value === "number";
        const how = isV13 ? { mode: adds ? 2 : 5 } : { type: adds ? "add" : "override" };
        return { key: `system.${path}`, value: `${value}`, ...how };
      });
      const data = { name: effect, ...(isV13 ? { changes } : { system: { changes } }) };
      await (actor.items.getName(item) ?? actor).createEmbeddedDocuments("ActiveEffect", [data]);
    },
    { effect, fields, item },
  );

const tags = (scope) => scope.locator(".bm-active-effect");
const explaining = (scope, text) => scope.locator(`[data-tooltip-text*="${text}"]`);
const end = (page, scope, effect) =>
  posting(page, () => button(scope, `Mettre fin à l’effet ${effect}`).click());

test("an effect is listed and named, and its owner ends it and takes that back @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await startConflict(gm, ["Ragnar", "Garde 1"]);
  await affect(gm, "Ragnar", "Élan", { "skills.swordsman": 1, "unarmed.menace": "2", effort: 5 });
  await expect(row(player, "Ragnar").locator("[data-stat=effort]")).toHaveText("Effort 10");
  await expect(tags(row(player, "Ragnar"))).toHaveText(["Élan"]);
  await expect(explaining(row(player, "Ragnar"), "Ferrailleur 5 dont Élan +1, ")).toHaveText("7");
  await expect(explaining(row(player, "Ragnar"), "sous l’effet d’Élan")).toHaveCount(1);
  const roll = await quick(player, "Ragnar", "Ferrailleur 5");
  const sheet = await openSheet(player, "Ragnar");
  await expect(explaining(sheet, "Menace 2 dont Élan +2")).toHaveCount(1);

  const card = await end(player, sheet, "Élan");
  await expect(button(sheet, "Ferrailleur 4")).toBeVisible();
  await expect(tags(row(gm, "Ragnar"))).toHaveCount(0);
  await expect(explaining(roll, "Ferrailleur 5 dont Élan +1")).toHaveCount(1);
  await step(card, /^Annuler/);
  await expect(button(sheet, "Ferrailleur 5")).toHaveAttribute("data-tooltip-text", /Élan \+1$/);
  await expect(tags(row(gm, "Ragnar"))).toHaveText(["Élan"]);
});

test("with no GM, an item's effect is switched off rather than deleted, and can resume", async ({
  table,
}) => {
  const gm = await setTable(table);
  await affect(gm, "Ragnar", "<b>Soif</b>", { "skills.athlete": -1 }, "Hache");
  const player = await table.join("player1");
  await gm.close();
  const sheet = await openSheet(player, "Ragnar");
  await expect(tags(sheet)).toHaveText(["<b>Soif</b>"]);
  await end(player, sheet, "<b>Soif</b>");
  await expect(button(sheet, "Athlète 3")).toBeVisible();
  const card = await posting(player, () => button(sheet, /^Relancer l’effet/).click());
  await expect(button(sheet, "Athlète 2")).toBeVisible();
  await step(card, /^Annuler/);
  await expect(button(sheet, "Athlète 3")).toBeVisible();
});

test("a figurant's effect ends for one token alone, unknown to players @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await affect(gm, "Garde", "Rage", { value: 1, armour: 1 });
  await startConflict(gm, ["Ragnar", "Garde 1", "Garde 2"]);
  await expect(tags(bandRows(gm))).toHaveText(["Rage"]);
  const sheet = await sheetOf(gm, "Garde 1");
  await expect(explaining(sheet, "Valeur 3 dont Rage +1, armure +3 dont Rage +1")).toHaveText("6");
  const card = await end(gm, sheet, "Rage");
  const values = () =>
    Promise.all([1, 2].map((n) => withActor(gm, `Garde ${n}`, ({ system }) => system.value)));
  await expect.poll(values).toEqual([2, 3]);
  await table.settle();
  expect(await player.evaluate(() => document.body.innerHTML)).not.toContain("Rage");
  await step(card, /^Annuler/);
  await expect.poll(values).toEqual([3, 3]);
});

test("the icon of one of our statuses is no second entry", async ({ table }) => {
  const gm = await setTable(table);
  await change(gm, "Ragnar", { "system.state": "unconscious" });
  await expect.poll(() => withActor(gm, "Ragnar", ({ effects }) => effects.size)).toBe(1);
  const sheet = await openSheet(gm, "Ragnar");
  await expect(sheet.locator(".bm-status")).toHaveText("Inconscience");
  await expect(tags(sheet)).toHaveCount(0);
});

test.describe("in d100", () => {
  test.use({ world: "d100" });

  test("an effect is named in what follows from its characteristic @both", async ({ table }) => {
    const gm = await table.join("gm");
    const player = await table.join("player1");
    await d100.startFight(table, gm, "Ismène", "Pillard 1");
    await affect(gm, "Ismène", "Grâce", { "characteristics.dex": 2 });
    const sheet = await openSheet(player, "Ismène");
    await expect(explaining(sheet.locator(".bm-characteristics"), "dont Grâce +2")).toHaveCount(1);
    await expect(explaining(sheet, "sous l’effet de Grâce")).toHaveCount(2);
    await expect(explaining(sheet, "dont Grâce +4")).toHaveCount(1);
    await table.forceDice([d100.d(100, 10)]);
    const roll = await posting(player, () => d100.rollAtOnce(sheet, "Athlétisme"));

    const card = await end(player, d100.row(player, "Ismène"), "Grâce");
    await expect(explaining(sheet, "Grâce")).toHaveCount(0);
    await expect(explaining(roll, "dont Grâce +2")).toHaveCount(1);
    await step(card, /^Annuler/);
    await expect(tags(sheet)).toHaveText(["Grâce"]);
  });
});
