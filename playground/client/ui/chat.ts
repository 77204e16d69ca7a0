/** The chat log. */
import { DialogV2 } from "../apps/dialog";
import { CONFIG, MODE_KEY, MODE_LABELS, MODES } from "../config";
import type { ChatMessage } from "../documents/message";
import { i18n, say } from "../i18n";
import { readSetting, writeSetting } from "../settings";
import { strict } from "../strict";
import { currentUser, world } from "../world";
import { button, byId, fill, h, select } from "./dom";

/** Older messages stay in the world but leave the page. */
const SHOWN = 100;

const log = h("ol", { class: "chat-log" });
const scroller = h("div", { class: "chat-scroll", tabindex: 0 }, log);
const rows = new Map<string, HTMLElement>();
const latestDrawing = new WeakMap<ChatMessage, Promise<HTMLElement>>();

const timeOf = (id: string): number => world.ChatMessage.get(id)?.timestamp ?? 0;

function deleteMessage(id: string): void {
  rows.get(id)?.remove();
  rows.delete(id);
}

/** Holds the message's place at once, since drawings may finish in any order. */
function reserveRow({ id, timestamp }: ChatMessage): void {
  const idsInOrder = [...rows.keys()].sort((a, b) => timeOf(a) - timeOf(b));
  const next = rows.get(idsInOrder.find((other) => timeOf(other) > timestamp) ?? "");
  rows.set(id, log.insertBefore(h("li", { hidden: true }), next ?? null));
  if (!next) scroller.scrollTop = 0;
  if (rows.size > SHOWN) deleteMessage(idsInOrder[0] ?? "");
}

async function updateMessage(message: ChatMessage): Promise<void> {
  if (!message.visible || !world.ChatMessage.has(message.id)) return deleteMessage(message.id);
  if (!rows.has(message.id)) reserveRow(message);
  const drawing = message.renderHTML();
  latestDrawing.set(message, drawing);
  const element = await drawing;
  const row = rows.get(message.id);
  if (!row || latestDrawing.get(message) !== drawing) return;
  row.replaceWith(element);
  rows.set(message.id, element);
}

async function clear(): Promise<void> {
  const question = {
    window: { title: say("ClearChat") },
    content: `<p>${say("ClearChatQuestion")}</p>`,
  };
  if (await DialogV2.confirm(question))
    await CONFIG.ChatMessage.documentClass.deleteDocuments([], { deleteAll: true });
}

export async function drawChat(): Promise<void> {
  const options = MODES.map((mode, index): [string, string] => [
    mode,
    i18n.localize(MODE_LABELS[index] ?? ""),
  ]);
  const mode = select(options, String(readSetting(`core.${MODE_KEY}`)), {
    id: "roll-mode",
    "aria-label": say("RollMode"),
  });
  mode.addEventListener("change", () => void writeSetting(`core.${MODE_KEY}`, mode.value));
  const controls = h(
    "footer",
    { class: "host-bar" },
    mode,
    currentUser().isGM && button(say("ClearChat"), clear),
  );
  fill(byId("chat"), scroller, controls);
  const recent = world.ChatMessage.filter((message) => message.visible).slice(-SHOWN);
  await Promise.all(recent.map((message) => updateMessage(message).catch(console.error)));
}

export function showMode(mode: unknown): void {
  (byId("roll-mode") as HTMLSelectElement).value = String(mode);
}

export const chat = strict("ui.chat", {
  updateMessage,
  deleteMessage,
  get element(): HTMLElement {
    return byId("chat");
  },
});
