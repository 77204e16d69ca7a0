import {
  button,
  expectData,
  expectTold,
  GUARDS,
  lastCard,
  posting,
  quick,
  row,
  setTable,
  startApart,
  step,
  tracker,
} from "../../support/metal";
import { expect, test } from "../../support/table";
import { names, next, pipsLeft } from "./gestures";

test("a three-passe fight of two players against four unlinked figurants @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  const [ragnar, ysolde] = [await table.join("player1"), await table.join("player2")];
  const strike = async (page, who, weapon, target, dice) => {
    await table.forceDice(dice);
    await quick(page, who, weapon, target);
    if (page === gm) await step(lastCard(target === "Ragnar" ? ragnar : ysolde), "Défendre");
    await step(lastCard(gm), "Appliquer");
    expect(await table.diceLeft()).toBe(0);
  };

  // Initiative: Ragnar 4 + 3, Ysolde 3 + 2, the guards 3. Everyone has 2 actions.
  await startApart(gm, [...GUARDS, "Ysolde", "Ragnar"]);
  await expect(names(ysolde)).toHaveText(["Ragnar", "Ysolde", ...GUARDS]);

  // Passe 1. Ragnar: 4 + 3 − 0 = 7 against rupture 4; 7 + 3 + 5 = 15 boxes.
  await strike(ragnar, "Ragnar", "Hache", "Garde 1", [2, 4, 6, 6, 1, 1, 3]);
  await expect(pipsLeft(ysolde, "Ragnar")).toHaveCount(1);
  await next(ragnar, "Ysolde", "Finir mon tour");
  // Ysolde: (3 + 2) − (1 + 1) = 3 boxes.
  await strike(ysolde, "Ysolde", "Épée", "Garde 2", [2, 4, 6, 2, 3, 3]);
  await next(ysolde, "Garde 1", "Finir mon tour");
  // Garde 1, now at threshold 12: 3 + 2 − 0 = 5 against Ysolde's 4. Effort 5, Fatigue 1, Faiblesse 1 noted.
  await strike(gm, "Garde 1", "Lance", "Ysolde", [4, 4, 6, 1, 1, 1]);
  for (const name of ["Garde 2", "Garde 3", "Garde 4", "Ragnar"]) await next(gm, name);
  // Ragnar: 2 + 3 = 5 on 15 boxes fills the counter.
  await strike(ragnar, "Ragnar", "Hache", "Garde 1", [2, 4, 3, 3, 1, 3, 3]);
  await expect(row(ragnar, "Garde 1")).toContainText("Inconscience");
  // Garde 1 is skipped. The others all pass, Ragnar has no action left, and the passe ends.
  for (const name of ["Ysolde", "Garde 2", "Garde 3", "Garde 4", "Ragnar"]) await next(gm, name);
  await expect(tracker(ysolde)).toContainText("Passe 2");

  // Passe 2. Ragnar buys ½ (4 + 3) = 4 actions for 3 Effort.
  await row(ragnar, "Ragnar").locator("summary").click();
  await posting(ragnar, () => button(row(ragnar, "Ragnar"), /^Force.*\+2 actions/).click());
  await expect(pipsLeft(gm, "Ragnar")).toHaveCount(4);
  // 3 + 3 − 0 = 6: 3 + 6 + 2 + 2 = 13, and the line is struck out to 15.
  await strike(ragnar, "Ragnar", "Hache", "Garde 2", [2, 2, 2, 1, 1, 1, 1]);
  // Garde 3 acts out of turn: (3 + 2) − (1 + 1) = 3. Effort 7 → 4.
  await strike(gm, "Garde 3", "Lance", "Ragnar", [2, 2, 2, 2, 3, 3, 3]);
  await expectTold(gm, "Garde 3 agit hors de son tour");
  await button(tracker(gm), "Passe suivante").click();
  await expect(tracker(gm)).toContainText("Passe 3");
  await expect(pipsLeft(gm, "Ragnar")).toHaveCount(2);

  // Passe 3. 5 on Ysolde's 5 Effort, past her rupture again: Effort 0, Fatigue 2.
  await strike(gm, "Garde 4", "Lance", "Ysolde", [2, 2, 2, 1, 3, 3]);
  // 2 + 2 = 4 on no Effort ticks a box and leaves 2: Fatigue 3.
  await strike(gm, "Garde 4", "Lance", "Ysolde", [2, 4, 1, 1, 3, 3]);
  await row(gm, "Garde 3").locator("summary").click();
  await button(row(gm, "Garde 3"), "Fuir").click();
  await expect(row(ysolde, "Garde 3")).toContainText("En fuite");
  await expect(row(ysolde, "Ysolde")).toContainText("+2 Faiblesse");
  await expectData(gm, "Ysolde", { counters: { weakness: 0 } });

  const summary = await posting(gm, () => button(tracker(gm), "Terminer").click());
  await expect(summary).toContainText(
    /Fin du conflit.*Ysolde.*Égratignure.*Garde 1.*Inconscience/s,
  );
  await expectData(gm, "Ragnar", { effort: 4, counters: { fatigue: 0, weakness: 0 }, wounds: [] });
  await expectData(gm, "Ysolde", { effort: 2, counters: { fatigue: 3, weakness: 2, tension: 0 } });
  for (const [at, ticked] of [20, 15, 0, 0].entries()) await expectData(gm, GUARDS[at], { ticked });
  await expect(tracker(ragnar)).toContainText("Aucun combat");

  await step(summary, "Annuler");
  await expect(tracker(ragnar)).toContainText("Passe 3");
  await expectData(gm, "Ysolde", { counters: { weakness: 0 } });
});
