/** `ui.chat`: the log, and the short-lived toasts that stand for it while it is out of view. */
import type { Data } from "../../shared/data";
import type { RenderOptions } from "../apps/options";
import { AbstractSidebarTab } from "../apps/sidebar-tab";
import { MODE_KEY, MODE_LABELS, MODES } from "../config";
import type { ChatMessage } from "../documents/message";
import { i18n, say } from "../i18n";
import { readSetting, writeSetting } from "../settings";
import { currentUser, watch, world } from "../world";
import { button, byId, download, fill, h, select } from "./dom";
import { MessageList } from "./message-list";
import { sidebar } from "./sidebar";

const LOG_LENGTH = 100;
/** How near its end, in pixels, the log counts as scrolled to it. */
const BOTTOM_SLACK = 20;
const TOAST_COUNT = 5;
const TOAST_LIFETIME = 5000;

const toasts = new MessageList(TOAST_COUNT);

/** A toast outlives its time only while the pointer is on the toasts. */
function expire(id: string, delay: number): void {
  setTimeout(() => {
    if (toasts.element.matches(":hover")) expire(id, 1000);
    else toasts.remove(id);
  }, delay);
}

function exportLog(): void {
  const entries = world.ChatMessage.map((message) => message.export());
  download("fvtt-log.txt", entries.join("\n---\n"), "text/plain");
}

function controls(): HTMLElement {
  const options = MODES.map((mode, index): [string, string] => [
    mode,
    i18n.localize(MODE_LABELS[index] ?? ""),
  ]);
  const mode = select(options, String(readSetting(`core.${MODE_KEY}`)), {
    id: "roll-mode",
    "aria-label": say("RollMode"),
  });
  mode.addEventListener("change", () => void writeSetting(`core.${MODE_KEY}`, mode.value));
  const forGM = [
    button(say("ExportChat"), exportLog, { id: "export-chat" }),
    button(say("ClearChat"), () => world.ChatMessage.flush()),
  ];
  return h("footer", { class: "host-bar" }, mode, ...(currentUser().isGM ? forGM : []));
}

export class ChatLog extends AbstractSidebarTab {
  static override tabName = "chat";
  static override DEFAULT_OPTIONS: Data = { classes: ["chat-sidebar"] };
  readonly #log = new MessageList(LOG_LENGTH);
  readonly #scroller = h(
    "div",
    { class: "chat-scroll themed theme-light", tabindex: 0 },
    this.#log.element,
  );

  #isAtBottom = true;

  /** Where the log was last scrolled to. It scrolls for a new message, and never for one that grows. */
  get isAtBottom(): boolean {
    return this.#isAtBottom;
  }

  get #inView(): boolean {
    return (sidebar.expanded && this.active) || this.popout?.rendered === true;
  }

  get #logs(): MessageList[] {
    return this.popout?.rendered ? [this.#log, this.popout.#log] : [this.#log];
  }

  async postOne(message: ChatMessage, { notify = false } = {}): Promise<void> {
    const following = [this, this.popout].filter(
      (log) => message.visible && (log?.isAtBottom || message.isAuthor),
    );
    await this.updateMessage(message, { notify });
    for (const log of following) log?.scrollBottom();
  }

  async updateMessage(message: ChatMessage, { notify = false } = {}): Promise<void> {
    if (!this.rendered) throw new Error("The chat log is not drawn yet.");
    const lists = toasts.has(message.id) ? [...this.#logs, toasts] : this.#logs;
    if (notify) this.notify(message);
    await Promise.all(lists.map((list) => list.draw(message)));
  }

  deleteMessage(id: string): void {
    for (const list of [...this.#logs, toasts]) list.remove(id);
  }

  notify(message: ChatMessage): void {
    if (this.#inView || toasts.has(message.id)) return;
    void toasts.draw(message);
    expire(message.id, TOAST_LIFETIME);
  }

  scrollBottom({ popout = false } = {}): void {
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
    if (popout) this.popout?.scrollBottom();
  }

  readonly #noteScroll = (): void => {
    const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
    this.#isAtBottom = scrollHeight - scrollTop - clientHeight < BOTTOM_SLACK;
  };

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    fill(
      this.element.querySelector(".window-content") ?? this.element,
      this.#scroller,
      !this.isPopout && controls(),
    );
    if (!this.isPopout) {
      fill(byId("chat-notifications"), toasts.element);
      watch(["sidebar"], () => this.#inView && toasts.clear());
      watch(["sidebar"], () => this.#isAtBottom && this.scrollBottom());
    }
    this.#scroller.addEventListener("scroll", this.#noteScroll);
    this.#log.clear();
    const recent = world.ChatMessage.filter((message) => message.visible).slice(-LOG_LENGTH);
    await Promise.all(recent.map((message) => this.#log.draw(message).catch(console.error)));
    this.scrollBottom();
  }
}
