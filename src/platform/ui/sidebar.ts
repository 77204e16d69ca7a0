/* Foundry's sidebar shows one tab at a time and starts collapsed, so what we post there may be out of view. */

type TabName = "chat" | "combat";

export const isPoppedOut = (tab: TabName): boolean => ui[tab]?.popout?.rendered ?? false;

export const isInSidebar = (tab: TabName): boolean =>
  Boolean(ui.sidebar?.expanded) && ui.sidebar?.tabGroups.primary === tab;

export const isInView = (tab: TabName): boolean =>
  isInSidebar(tab) || (isPoppedOut(tab) && !ui[tab]?.popout?.minimized);

export function showChat(): void {
  if (isInView("chat")) return;
  ui.sidebar?.changeTab("chat", "primary");
  ui.sidebar?.expand();
}

export async function popOutTracker(): Promise<void> {
  await ui.combat?.renderPopout();
}
