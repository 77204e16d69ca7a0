/** Gestures in the demo fight, which `npm start` opens. */
import type { Locator, Page } from "@playwright/test";

export const prompt = (gm: Page): Locator => gm.locator(".bm-demo-prompt");

export const demoCard = (gm: Page): Locator => gm.locator('#chat [data-kind="demo"]');

/** Clicks a button that the prompt rings, as a newcomer would. */
export async function followCue(gm: Page): Promise<void> {
  const buttons = await prompt(gm).locator("style").getAttribute("data-buttons");
  await gm.locator(`#combat-popout ${buttons}, #chat ${buttons}`).first().click();
}
