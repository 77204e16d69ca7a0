/** The commonest gestures at a Métal table. The benchmark uses them too, so they are typed. */
import type { Locator, Page } from "@playwright/test";
import { addToCombat, expect, openSheet, openTokenSheet, targetTokens, tracker } from "./table";

/** That button goes on to say what it rolls. */
const DEFEND = /^Défendre · /;

export const button = (scope: Page | Locator, name: string | RegExp): Locator =>
  scope.getByRole("button", { name: name === "Défendre" ? DEFEND : name, exact: true });

export const cards = (page: Page): Locator => page.locator("#chat .bm-card");

export const lastCard = (page: Page): Locator => cards(page).last();

export const dialog = (page: Page): Locator => page.locator(".bm-test-dialog");

export async function close(window: Locator): Promise<void> {
  await window.locator(".window-header [data-action=close]").click();
  await expect(window).toHaveCount(0);
}

/** Clicks, and waits for the card that this posts. The locator stays on that card. */
export async function posting(page: Page, action: () => Promise<unknown>): Promise<Locator> {
  const count = await cards(page).count();
  await action();
  await expect(cards(page).nth(count)).toBeVisible();
  return cards(page).nth(count);
}

export const sheetOf = (page: Page, name: string): Promise<Locator> =>
  /\d$/.test(name) ? openTokenSheet(page, name) : openSheet(page, name);

/** Shift-clicks a weapon, skill or power on a sheet, which it then closes. */
export async function quick(
  page: Page,
  actor: string,
  what: string | RegExp,
  ...targets: string[]
): Promise<Locator> {
  await targetTokens(page, ...targets);
  const sheet = await sheetOf(page, actor);
  const card = await posting(page, () => button(sheet, what).click({ modifiers: ["Shift"] }));
  await close(sheet);
  return card;
}

export const useAspect = (page: Page, name: string, use: string): Promise<void> =>
  dialog(page).getByRole("radiogroup", { name }).getByLabel(use).check();

/** Sets the exact difficulty in a roll window or a form. */
export async function setDifficulty(scope: Locator, dice: number): Promise<void> {
  const list = scope.getByLabel("Réglage fin");
  await list.focus();
  await list.selectOption(String(dice));
}

export async function startConflict(
  gm: Page,
  names: [string, ...string[]],
  mode?: string,
): Promise<void> {
  await addToCombat(gm, ...names);
  const shown = tracker(gm).locator(".combatant, .bm-health");
  await expect(shown).toHaveCount(names.length);
  if (mode) {
    await tracker(gm).getByLabel("Nature du conflit").selectOption(mode);
    await gm.waitForFunction(`game.combat.system.mode === "${mode}"`);
  }
  await posting(gm, () => button(tracker(gm), "Commencer").click());
  await expect(tracker(gm)).toContainText("Passe 1");
}
