/** Gestures in the demo fight, which `npm start` opens. */
import type { Locator, Page } from "@playwright/test";

export const prompt = (gm: Page): Locator => gm.locator(".bm-demo-prompt");

export const demoCard = (gm: Page): Locator => gm.locator('#chat [data-kind="demo"]');

/** Clicks a button that the prompt rings, as a newcomer would. */
export async function followCue(gm: Page): Promise<void> {
  const rule = await prompt(gm).locator("style").textContent();
  const buttons = /\) (.*) \{ outline/.exec(rule ?? "")?.[1];
  await gm.locator(`#combat-popout ${buttons}, #chat ${buttons}`).first().click();
}
