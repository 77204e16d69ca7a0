import {
  button,
  cards,
  change,
  dataOf,
  dealDamage,
  exalOf,
  expectData,
  posting,
  quick,
  setExal,
  setTable,
  startConflict,
  step,
  tracker,
} from "../../support/metal";
import { expect, openSheet, test } from "../../support/table";

for (const second of ["gm2", "gm"]) {
  test(`${second === "gm" ? "one GM in two tabs" : "two GMs"}: a relayed command and the end of a passe happen once`, async ({
    table,
  }) => {
    const gm = await setTable(table);
    const twin = await table.join(second);
    const player = await table.join("player1");
    await setExal(gm, { dice: 3 });
    await startConflict(twin, ["Ragnar"]);
    await button(await openSheet(player, "Ragnar"), /^\+6 Effort/).click();
    await expectData(twin, "Ragnar", { effort: 16 });
    await button(tracker(player), "Finir mon tour").click();
    await expect(tracker(gm)).toContainText("Passe 2");
    for (const page of [gm, twin]) await expect(cards(page)).toHaveCount(3);
    await expect.poll(() => exalOf(gm)).toMatchObject({ dice: 2 });
    await expectData(gm, "Ragnar", { effort: 16, counters: { fatigue: 1 } });
  });
}

test("one GM in two tabs: when the leading tab closes, the other takes over", async ({ table }) => {
  const gm = await setTable(table);
  const twin = await table.join("gm");
  const player = await table.join("player1");
  await twin.close();
  await button(await openSheet(player, "Ragnar"), /^\+6 Effort/).click();
  await expect(cards(gm)).toHaveCount(1, { timeout: 10_000 });
  await expectData(gm, "Ragnar", { effort: 16 });
});

test("an action that spends and gains, while another user changes the same numbers", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await change(gm, "Ragnar", { "system.effort": 1 });
  await table.forceDice([2, 3, 3]);
  const card = await quick(gm, "Garde 1", "Lance", "Ragnar");
  await step(card, "Encaisser");
  const sheet = await openSheet(player, "Ragnar");
  await Promise.all([button(card, "Appliquer").click(), button(sheet, /^\+6 Effort/).click()]);
  // 3 damage on 1 Effort, and 6 bought: which of the two comes first decides whether the damage needs a box too.
  await expect(cards(gm)).toHaveCount(2);
  await expect(button(cards(gm).first(), "Annuler les dégâts")).toBeVisible();
  await gm.waitForFunction(() => game.messages.contents.every(({ system }) => !system.pending));
  const { effort, counters } = await dataOf(gm, "Ragnar");
  expect([
    [10, 2],
    [4, 1],
  ]).toContainEqual([effort, counters.fatigue]);
});

for (const written of [1, 2, 3]) {
  test(`a reload after write ${written} of a command loses and doubles nothing`, async ({
    table,
  }) => {
    const gm = await setTable(table);
    await table.forceDice([3, 3, 1, 1, 1, 1, 1, 1]);
    const card = await quick(gm, "Ragnar", "Hache", "Garde 1", "Garde 2");
    const { done } = await table.cutOff(gm, written);
    await button(card, "Tout appliquer").click();
    await done;
    await table.reload(gm);
    await gm.waitForFunction(() => !game.messages.contents[0].system.pending);
    for (const name of ["Garde 1", "Garde 2"]) await expectData(gm, name, { ticked: 3 });
    await step(card, "Annuler les dégâts");
    for (const name of ["Garde 1", "Garde 2"]) await expectData(gm, name, { ticked: 0 });
  });
}

test("a command writes each document once, its card aside", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Ragnar", "Ysolde"]);
  await gm.evaluate(() => {
    window.written = [];
    for (const name of ["Actor", "Combat", "Combatant", "Scene"])
      Hooks.on(`update${name}`, (document) => window.written.push(document.name ?? name));
  });
  // Effort, Fatigue, a wound and a state each.
  await dealDamage(gm, 11, "Ragnar", "Ysolde");
  await posting(gm, () => button(tracker(gm), "Terminer").click());
  await expectData(gm, "Ysolde", { counters: { weakness: 10 } });
  expect(await gm.evaluate(() => window.written)).toEqual(["Ragnar", "Ysolde", "Ragnar", "Ysolde"]);
});
