/** `ui.sidebar`: one tab at a time, and none until it is expanded. */
import { Hooks } from "../hooks";
import { say } from "../i18n";
import { strict } from "../strict";
import { announce } from "../world";
import { button, byId, fill, glyph, named } from "./dom";
import { ui } from "./ui";

const TAB_ICONS: Record<string, string> = {
  chat: "chat",
  combat: "combat",
  actors: "mystery-man",
  items: "item-bag",
  journal: "book",
  compendium: "packs",
};

const tabGroups = { primary: "chat" };
let expanded = false;
let rendered = false;

function requireRendered(): void {
  if (!rendered) throw new Error("The sidebar is not drawn yet.");
}

export function refreshSidebar(): void {
  const element = byId("sidebar");
  element.classList.toggle("expanded", expanded);
  for (const panel of element.querySelectorAll(".sidebar-tab"))
    panel.classList.toggle("active", panel.id === tabGroups.primary);
  for (const tab of element.querySelectorAll<HTMLElement>("#sidebar-tabs [data-tab]"))
    tab.ariaPressed = String(expanded && tab.dataset.tab === tabGroups.primary);
  announce("sidebar");
}

function toggleExpanded(state = !expanded): void {
  requireRendered();
  expanded = state;
  refreshSidebar();
}

/** It does not expand the sidebar. */
function changeTab(tab: string, group: string): void {
  requireRendered();
  if (group !== "primary" || !(tab in TAB_ICONS))
    throw new Error(`The sidebar has no tab "${tab}" in the group "${group}"`);
  tabGroups.primary = tab;
  refreshSidebar();
}

export const sidebar = strict("ui.sidebar", {
  tabGroups,
  changeTab,
  toggleExpanded,
  expand: (): void => toggleExpanded(true),
  collapse: (): void => toggleExpanded(false),
  get expanded(): boolean {
    return expanded;
  },
  get rendered(): boolean {
    return rendered;
  },
  get element(): HTMLElement {
    return byId("sidebar");
  },
});

function tabButton([tab, icon]: [string, string]): HTMLElement {
  const toggle = (): void => {
    expanded = !expanded || tab !== tabGroups.primary;
    changeTab(tab, "primary");
  };
  const element = button(glyph(icon), toggle, { "data-tab": tab, ...named(say(`Tab.${tab}`)) });
  element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (tab === "chat" || tab === "combat") void ui[tab]?.renderPopout();
  });
  return element;
}

export function drawSidebar(): void {
  fill(byId("sidebar-tabs"), ...Object.entries(TAB_ICONS).map(tabButton));
  rendered = true;
  refreshSidebar();
  Hooks.callAll("renderSidebar", sidebar, sidebar.element, {}, {});
}
