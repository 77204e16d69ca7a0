/** Gestures that move things between actors. */
import type { Locator, Page } from "@playwright/test";

/** Drags an element to a sheet. */
export async function drag(from: Locator, sheet: Locator): Promise<void> {
  const dataTransfer = await from.page().evaluateHandle(() => new DataTransfer());
  await from.dispatchEvent("dragstart", { dataTransfer });
  await sheet.locator(".bm-head").dispatchEvent("drop", { dataTransfer });
}

export const itemRow = (sheet: Locator, name: string): Locator =>
  sheet.locator("li.draggable", { hasText: name }).first();

/** Deletes a world actor, as the sidebar does. */
export const deleteActor = (gm: Page, name: string): Promise<void> =>
  gm.evaluate(async (wanted) => void (await game.actors.getName(wanted).delete()), name);
