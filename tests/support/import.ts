/** Gestures in the import window. */
import type { Locator, Page } from "@playwright/test";
import { expect, openTab } from "./table";

export async function openImport(gm: Page, name: string): Promise<Locator> {
  await (await openTab(gm, "actors")).getByRole("button", { name }).click();
  await expect(gm.locator("#bm-import textarea")).toBeFocused();
  return gm.locator("#bm-import");
}

export const entries = (window: Locator): Locator => window.locator(".bm-import-entries li");
export const problems = (window: Locator): Locator => window.locator(".bm-import-problems li");

export async function chooseFile(window: Locator, buffer: Buffer): Promise<void> {
  const chooser = window.page().waitForEvent("filechooser");
  await window.getByRole("button", { name: /fichier|file/ }).click();
  await (await chooser).setFiles({ name: "notes.csv", mimeType: "text/csv", buffer });
}

export async function dropFile(window: Locator, buffer: Buffer): Promise<void> {
  const dataTransfer = await window.page().evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "dropped"));
      return transfer;
    },
    [...buffer],
  );
  await window.locator("textarea").dispatchEvent("drop", { dataTransfer });
}

/** All that an import may add to. */
export const worldCounts = (gm: Page) =>
  gm.evaluate<{ actors: number; folders: number; rows: number[] }>(`({
    actors: game.actors.size,
    folders: game.folders.size,
    rows: game.combats.map(({ combatants }) => combatants.size),
  })`);
