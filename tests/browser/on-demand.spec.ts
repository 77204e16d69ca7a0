import { quick, untilMigrated } from "../support/metal";
import { expect, test } from "../support/table";

test.use({ world: "metal" });

/** The names of the chunks that a tab has fetched. */
const chunksOf = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => /chunks\/(.+)-.{8}\.js$/.exec(name)?.[1] ?? []),
  );

test("a player's tab loads Métal's commands with its first roll, and never d100's", async ({
  table,
}) => {
  await untilMigrated(await table.join("gm"));
  const player = await table.join("player1");
  await table.settle();
  expect(await chunksOf(player)).toContain("start-up");
  expect(await chunksOf(player)).not.toContain("metal-commands");

  await quick(player, "Ragnar", /^Athlète/);
  expect(await chunksOf(player)).toContain("metal-commands");
  expect(await chunksOf(player)).not.toContain("d100-play");
});
