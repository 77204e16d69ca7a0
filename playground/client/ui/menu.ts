import { label } from "../i18n";
import { isV14 } from "../session";
import { button, h } from "./dom";

export type MenuEntry = [text: string, run: () => unknown];

/** v13 has `name`, `condition` and `callback`; v14 has `label`, `visible` and `onClick`, and still reads the others. */
export interface ContextEntry {
  name?: string;
  label?: string;
  condition?: boolean | ((target: HTMLElement) => boolean);
  visible?: ContextEntry["condition"];
  callback?(target: HTMLElement): unknown;
  onClick?(event: Event, target: HTMLElement): unknown;
}

let current: HTMLElement | undefined;

export function openMenu(event: MouseEvent, entries: MenuEntry[]): void {
  event.preventDefault();
  closeMenu();
  if (entries.length === 0) return;
  const view = event.view ?? window;
  const items = entries.map(([text, run]) => button(text, run, { role: "menuitem" }));
  const menu = (current = h("div", { id: "context-menu", role: "menu" }, ...items));
  view.document.body.append(menu);
  menu.style.left = `${Math.min(event.clientX, view.innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(event.clientY, view.innerHeight - menu.offsetHeight)}px`;
  menu.addEventListener("click", closeMenu);
  items[0]?.focus();
}

export function closeMenu(): boolean {
  const wasOpen = current !== undefined;
  current?.remove();
  current = undefined;
  return wasOpen;
}

/** An entry of core's own, in the form of this generation. */
export function contextEntry(
  key: string,
  visible: ContextEntry["visible"],
  run: (target: HTMLElement) => unknown,
): ContextEntry {
  return isV14
    ? { label: key, visible, onClick: (_event, target) => run(target) }
    : { name: key, condition: visible, callback: run };
}

export function openContextMenu(
  event: MouseEvent,
  target: HTMLElement,
  entries: ContextEntry[],
): void {
  const isOffered = (entry: ContextEntry): boolean => {
    const test = (isV14 ? entry.visible : undefined) ?? entry.condition ?? true;
    return typeof test === "function" ? test(target) : test;
  };
  const toMenuEntry = (entry: ContextEntry): MenuEntry => [
    label((isV14 ? entry.label : undefined) ?? entry.name ?? ""),
    () => (isV14 && entry.onClick ? entry.onClick(event, target) : entry.callback?.(target)),
  ];
  openMenu(event, entries.filter(isOffered).map(toMenuEntry));
}
