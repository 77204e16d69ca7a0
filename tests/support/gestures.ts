/** What a user does to the playground itself: its sidebar, board, token HUD and windows. */
import type { Locator, Page } from "@playwright/test";
import { expect } from "./host";

export type SidebarTab = "chat" | "combat" | "actors" | "items" | "journal" | "compendium";

/** Shows a tab of the sidebar, in place of the one that was there. */
export async function openTab(page: Page, tab: SidebarTab): Promise<Locator> {
  const panel = page.locator(`#${tab}`);
  if (!(await panel.isVisible())) await page.locator(`#sidebar-tabs [data-tab=${tab}]`).click();
  return panel;
}

/** The tracker's pop-out. The sidebar's own tracker is `#combat`. */
export const tracker = (page: Page): Locator => page.locator("#combat-popout");

export const toasts = (page: Page): Locator => page.locator("#chat-notifications .chat-message");

/** Right-clicks, and picks an entry of the menu. */
export async function chooseInMenu(target: Locator, name: string | RegExp): Promise<void> {
  await target.click({ button: "right" });
  await target.page().getByRole("menuitem", { name, exact: true }).click();
}

/** v14 only. Gives the same application, in its new browser window. */
export async function detach(application: Locator): Promise<Locator> {
  const id = await application.getAttribute("id");
  const opened = application.page().waitForEvent("popup");
  await application.locator(".window-header [data-action=detach]").click();
  const moved = (await opened).locator(`[id="${id}"]`);
  await expect(moved).toBeVisible();
  return moved;
}

/** The page holds no name that its user may not see, so each host finds `token=` through `canvas`. */
export const token = (page: Page, name: string): Locator =>
  page.locator(`token=${JSON.stringify(name)}`);

/** Events go straight to the token, since an open window may cover the board. */
function mouse(target: Locator, type: string, shiftKey: boolean): Promise<boolean> {
  return target.evaluate(
    (element, { type, shiftKey }) =>
      element.dispatchEvent(new MouseEvent(type, { shiftKey, bubbles: true, cancelable: true })),
    { type, shiftKey },
  );
}

async function markTokens(page: Page, event: string, mark: string, names: string[]): Promise<void> {
  const marked = page.locator(`#tokens .${mark}`);
  while ((await marked.count()) > 0) await mouse(marked.first(), event, true);
  for (const name of names) await mouse(token(page, name), event, true);
  await expect(marked).toHaveCount(names.length);
}

/** Leaves exactly these tokens selected. */
export const selectTokens = (page: Page, ...names: string[]): Promise<void> =>
  markTokens(page, "click", "controlled", names);

/** Leaves exactly these tokens targeted. */
export const targetTokens = (page: Page, ...names: string[]): Promise<void> =>
  markTokens(page, "contextmenu", "targeted", names);

/** Opens a token's HUD, which also selects the token. */
export async function openHud(page: Page, name: string): Promise<Locator> {
  await closeHud(page);
  await mouse(token(page, name), "contextmenu", false);
  return page.locator("#token-hud");
}

async function closeHud(page: Page): Promise<void> {
  await page.evaluate("canvas.hud.token.dismiss()");
}

async function pressInHud(page: Page, name: string, selector: string): Promise<void> {
  await (await openHud(page, name)).locator(selector).dispatchEvent("click");
  await closeHud(page);
}

/** The first of them must not be in the combat yet. They stay selected. */
export async function addToCombat(page: Page, first: string, ...others: string[]): Promise<void> {
  await selectTokens(page, first, ...others);
  await pressInHud(page, first, "[data-control=combat][aria-pressed=false]");
}

export const toggleStatus = (page: Page, name: string, statusId: string): Promise<void> =>
  pressInHud(page, name, `[data-status-id="${statusId}"]`);

export const toggleHidden = (page: Page, name: string): Promise<void> =>
  pressInHud(page, name, "[data-control=hide]");

/** Types a value such as `5`, or a change such as `-3`, in a bar of the HUD. */
export async function typeInBar(
  page: Page,
  name: string,
  text: string,
  bar = "bar1",
): Promise<void> {
  const input = (await openHud(page, name)).locator(`[name=${bar}]`);
  await input.fill(text);
  await input.press("Enter");
  await closeHud(page);
}

async function sheetOf(page: Page, uuid: string | null): Promise<Locator> {
  const sheet = page.locator(`.application[data-document-uuid="${uuid}"]`);
  await expect(sheet).toBeVisible();
  return sheet;
}

/** The row of an actor, item or journal, whether or not its tab is in view. */
export const listEntry = (page: Page, name: string): Locator =>
  page.locator("#directory .directory-item").filter({ has: page.getByText(name, { exact: true }) });

/** Opens an actor, item or journal from its list, and leaves the sidebar as it is. */
export async function openSheet(page: Page, name: string): Promise<Locator> {
  const row = listEntry(page, name).first();
  await row.locator(".entry-name").dispatchEvent("click");
  return sheetOf(page, await row.getAttribute("data-uuid"));
}

export async function openTokenSheet(page: Page, name: string): Promise<Locator> {
  await token(page, name).dispatchEvent("dblclick");
  return sheetOf(page, await token(page, name).getAttribute("data-actor-uuid"));
}

/** Unfolds the tracker's time control if need be, and presses one of its choices. */
export async function letTimePass(page: Page, choice: string): Promise<void> {
  const control = tracker(page).locator(".bm-time");
  if ((await control.locator("details[open]").count()) === 0)
    await control.locator("summary").click();
  await control.getByRole("button", { name: choice, exact: true }).click();
}
