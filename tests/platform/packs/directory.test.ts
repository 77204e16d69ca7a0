import { expect, openTab, test, type Page } from "../../support/table";

const TOGGLE = /Afficher tous|Show all/;

/** The names of the packs that the tab lists, with its folders open. */
async function listed(page: Page): Promise<string[]> {
  const tab = await openTab(page, "compendium");
  await page.evaluate(
    `document.querySelectorAll("#compendium .folder").forEach((folder) => (folder.open = true))`,
  );
  const names: string[] = [];
  for (const row of await tab.locator("[data-pack]").all())
    if (await row.isVisible()) names.push(String(await row.getAttribute("data-pack")));
  return names.map((name) => name.replace("bloodlust-metal.", ""));
}

const readable = (page: Page, pattern = /./): Promise<string[]> =>
  page
    .evaluate<string[]>(
      "game.packs.filter((pack) => pack.visible).map((pack) => pack.metadata.name)",
    )
    .then((names) => names.filter((name) => pattern.test(name)));

test.use({ world: "metal" });

test("a world lists its ruleset's packs in each reader's language, and the rest on demand @both", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1", { lang: "en" });
  expect(await listed(gm)).toEqual(await readable(gm, /^metal-.*-fr$/));
  expect(await listed(gm)).toContain("metal-figurants-fr");
  await expect(gm.locator("#compendium").getByText("Manœuvres d100")).toBeHidden();
  expect(await listed(player)).toEqual(await readable(player, /^metal-.*-en$/));

  const before = table.writes.length;
  await player.getByLabel(TOGGLE).check();
  await expect(player.locator("#compendium").getByText("Manœuvres d100")).toBeVisible();
  expect(await listed(player)).toEqual(await readable(player));
  expect(await listed(player)).not.toContain("metal-figurants-en");
  expect(await listed(gm)).not.toContain("d100-weapons-fr");
  expect(table.writes).toHaveLength(before);

  await table.reload(player);
  expect(await listed(player)).toContain("d100-weapons-fr");
  await player.getByLabel(TOGGLE).uncheck();
  await expect.poll(() => listed(player)).not.toContain("d100-weapons-fr");
});

test("the list follows a change of ruleset, even with no reload", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(`game.settings.set("bloodlust-metal", "ruleset", "d100").then(() => null)`);
  await expect.poll(() => listed(gm)).toEqual(await readable(gm, /^d100-.*-fr$/));
});

/** Draws a list of packs as another version of Foundry might, and gives the rows that end up hidden. */
const hiddenIn = (page: Page, header: string, packs: string[]): Promise<string[]> =>
  page.evaluate(`{
    const tab = document.createElement("section");
    tab.innerHTML = '${header}<li class="folder"></li><li class="folder">${packs.map((pack) => `<p data-pack="${pack}"></p>`).join("")}</li>';
    Hooks.callAll("renderCompendiumDirectory", {}, tab);
    Hooks.callAll("renderCompendiumDirectory", {}, tab);
    if (tab.querySelectorAll("input").length > 1) throw new Error("The toggle is there twice.");
    [...tab.querySelectorAll(".bm-unlisted")].map((row) => row.dataset.pack ?? "folder");
  }`);

const HEADER = '<header class="directory-header"></header>';
const [FRENCH, ENGLISH] = ["fr", "en"].map((lang) => `bloodlust-metal.metal-weapons-${lang}`);

test("other packages' packs stay, and a tab with no place for the toggle hides nothing", async ({
  table,
}) => {
  const gm = await table.join("gm");
  expect(await hiddenIn(gm, HEADER, [ENGLISH])).toEqual(["folder", ENGLISH]);
  expect(await hiddenIn(gm, HEADER, [ENGLISH, "world.d100-mine-en"])).toEqual([ENGLISH]);
  expect(await hiddenIn(gm, "<header></header>", [ENGLISH])).toEqual([]);
});

test("a reader of a third language gets the English packs", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(`game.i18n.lang = "de"`);
  expect(await hiddenIn(gm, HEADER, [FRENCH, ENGLISH])).toEqual([FRENCH]);
});

test("a link to a pack that is not listed opens", async ({ table }) => {
  const gm = await table.join("gm");
  const name = await gm.evaluate<string>(`(async () => {
    const [{ uuid, name }] = game.packs.get("${ENGLISH}").index.contents;
    const pages = [{ name: "Notes", text: { content: "@UUID[" + uuid + "]" } }];
    await (await JournalEntry.create({ name: "Notes", pages })).sheet.render({ force: true });
    return name;
  })()`);
  await gm.locator(".content-link").click();
  await expect(gm.locator(".window-title", { hasText: name })).toBeVisible();
});
