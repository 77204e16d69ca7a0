/** Gestures on Métal's sheets, and in the windows that they open. */
import { button, dataOf, sheetOf, tracker } from "./metal";

export const timeDialog = (page) => page.locator(".bm-time-dialog");

export const clock = (page) => tracker(page).locator("[data-stat=now]");

export const field = (scope, name) => scope.getByRole("textbox", { name, exact: true });

export async function type(input, text) {
  await input.fill(text);
  await input.press("Enter");
}

export async function tabOf(page, name, tab) {
  const sheet = await sheetOf(page, name);
  await button(sheet, tab).click();
  return sheet;
}

export const itemsOf = async (page, name, kind, read) =>
  (await dataOf(page, name)).items.filter((item) => item.type === kind).map(read);

/** Types on, without waiting for anything to be stored. */
export async function keyIn(page, keys) {
  for (const key of keys) {
    const named = { "⇥": "Tab", "⏎": "Enter" }[key];
    await (named ? page.keyboard.press(named) : page.keyboard.type(key, { delay: 20 }));
  }
}

/** Shows every box of a counter, such as `fatigue`. */
export async function unfold(sheet, counter) {
  await sheet.locator(`[data-counter=${counter}] [aria-expanded=false]`).click();
  return sheet;
}
