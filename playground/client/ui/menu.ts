import { button, h } from "./dom";

export type MenuEntry = [text: string, run: () => unknown];

export function openMenu(event: MouseEvent, entries: MenuEntry[]): void {
  event.preventDefault();
  document.getElementById("context-menu")?.remove();
  if (entries.length === 0) return;
  const items = entries.map(([text, run]) => button(text, run, { role: "menuitem" }));
  const menu = h("div", { id: "context-menu", role: "menu" }, ...items);
  document.body.append(menu);
  menu.style.left = `${Math.min(event.clientX, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(event.clientY, innerHeight - menu.offsetHeight)}px`;
  menu.addEventListener("click", () => menu.remove());
  items[0]?.focus();
}

export function closeMenu(): boolean {
  const menu = document.getElementById("context-menu");
  menu?.remove();
  return menu !== null;
}
