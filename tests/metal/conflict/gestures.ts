/** Reading and moving a conflict's tracker. */
import { button, row, tracker } from "../../support/metal";
import { expect } from "../../support/table";

export const names = (page) => tracker(page).locator(".combatant .bm-plain");

export const pipsLeft = (page, name) => row(page, name).locator(".bm-pip.bm-on");

export async function next(page, expected, label = "Suivant") {
  await button(tracker(page), label).click();
  await expect(tracker(page).locator(".combatant.active .bm-plain")).toHaveText(expected);
}
