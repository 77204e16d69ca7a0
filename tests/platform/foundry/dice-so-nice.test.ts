import { button, dialog, posting, setTable, step } from "../../support/metal";
import { expect, openSheet, test } from "../../support/table";

test("Dice So Nice gets red blood dice, and later rolls with their audience", async ({ table }) => {
  const gm = await setTable(table);
  await gm.evaluate(() => {
    window.shown = [];
    game.dice3d = {
      showForRoll: async (roll, _user, _sync, whisper) =>
        window.shown.push([roll.formula, whisper]),
    };
    Hooks.callAll("diceSoNiceReady", { addColorset: (colours) => (window.colours = colours) });
  });
  await button(await openSheet(gm, "Ragnar"), /^Athlète/).click();
  await dialog(gm).getByLabel("Dés de sang").fill("1");
  await dialog(gm).getByLabel("Visibilité du jet").selectOption("blind");
  const card = await posting(gm, () => button(dialog(gm), "Lancer").click());
  await card.getByRole("checkbox").first().check();
  await step(card, /^Relancer avec Force/);

  const gms = await gm.evaluate(() => game.users.filter(({ isGM }) => isGM).map(({ id }) => id));
  await expect.poll(() => gm.evaluate(() => window.shown)).toEqual([["1d6[bloodlust-blood]", gms]]);
  expect(await gm.evaluate(() => game.messages.contents[0].rolls[0].formula)).toBe(
    "1d6[bloodlust-blood] + 2d6",
  );
  expect(await gm.evaluate(() => window.colours)).toMatchObject({
    name: "bloodlust-blood",
    background: "#9b1c20",
  });
});
