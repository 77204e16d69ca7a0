/* A fight needs the tracker and the chat together, and the sidebar shows only one. */
import { defineSetting } from "../foundry/settings";
import { defineControl } from "../ui/controls";
import { isInSidebar, isPoppedOut, popOutTracker, showChat, sidebarDrawn } from "../ui/sidebar";

const popsOut = defineSetting<boolean>("popOutTracker", true, { scope: "client" });

export const popOutControl = defineControl("popOutTracker", {}, popOutTracker);

/** Pops the tracker out, unless the user has asked that it never do so by itself. */
export async function offerTracker(): Promise<void> {
  if (popsOut.get() && !isPoppedOut("combat")) await popOutTracker();
}

/** The fights that this tab has been shown: once closed, the pop-out stays so until the next. */
const shownFights = new Set<string>();
let isOurPopOut = false;

async function showFight(combat: Combat | null | undefined): Promise<void> {
  if (!combat) return;
  if (!combat.round) return void shownFights.delete(combat.uuid);
  const isOnScreen = combat === game.combat && combat.combatants.some(({ visible }) => visible);
  if (!isOnScreen || shownFights.has(combat.uuid)) return;
  shownFights.add(combat.uuid);
  if (!popsOut.get()) return;
  await sidebarDrawn();
  // Someone who is using another tab keeps it.
  if (!ui.sidebar?.expanded || isInSidebar("combat")) await showChat();
  if (isPoppedOut("combat")) return;
  isOurPopOut = true;
  await popOutTracker();
}

async function closeAfterFight(combat: Combat): Promise<void> {
  const wasShown = shownFights.delete(combat.uuid);
  if (!wasShown || !isOurPopOut || shownFights.size > 0) return;
  isOurPopOut = false;
  if (isPoppedOut("combat")) await ui.combat?.popout?.close();
}

/** Also shows the fight that is under way, after a reload or on a new scene. */
export function popOutForFights(): Promise<void> {
  Hooks.on("createCombat", (combat) => void showFight(combat));
  Hooks.on("updateCombat", (combat) => void showFight(combat));
  Hooks.on("deleteCombat", (combat) => void closeAfterFight(combat));
  Hooks.on("canvasReady", () => void showFight(game.combat));
  return showFight(game.combat);
}
