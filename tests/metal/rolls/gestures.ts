/** Gestures in the roll window. */
import { button, dialog } from "../../support/metal";
import { openSheet } from "../../support/table";

export const openSkill = async (page, actor, skill) =>
  button(await openSheet(page, actor), new RegExp(`^${skill} \\d`)).click();

export const stat = (page, name) => dialog(page).locator(`[data-stat=${name}]`);
