import { button, expectData, HIT, lastCard, quick, setTable, step } from "../../support/metal";
import { expect, test } from "../../support/table";

for (const [mode, rollerSees, gmSees] of [
  ["blind", false, true],
  ["gm", true, true],
  ["self", true, false],
]) {
  test(`in ${mode} mode, others see no dice, outcome or button @both`, async ({ table }) => {
    const gm = await setTable(table);
    const [roller, other] = [await table.join("player1"), await table.join("player2")];
    await roller.locator("#roll-mode").selectOption(table.generation === 13 ? `${mode}roll` : mode);
    await table.forceDice([2, 4, 3, 3]);
    await quick(roller, "Ragnar", "Hache", "Ysolde");
    for (const [page, sees] of [
      [roller, rollerSees],
      [gm, gmSees],
      [other, false],
    ]) {
      await expect(lastCard(page)).toContainText(sees ? "Réussite" : "Jet caché");
      await expect(lastCard(page).locator(".bm-die")).toHaveCount(sees ? 4 : 0);
      if (!sees) await expect(lastCard(page).getByRole("button")).toHaveCount(0);
    }
    await step(lastCard(gmSees ? gm : roller), "Révéler");
    await expect(button(lastCard(other), "Défendre")).toBeVisible();
  });
}

test("they float no text, and the GM's mode does not hide a player's public roll @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await gm.locator("#roll-mode").selectOption(table.generation === 13 ? "blindroll" : "blind");
  await table.forceDice([...HIT, 1, 2, 3]);
  await player.evaluate(() =>
    new MutationObserver(
      () => (window.floated ||= !!document.querySelector(".floating-text")),
    ).observe(document.body, {
      subtree: true,
      childList: true,
    }),
  );
  await step(await quick(gm, "Ragnar", "Hache", "Garde 1"), "Appliquer");
  await expectData(player, "Garde 1", { ticked: 10 });
  await expect(await quick(player, "Ragnar", /^Athlète/)).toContainText("Réussite");
  expect(await player.evaluate(() => window.floated)).toBe(false);
});
