/** Gestures in the world of the seed `metal`. */
import type { Page } from "@playwright/test";
import { expect, tracker } from "./table";

export async function start(gm: Page, scope = tracker(gm)): Promise<void> {
  await scope.getByRole("button", { name: "Commencer" }).click();
  await expect(scope).toContainText("Passe 1");
}

export async function rollAthlete(sheet): Promise<void> {
  await sheet.getByRole("button", { name: /^Athlète/ }).click({ modifiers: ["Shift"] });
}
