import { naturalise } from "../apps/detached";
import type { ChatMessage } from "../documents/message";
import { world } from "../world";
import { h } from "./dom";

const timeOf = (id: string): number => world.ChatMessage.get(id)?.timestamp ?? 0;

/** Messages in order of time. The log, its pop-out and the toasts each draw their own copy of a message. */
export class MessageList {
  readonly element = h("ol", { class: "chat-log" });
  readonly #rows = new Map<string, HTMLElement>();
  readonly #latestDrawing = new WeakMap<ChatMessage, Promise<HTMLElement>>();

  /** Past the limit, older messages stay in the world but leave the page. */
  constructor(readonly limit: number) {}

  has(id: string): boolean {
    return this.#rows.has(id);
  }

  remove(id: string): void {
    this.#rows.get(id)?.remove();
    this.#rows.delete(id);
  }

  clear(): void {
    for (const id of this.#rows.keys()) this.remove(id);
  }

  async draw(message: ChatMessage): Promise<void> {
    if (!message.visible || !world.ChatMessage.has(message.id)) return this.remove(message.id);
    if (!this.has(message.id)) this.#reserveRow(message);
    const drawing = message.renderHTML();
    this.#latestDrawing.set(message, drawing);
    const element = await drawing;
    const row = this.#rows.get(message.id);
    if (!row || this.#latestDrawing.get(message) !== drawing) return;
    row.replaceWith(element);
    this.#rows.set(message.id, element);
    if (element.ownerDocument !== document) naturalise(element);
  }

  /** Holds the message's place at once, since drawings may finish in any order. */
  #reserveRow({ id, timestamp }: ChatMessage): void {
    const idsInOrder = [...this.#rows.keys()].sort((a, b) => timeOf(a) - timeOf(b));
    const next = this.#rows.get(idsInOrder.find((other) => timeOf(other) > timestamp) ?? "");
    this.#rows.set(id, this.element.insertBefore(h("li", { hidden: true }), next ?? null));
    if (this.#rows.size > this.limit) this.remove(idsInOrder[0] ?? "");
  }
}
