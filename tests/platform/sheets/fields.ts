/** The fields that the tests of typing use. */

export const effortField = (sheet) => sheet.locator('[name="system.effort"]');

export const AUGMENTED = {
  type: "power",
  name: "Flamme",
  system: { rolled: true, augmentations: ["glow", "veil", "heat"].map((id) => ({ id, name: id })) },
};

/** Makes a power with three augmentations, and opens its sheet in a player's tab. */
export async function openPower(table, gm, lag) {
  await gm.evaluate(
    async (power) => void (await Item.create({ ...power, ownership: { default: 3 } })),
    AUGMENTED,
  );
  const player = await table.join("player1", { lag });
  await player.evaluate(() => void game.items.getName("Flamme").sheet.render(true));
  return player.locator(".bm-item");
}

export const augmentationsOf = (page) =>
  page.evaluate(() => game.items.getName("Flamme").toObject().system.augmentations);

export const nameField = (sheet, row) =>
  sheet.locator(`[data-row=${row}]`).getByRole("textbox", { name: "Augmentation" });
