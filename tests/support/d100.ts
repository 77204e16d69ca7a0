import type { Locator, Page } from "@playwright/test";
import { addToCombat, expect, targetTokens, tracker, type ForcedDie, type Table } from "./table";

/** `d(100, 42)` is a d100 that shows 42. */
export const d = (faces: number, face: number): ForcedDie => ({ faces, face });

export const lastCard = (page: Page): Locator => page.locator("#chat [data-card]").last();

export const row = (page: Page, name: string): Locator =>
  tracker(page)
    .locator("[data-combatant-id]")
    .filter({ has: page.locator(".bm-combatant-head", { hasText: name }) });

export const press = (within: Locator, name: string | RegExp): Promise<void> =>
  within.getByRole("button", { name, exact: typeof name === "string" }).click();

/** On a sheet, Shift rolls with no dialog. */
export const rollAtOnce = (sheet: Locator, name: string): Promise<void> =>
  sheet.getByRole("button", { name, exact: true }).click({ modifiers: ["Shift"] });

export async function type(field: Locator, text: string): Promise<void> {
  await field.fill(text);
  await field.press("Enter");
}

export const pointsLeft = (page: Page, name: string): Locator =>
  row(page, name).locator(".bm-pip.bm-on");

const actorOf = (name: string): string =>
  `canvas.tokens.placeables.find((token) => token.name === "${name}").actor`;

/** Reads from a token's actor, which the expression knows as `actor`. */
export const read = <T>(page: Page, name: string, expression: string): Promise<T> =>
  page.evaluate(`((actor) => ${expression})(${actorOf(name)})`);

export const statuses = (page: Page, name: string): Promise<string[]> =>
  read(page, name, "[...actor.statuses].sort()");

export const damageTo = (page: Page, name: string, location: string): Promise<number> =>
  read(page, name, `actor.system.locations.find(({ id }) => id === "${location}").damage`);

/** Sets the stage for a test, as the GM would on a sheet. */
export const arrange = (gm: Page, name: string, changes: object): Promise<null> =>
  read(gm, name, `actor.update(${JSON.stringify(changes)}).then(() => null)`);

/** Starts a combat in which these tokens act in this order. */
export async function startFight(table: Table, gm: Page, ...names: string[]): Promise<void> {
  await addToCombat(gm, ...names);
  await expect(tracker(gm).locator("[data-combatant-id]")).toHaveCount(names.length);
  const listed = await gm.evaluate<string[]>("game.combat.turns.map(({ name }) => name)");
  const dice = listed.map((name) => d(10, name === names[0] ? 10 : 1));
  await table.forceDice(dice);
  await tracker(gm).locator('[data-do="start"]').click();
  await expect(row(gm, names[0] ?? "")).toHaveAttribute("aria-current", "true");
}

/** Attacks from the tracker, and waits for the new card. */
export async function attack(
  page: Page,
  attacker: string,
  weapon: string,
  target: string,
): Promise<void> {
  await targetTokens(page, target);
  await press(row(page, attacker), weapon);
  await expect(lastCard(page).locator("header")).toContainText(`${attacker} → ${target}`);
}

export async function endTurn(page: Page, next: string): Promise<void> {
  await tracker(page).locator('[data-do="nextTurn"]').click();
  await expect(row(page, next)).toHaveAttribute("aria-current", "true");
}

export const expectTold = (page: Page, text: string): Promise<void> =>
  expect(page.locator("#notifications")).toContainText(text);
