import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { writeFile } from "../../tools/files";
import { writeRelease } from "../../tools/release/archive";
import { test as base, expect, openSheet } from "../support/table";

const test = base.extend({
  system: async ({ system: built }, use, { outputDir: out }) => {
    writeRelease({ built, out, repository: "https://example.org/owner/name" });
    const files = unzipSync(readFileSync(join(out, "bloodlust-metal.zip")));
    for (const [name, content] of Object.entries(files))
      writeFile(join(out, "unpacked", name), content);
    await use(join(out, "unpacked"));
  },
});

test.use({ world: "metal" });

test("the unpacked zip boots, with its packs, sheets and licences @both", async ({
  table,
  system,
}) => {
  expect(system).toContain("unpacked");
  const player = await table.join("player1");
  await expect(await openSheet(player, "Ragnar")).toContainText("Hache lourde");
  const rolls = await player.evaluate<string[]>("CONFIG.Dice.rolls.map((roll) => roll.name)");
  expect(
    rolls.filter((name) => !name.endsWith("Roll")),
    "minified names of roll classes",
  ).toEqual([]);
  expect(await player.evaluate("game.user.character.sheet.constructor.name")).toMatch(/Sheet$/);
  for (const file of ["LICENSE", "NOTICE", "licences/cinzel.txt", "licences/source-sans-3.txt"]) {
    expect(
      (await player.request.get(`${table.url}/systems/bloodlust-metal/${file}`)).status(),
      file,
    ).toBe(200);
  }
});
