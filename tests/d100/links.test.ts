import { expect, openSheet, test } from "../support/table";

test.use({ world: "d100" });

test("a link is read as GMs write it, and only the GM sees one that is broken", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const links = [
    "Perception ou athletics, très facile",
    "Volonté\u00a0: herculéenne",
    "Endurance (hard)",
    "Lore (Sea or River) – hard",
    "Craft (Making it easy)",
    "Perception, secret",
    "Endurance, échec : 2 dégâts",
    "Endurance facile, difficile",
  ];
  await gm.evaluate(
    async (content) => {
      const pages = [{ name: "Page", text: { content } }];
      await JournalEntry.create({ name: "Notes", ownership: { default: 2 }, pages });
    },
    links.map((text) => `<p class="line">@Test[${text}]</p>`).join(""),
  );
  await expect((await openSheet(player, "Notes")).locator(".line")).toHaveText([
    "Perception · Très facile ou Athlétisme · Très facile",
    "Volonté · Herculéen",
    "Endurance · Difficile",
    "Lore (Sea or River) · Difficile",
    "Craft (Making it easy)",
    "",
    "…",
    "…",
  ]);
  await expect((await openSheet(gm, "Notes")).locator(".bm-broken")).toHaveText(links.slice(-3));
});
