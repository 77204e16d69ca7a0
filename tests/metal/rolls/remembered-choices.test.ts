import {
  bandRows,
  bear,
  BRAISE,
  button,
  change,
  dataOf,
  dialog,
  expectData,
  GUARDS,
  lastCard,
  posting,
  row,
  setSetting,
  setTable,
  startConflict,
  step,
  useAspect,
} from "../../support/metal";
import { expect, targetTokens, test } from "../../support/table";
import { current, next } from "../attacks/band-turns";

test("usual choices are remembered, and spend only what their button says", async ({ table }) => {
  const gm = await setTable(table);
  await bear(gm, "Ragnar", BRAISE);
  await change(gm, "Ragnar", { "system.usual": [{ id: "anyArm" }] });
  const player = await table.join("player1");
  await startConflict(gm, ["Ragnar", ...GUARDS]);
  await expect(button(row(player, "Ragnar"), "Voile · 1 Effort")).toBeVisible();
  await next(gm, "Garde ×4");
  await targetTokens(gm, "Ragnar");
  await table.forceDice(Array(200).fill(3));
  await posting(gm, () => button(bandRows(gm), "Chacun son coup").click());

  // The dialog answers one blow, for 3 Effort. The 7 that are left pay for two more, and the last is free.
  await button(lastCard(player), /^Défendre en choisissant/).click();
  await useAspect(player, "Force", "Rehaut");
  await useAspect(player, "Tenace", "Rehaut");
  await button(dialog(player), "Lancer").click();
  await step(lastCard(player), "Défendre · 10 dés, Force, Tenace, 6 Effort");
  await expectData(gm, "Ragnar", { effort: 1, counters: { fatigue: 0 } });
  expect(await table.diceLeft()).toBe(200 - 4 * 3 - 3 * 10 - 8);
  // Braise's cover stops them all, so there is nothing to apply.
  await expect(lastCard(gm)).toContainText("4 coups · aucun dégât");
  await expect(button(lastCard(gm), "Appliquer")).toHaveCount(0);

  // By itself, the defence takes only the free aspect, and the settled turn moves on.
  await change(gm, "Ragnar", { "system.effort": 10 });
  await setSetting(gm, "autoUsualDefence", true);
  await setSetting(gm, "autoAdvance", true);
  await next(gm, "Ragnar");
  await button(bandRows(player), "Garde 1").click();
  await expect(row(player, "Ragnar").locator(".bm-aim")).toHaveText("Garde 1");
  await table.forceDice(Array(200).fill(3));
  await posting(player, () => button(row(player, "Ragnar"), /^Hache · /).click());
  await table.settle();
  await expect(current(gm)).toHaveText("Ragnar");
  await step(lastCard(gm), "Appliquer");
  await expect(current(gm)).toHaveText("Garde ×4");
  await table.forceDice(Array(4 * (3 + 8)).fill(3));
  await posting(gm, () => button(bandRows(gm), "Chacun son coup").click());
  await expect(current(gm)).toHaveText("Ragnar");
  expect(await table.diceLeft()).toBe(0);
  expect((await dataOf(gm, "Ragnar")).effort).toBe(10);
});
