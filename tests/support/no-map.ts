/** Gestures for a world with no scene. */
import type { Locator, Page } from "@playwright/test";
import { expect, tracker } from "./table";

declare const game: { actors: { type: string; name: string }[] };

export const picker = (page: Page): Locator => page.locator(".bm-actor-picker");

export const pick = (page: Page, name: string): Promise<void> =>
  picker(page).getByRole("button", { name, exact: true }).click();

/** God-weapons are actors too, but never fight. */
export const actorNames = (page: Page): Promise<string[]> =>
  page.evaluate(() =>
    game.actors
      .filter(({ type }) => type !== "godWeapon")
      .map(({ name }) => name)
      .sort(),
  );

export async function openJoin(gm: Page): Promise<Locator> {
  await tracker(gm).getByRole("button", { name: "Ajouter au combat" }).click();
  return gm.locator(".bm-prompt");
}

export const copiesField = (form: Locator, name: string): Locator =>
  form.getByRole("textbox", { name: new RegExp(`^Copies\\s: ${name}$`) });

/** The players' characters join a new fight by default. */
export async function addCopies(gm: Page, name: string, count: number): Promise<void> {
  const form = await openJoin(gm);
  await copiesField(form, name).fill(`${count}`);
  await form.getByRole("button", { name: "Ajouter", exact: true }).click();
  await expect(form).toHaveCount(0);
}

export const targetButton = (page: Page, name: string): Locator =>
  tracker(page).getByLabel(`Cibler ${name}`, { exact: true });

export async function expectClean(page: Page, selector: string): Promise<void> {
  await expect(page.locator(selector).first()).toBeVisible();
  // Loaded late, as it brings in Playwright, and tests with no browser use this file too.
  const { expectAccessible } = await import("./axe");
  await expectAccessible(page, selector);
}
