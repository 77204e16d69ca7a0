import { readdirSync } from "node:fs";
import { expect, test, type Page } from "../../support/table";

/** Draws each thing that is written as a link in these texts, and gives those that are not drawn as a sound one. */
const unreadable = (page: Page, texts: string[]): Promise<string[]> =>
  page.evaluate(async (texts) => {
    const faults = [];
    for (const [link] of texts.flatMap((text) => [...text.matchAll(/@\p{L}+\s*\[[^\]]*\]?/gu)])) {
      const drawn = document.createElement("div");
      drawn.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(link);
      const broken = drawn.querySelector(".bm-broken, .broken");
      if (broken || !drawn.querySelector("a"))
        faults.push(`${link} ${broken?.dataset.tooltipText ?? ""}`);
    }
    return faults;
  }, texts);

/** Every text, at any depth, of a ruleset's packs in one language. */
const textsOf = (page: Page, ruleset: string, language: string): Promise<string[]> =>
  page.evaluate(async (pattern) => {
    const within = (value) =>
      typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(within);
    const packs = game.packs.filter(({ metadata }) => new RegExp(pattern).test(metadata.name));
    const entries = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    return entries.flatMap((entry) => within(entry.toObject()));
  }, `^${ruleset}-.*-${language}$`);

const tagsIn = (texts: string[]): number => texts.join().split(/@\p{L}+\[/u).length - 1;

for (const ruleset of readdirSync("packs")) {
  test.describe(ruleset, () => {
    test.use({ world: ruleset });

    test("every link of every pack can be read, and both languages have as many", async ({
      table,
    }) => {
      const gm = await table.join("gm");
      const [french, english] = [
        await textsOf(gm, ruleset, "fr"),
        await textsOf(gm, ruleset, "en"),
      ];
      expect(french.length).toBeGreaterThan(0);
      expect(await unreadable(gm, [...french, ...english])).toEqual([]);
      expect(tagsIn(english)).toBe(tagsIn(french));
    });

    test("that check finds a bad text, a bad tag, an open bracket and a bad UUID", async ({
      table,
    }) => {
      const gm = await table.join("gm");
      const bad = ["@Test[]", "@Tset[Athlète]", "@Test[Athlète", "@UUID[Actor.0000000000000000]"];
      expect(await unreadable(gm, bad)).toHaveLength(bad.length);
    });
  });
}
