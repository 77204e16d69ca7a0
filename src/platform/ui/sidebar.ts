/* Foundry's sidebar shows one tab at a time and starts collapsed, so what we post there may be out of view. */
import { chatLogs, hooks, type ChatLog } from "../foundry/adapter";

type TabName = "chat" | "combat";

export const isPoppedOut = (tab: TabName): boolean => ui[tab]?.popout?.rendered ?? false;

export const isInSidebar = (tab: TabName): boolean =>
  Boolean(ui.sidebar?.expanded) && ui.sidebar?.tabGroups.primary === tab;

export const isInView = (tab: TabName): boolean =>
  isInSidebar(tab) || (isPoppedOut(tab) && !ui[tab]?.popout?.minimized);

async function untilDrawn(
  app: { rendered: boolean } | null | undefined,
  hook: string,
): Promise<void> {
  if (!app?.rendered) await new Promise((resolve) => hooks().once(hook, resolve));
}

/** `ready` can come before the sidebar and its tabs are drawn. */
export async function sidebarDrawn(): Promise<void> {
  await Promise.all([
    untilDrawn(ui.sidebar, "renderSidebar"),
    untilDrawn(ui.chat, "renderChatLog"),
    untilDrawn(ui.combat, "renderCombatTracker"),
  ]);
}

export async function showChat(): Promise<void> {
  await sidebarDrawn();
  if (isInView("chat")) return;
  ui.sidebar?.changeTab("chat", "primary");
  ui.sidebar?.expand();
}

const TRACKER_WIDTH = 302;
/** The room that an expanded sidebar and the popped-out tracker take on the right of the page. */
export const RIGHT_SIDE = 352 + TRACKER_WIDTH;

/** The first time, the tracker opens at the top, beside the sidebar. After that it stays where its user has put it. */
export async function popOutTracker(): Promise<void> {
  await sidebarDrawn();
  const isFirst = !ui.combat?.popout;
  await ui.combat?.renderPopout();
  if (!isFirst) return;
  ui.combat?.popout?.setPosition({
    width: TRACKER_WIDTH,
    left: Math.max(0, window.innerWidth - RIGHT_SIDE),
    top: (ui.sidebar?.element.getBoundingClientRect().top ?? 0) + 6,
  });
}

const logsToScroll = new Set<ChatLog>();

function scrollLogs(): void {
  for (const log of logsToScroll) log.scrollBottom();
  logsToScroll.clear();
}

/** To call just before a message changes: Foundry scrolls for a new one, but not for one that grows. */
export function keepChatAtBottom(): void {
  for (const log of chatLogs().filter(({ isAtBottom }) => isAtBottom)) {
    if (logsToScroll.size === 0) requestAnimationFrame(scrollLogs);
    logsToScroll.add(log);
  }
}
