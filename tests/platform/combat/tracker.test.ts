import type { Page } from "@playwright/test";
import { rollAthlete, start } from "../../support/demo";
import { cards } from "../../support/metal";
import {
  chooseInMenu,
  expect,
  openSheet,
  openTab,
  test,
  token,
  tracker,
} from "../../support/table";

test.use({ world: "metal", combat: true });

const row = (page: Page, name: string) => tracker(page).locator(".combatant", { hasText: name });

const unfoldGuards = (scope) =>
  scope.getByRole("button", { name: "Garde ×3", exact: true }).click();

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

test("a name in the tracker selects its token, and a double click on a control opens no sheet", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await row(gm, "Ragnar").getByRole("button", { name: "Ragnar", exact: true }).click();
  await expect(token(gm, "Ragnar")).toHaveClass(/controlled/);
  await row(gm, "Ragnar").locator("[data-do=hideCombatant]").dblclick();
  await table.settle();
  await expect(gm.locator(".application.sheet")).toHaveCount(0);
  await row(gm, "Ragnar").locator("img").dblclick();
  await expect(gm.locator(".application.sheet")).toHaveCount(1);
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

test("the row menu offers no reroll that does nothing, and the encounter menu is there", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await tracker(gm).locator(".encounter-context-menu").click();
  await expect(gm.getByRole("menuitem", { name: "Supprimer le combat" })).toBeVisible();
  await gm.keyboard.press("Escape");
  await unfoldGuards(tracker(gm));
  await chooseInMenu(row(gm, "Garde 3").locator("img"), "Retirer");
  await expect(row(gm, "Garde 3")).toHaveCount(0);
  await row(gm, "Ragnar").locator("img").click({ button: "right" });
  await expect(gm.getByRole("menuitem", { name: "Retirer" })).toBeVisible();
  await expect(gm.getByRole("menuitem", { name: "Relancer l’initiative" })).toHaveCount(0);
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
