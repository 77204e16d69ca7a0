import { readdirSync } from "node:fs";
import { expect, test } from "../../support/table";

/** Opens each entry of the packs in a language, and lists what is amiss: an image, or a link in its window. */
const inspect = (ruleset: string, language: string): string => `(async () => {
  const report = { entries: 0, faults: [] };
  for (const pack of game.packs.filter(({ metadata }) => /^${ruleset}-.*-${language}$/.test(metadata.name))) {
    for (const entry of await pack.getDocuments()) {
      for (const { img } of [entry, ...(entry.items ?? [])]) {
        if (img && !(await fetch(img)).ok) report.faults.push(img);
      }
      await entry.sheet.render({ force: true });
      for (const link of entry.sheet.element.querySelectorAll(".bm-broken")) report.faults.push(link.dataset.test);
      await entry.sheet.close();
      report.entries += 1;
    }
  }
  return report;
})()`;

for (const ruleset of readdirSync("packs")) {
  test.describe(ruleset, () => {
    test.use({ world: ruleset, combat: true });

    test("the world that npm start opens has a character for each player, and a combat that starts", async ({
      table,
    }) => {
      const gm = await table.join("gm");
      await gm.evaluate("game.combat.startCombat().then(() => null)");
      const { Combat, User } = table.snapshot();
      expect(Combat).toMatchObject([{ round: 1, system: { ruleset } }]);
      expect(User.filter(({ character }) => character)).toHaveLength(2);
    });

    for (const lang of ["fr", "en"]) {
      test(`every pack entry opens in ${lang}, with its images and links`, async ({ table }) => {
        test.slow();
        const gm = await table.join("gm", { lang });
        const { entries, faults } = await gm.evaluate<{ entries: number; faults: string[] }>(
          inspect(ruleset, lang),
        );
        expect(faults).toEqual([]);
        expect(entries).toBeGreaterThan(0);
      });
    }
  });
}
