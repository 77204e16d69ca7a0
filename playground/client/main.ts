/** Starts a tab: connects, loads the system as its manifest says, and goes through Foundry's opening hooks. */
import { escapeHTML, messageOf } from "../shared/data";
import { WORLD_DOCUMENTS } from "../shared/protocol";
import { instances } from "./apps/application";
import { inEveryWindow, type View } from "./apps/detached";
import { AbstractSidebarTab } from "./apps/sidebar-tab";
import { drawBeforeTemplates } from "./apps/templates";
import { canvas, viewScene } from "./canvas";
import { CONFIG } from "./config";
import { connect, startReceiving } from "./connection";
import { loadDocuments, receiveWrite } from "./documents/receive";
import { progress, registerCoreSettings } from "./game";
import { installGlobals } from "./globals";
import { Hooks } from "./hooks";
import { addTranslations, fetchTranslations, say } from "./i18n";
import { listenToKeys } from "./keybindings";
import { Pack } from "./packs";
import { session } from "./session";
import { drawBoardTools } from "./ui/board-tools";
import { drawBoard } from "./ui/board";
import { ChatLog } from "./ui/chat";
import { drawDirectory, openDocument } from "./ui/directory";
import { closest, h } from "./ui/dom";
import { drawHotbar } from "./ui/hotbar";
import { closeMenu } from "./ui/menu";
import { notifications } from "./ui/notifications";
import { SceneControls } from "./ui/scene-controls";
import { drawSidebar, sidebar } from "./ui/sidebar";
import { startTooltips } from "./ui/tooltip";
import { drawTopBar } from "./ui/top-bar";
import { ui } from "./ui/ui";
import { announce, currentUser, manifest, packs, storedWorld, watch, world } from "./world";

const SIDEBAR_DELAY_MS = 20;

function loadStyles(): Promise<unknown> {
  const imports = (manifest.styles ?? []).map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import url("/systems/${manifest.id}/${src}") layer(${layer});`;
  });
  const element = h("style", {}, imports.join("\n"));
  return new Promise((resolve) =>
    document.head.append(Object.assign(element, { onload: resolve, onerror: resolve })),
  );
}

async function loadScripts(): Promise<void> {
  for (const path of manifest.esmodules ?? [])
    await import(/* @vite-ignore */ `/systems/${manifest.id}/${path}`);
}

function setPresence(userId: string, active: boolean): void {
  const user = world.User.get(userId);
  if (!user) return;
  user.active = active;
  announce("presence");
  if (progress.ready) Hooks.callAll("userConnected", user, active);
}

function listenToWindow({ document: page }: View): void {
  startTooltips(page);
  page.addEventListener(
    "pointerdown",
    (event) => void (closest(event, "#context-menu") ?? closeMenu()),
  );
  page.addEventListener("click", (event) => {
    const uuid = closest(event, "a[data-link]")?.dataset.uuid;
    if (uuid) void openDocument(uuid);
  });
  page.defaultView?.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || closeMenu() || canvas.hud.token?.dismiss()) return;
    const windows = [...instances.values()].filter(
      (app) =>
        app.hasFrame && app.element.ownerDocument === page && !(app instanceof AbstractSidebarTab),
    );
    void windows
      .sort((a, b) => Number(b.element.style.zIndex) - Number(a.element.style.zIndex))[0]
      ?.close();
  });
}

async function drawInterface(): Promise<void> {
  document.title = `${currentUser().name} · ${manifest.title}`;
  const [combat, controls] = [new CONFIG.ui.combat(), new SceneControls()];
  Object.assign(ui, { sidebar, chat: new ChatLog(), combat, controls });
  for (const draw of [drawTopBar, drawDirectory, drawBoardTools, drawBoard, drawHotbar]) draw();
  inEveryWindow(listenToWindow);
  watch(["view"], () => void combat.render());
  await controls.render({ force: true }).catch(console.error);
}

/** Foundry may call `ready` before its sidebar is drawn. Here it always does. */
async function drawSidebarLate(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, SIDEBAR_DELAY_MS));
  drawSidebar();
  const tabs = [ui.chat, ui.combat];
  await drawBeforeTemplates(() =>
    Promise.all(tabs.map(async (tab) => tab?.render({ force: true }).catch(console.error))),
  );
}

async function start(): Promise<void> {
  document.documentElement.lang = session.lang;
  document.body.classList.add(`theme-${session.theme}`);
  document.body.dataset.tab = session.tabId;
  const welcome = await connect(() => notifications.warn(say("Disconnected"), { permanent: true }));
  Object.assign(manifest, welcome.manifest);
  Object.assign(storedWorld, welcome.world);
  installGlobals();
  loadDocuments(["Setting"]);
  registerCoreSettings();
  const [translations] = await Promise.all([
    fetchTranslations(manifest),
    loadStyles(),
    loadScripts(),
  ]);

  Hooks.callAll("init");
  listenToKeys();
  translations.forEach(addTranslations);
  Hooks.callAll("i18nInit");

  for (const summary of welcome.packs) packs.set(summary.metadata.id, new Pack(summary));
  loadDocuments(["User"]);
  for (const userId of welcome.activeUserIds) setPresence(userId, true);
  progress.loaded = true;
  const remaining = WORLD_DOCUMENTS.filter((name) => name !== "Setting" && name !== "User");
  loadDocuments(remaining);
  Hooks.callAll("setup");
  if (session.loading > 0) await new Promise((resolve) => setTimeout(resolve, session.loading));

  await drawInterface();
  viewScene(world.Scene.active);
  startReceiving({ write: receiveWrite, presence: setPresence });
  progress.ready = true;
  Hooks.callAll("ready");
  await drawSidebarLate();
}

start().then(
  () => (document.body.dataset.state = "ready"),
  (error: unknown) => {
    document.body.dataset.state = "failed";
    console.error(error);
    notifications.error(escapeHTML(messageOf(error)), { permanent: true, console: false });
  },
);
