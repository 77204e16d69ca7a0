/** Turns in a tracker that has a band. */
import { button, tracker } from "../../support/metal";
import { expect } from "../../support/table";

export const current = (page) => tracker(page).locator("[aria-current] > .bm-combatant-head .name");

export async function next(gm, expected) {
  await button(tracker(gm), "Suivant").click();
  await expect(current(gm)).toHaveText(expected);
}
