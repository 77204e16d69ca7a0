/** The system, in each of the places where Foundry is known or suspected to be awkward. */
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { untilMigrated } from "../support/metal";
import {
  chooseInMenu,
  detach,
  expect,
  openSheet,
  openTab,
  test,
  token,
  tracker,
  typeInBar,
} from "../support/table";

test.use({ world: "metal", combat: true });

const row = (page: Page, name: string) => tracker(page).locator(".combatant", { hasText: name });
const cards = (page: Page) => page.locator("#chat .bm-card");

const unfoldGuards = (scope) =>
  scope.getByRole("button", { name: "Garde ×3", exact: true }).click();

async function start(gm: Page, scope = tracker(gm)): Promise<void> {
  await scope.getByRole("button", { name: "Commencer" }).click();
  await expect(scope).toContainText("Passe 1");
}

async function rollAthlete(sheet): Promise<void> {
  await sheet.getByRole("button", { name: /^Athlète/ }).click({ modifiers: ["Shift"] });
}

test("the tracker and old cards are drawn although their partials come late", async ({ table }) => {
  const gm = await table.join("gm", { layout: "chat" });
  await rollAthlete(await openSheet(gm, "Ragnar"));
  await expect(cards(gm)).toHaveCount(1);
  await table.reload(gm);
  await expect(cards(gm)).toHaveCount(1);
  const sidebar = await openTab(gm, "combat");
  await unfoldGuards(sidebar);
  await expect(sidebar.locator(".combatant")).toHaveCount(6);
});

test.describe("in v14", () => {
  test.use({ generation: 14 });

  test("a detached sheet saves what is typed, and its buttons work", async ({ table }) => {
    const gm = await table.join("gm");
    const sheet = await detach(await openSheet(gm, "Ragnar"));
    await sheet.locator('input[name*="effort"]').fill("4");
    await sheet.page().keyboard.press("Tab");
    await expect(token(gm, "Ragnar").locator(".bar1")).toHaveAttribute("data-value", "4");
    await rollAthlete(sheet);
    await expect(cards(gm)).toHaveCount(1);
  });

  test.describe("a new world", () => {
    test.use({ world: "empty", welcomed: false });

    test("shows the tokens of the demo that it imports", async ({ table }) => {
      const gm = await table.join("gm");
      await gm.locator('#chat [data-do="importDemo"]').click();
      await expect(token(gm, "Ragnar")).toBeVisible();
    });
  });
});

test("a fight pops the tracker out, in a frame that our styles leave alone", async ({ table }) => {
  const gm = await table.join("gm", { layout: "combat" });
  await start(gm, gm.locator("#combat"));
  await expect(tracker(gm).locator("[data-action=close]")).toHaveCSS("border-top-width", "0px");
});

test("a name in the tracker selects its token, and a double click on a control opens no sheet", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await row(gm, "Ragnar").getByRole("button", { name: "Ragnar", exact: true }).click();
  await expect(token(gm, "Ragnar")).toHaveClass(/controlled/);
  await row(gm, "Ragnar").locator("[data-do=hideCombatant]").dblclick();
  await table.settle();
  await expect(gm.locator(".application.sheet")).toHaveCount(0);
});

test("turns pass with no error for someone on another scene", async ({ table }) => {
  const [gm, other] = [await table.join("gm"), await table.join("gm2")];
  await other.evaluate(async () => void (await (await Scene.create({ name: "Loin" })).view()));
  await start(gm);
  await table.settle();
  await expect(tracker(other)).toContainText("Aucun combat");
});

test("the tracker follows a turn that a module sets", async ({ table }) => {
  const gm = await table.join("gm");
  await start(gm);
  const name = await gm.evaluate(
    async () => (await game.combat.update({ turn: 3 })).combatant.name,
  );
  expect(name).toBe("Garde 1");
  await expect(tracker(gm).locator("[aria-current=true]")).toContainText("Garde ×3");
});

test("Effort and a counter can be typed in a token's bar", async ({ table }) => {
  const gm = await table.join("gm");
  await typeInBar(gm, "Ragnar", "-3");
  await expect(token(gm, "Ragnar").locator(".bar1")).toHaveAttribute("data-value", "7");
  await typeInBar(gm, "Garde 1", "12");
  await expect(token(gm, "Garde 1").locator(".bar1")).toHaveAttribute("data-value", "12");
});

test("a test link works in a journal that its reader may not edit", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.evaluate(async () => {
    const pages = [{ name: "Mur", text: { content: "<p>@Test[athlète]</p>" } }];
    await JournalEntry.create({ name: "Notes", ownership: { default: 2 }, pages });
  });
  const link = (await openSheet(player, "Notes")).locator(".bm-link");
  await link.click({ modifiers: ["Shift"] });
  await expect(cards(player)).toHaveCount(1);
  await table.settle();
  await link.press("Shift+Enter");
  await expect(cards(player)).toHaveCount(2);
});

test("the row menu offers no reroll that does nothing, and the encounter menu is there", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await tracker(gm).locator(".encounter-context-menu").click();
  await expect(gm.getByRole("menuitem", { name: "Supprimer le combat" })).toBeVisible();
  await gm.keyboard.press("Escape");
  await unfoldGuards(tracker(gm));
  await chooseInMenu(row(gm, "Garde 3").locator("img"), "Retirer");
  await row(gm, "Ragnar").locator("img").click({ button: "right" });
  await expect(gm.getByRole("menuitem", { name: "Relancer l’initiative" })).toHaveCount(0);
});

test("an item's notes have room, read or edited", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    await Item.create({
      name: "Lance",
      type: "weapon",
      system: { notes: "<p>Ligne</p>".repeat(8) },
    });
  });
  const editor = (await openSheet(gm, "Lance")).locator("prose-mirror");
  const text = editor.locator(".editor-content");
  expect(await text.evaluate((each) => each.scrollHeight - each.clientHeight)).toBe(0);
  await editor.locator(".toggle").click();
  expect((await text.boundingBox()).height).toBeGreaterThan(150);
});

test("the tracker keeps what modules look for, and shows a video token's still", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    Hooks.on("renderCombatTracker", (_app, _element, { turns }) => (globalThis.turns = turns));
    await game.combat.combatants.getName("Ragnar").update({ img: "ragnar.webm" });
  });
  await expect(row(gm, "Ragnar").locator("img")).toHaveAttribute("src", "icons/svg/video.svg");
  await expect(row(gm, "Ragnar").locator(".token-name, .combatant-controls")).toHaveCount(2);
  expect(await gm.evaluate(() => globalThis.turns?.length)).toBe(6);
});

test("a card has a line of text in the exported chat", async ({ table }) => {
  const gm = await table.join("gm");
  await rollAthlete(await openSheet(gm, "Ragnar"));
  await expect(cards(gm)).toHaveCount(1);
  const [file] = await Promise.all([
    gm.waitForEvent("download"),
    gm.locator("#export-chat").click(),
  ]);
  expect(await readFile(await file.path(), "utf8")).toContain("Athlète");
});

test("a sheet shows a change that was made while it was opening", async ({ table }) => {
  const gm = await table.join("gm");
  await untilMigrated(gm);
  await table.settle();
  await gm.evaluate(() => {
    const ragnar = game.actors.getName("Ragnar");
    // Once its data is read, and before it is on the page.
    ragnar.sheet._preRender = () => ragnar.update({ "system.counters.fatigue": 3 });
  });
  const sheet = await openSheet(gm, "Ragnar");
  await expect(sheet).toContainText("3/25");
});
