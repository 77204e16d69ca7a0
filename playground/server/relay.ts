/** The connected tabs: takes their writes to the store, and relays results and socket messages. */
import type { WebSocket } from "ws";
import { messageOf, type Data } from "../shared/data";
import type { ClientMessage, Manifest, ServerMessage, Write } from "../shared/protocol";
import type { Store } from "./store";

interface Tab {
  id: string;
  userId: string;
  socket: WebSocket;
  cutOff?: { writesLeft: number; done: () => void };
}

export type WriteListener = (write: Write) => void;

function send(tab: Tab, message: ServerMessage): void {
  tab.socket.send(JSON.stringify(message));
}

export class Relay {
  private readonly tabs = new Set<Tab>();
  readonly listeners = new Set<WriteListener>();

  constructor(
    private readonly store: Store,
    private readonly manifest: Manifest,
    private readonly packIndexes: Record<string, Data[]>,
  ) {}

  connect(socket: WebSocket, id: string, userId: string): void {
    const { manifest, packIndexes, store } = this;
    const tab: Tab = { id, userId, socket };
    if (!this.isActive(userId)) this.broadcast({ kind: "presence", userId, active: true }, tab);
    this.tabs.add(tab);
    const activeUserIds = [...this.tabs].map((other) => other.userId);
    send(tab, { kind: "welcome", manifest, world: store.world, activeUserIds, packIndexes });

    socket.on("message", (text: Buffer) => {
      try {
        if (this.tabs.has(tab)) this.receive(tab, JSON.parse(text.toString()) as ClientMessage);
      } catch {
        this.disconnect(tab);
      }
    });
    socket.on("close", () => this.disconnect(tab));
    socket.on("error", () => this.disconnect(tab));
  }

  cutOff(tabId: string, writes: number): Promise<void> {
    const tab = [...this.tabs].find(({ id }) => id === tabId);
    if (!tab) throw new Error(`No tab "${tabId}" is connected.`);
    return new Promise((done) => {
      tab.cutOff = { writesLeft: writes, done };
      if (writes === 0) this.disconnect(tab);
    });
  }

  private isActive(userId: string): boolean {
    return [...this.tabs].some((tab) => tab.userId === userId);
  }

  private disconnect(tab: Tab): void {
    if (!this.tabs.delete(tab)) return;
    tab.socket.close();
    if (!this.isActive(tab.userId))
      this.broadcast({ kind: "presence", userId: tab.userId, active: false }, tab);
    tab.cutOff?.done();
  }

  private broadcast(message: ServerMessage, sender: Tab): void {
    for (const tab of this.tabs) if (tab !== sender) send(tab, message);
  }

  private receive(tab: Tab, message: ClientMessage): void {
    if (message.kind === "emit") {
      const { name, payload } = message;
      // Foundry opens the system's channel only if its manifest asks for it.
      if (!this.manifest.socket || name !== `system.${this.manifest.id}`) return;
      return this.broadcast({ kind: "emitted", name, payload, senderId: tab.userId }, tab);
    }
    let write: Write;
    try {
      write = this.store.write(message.operation, tab.userId);
    } catch (error) {
      return send(tab, { kind: "refused", requestId: message.requestId, reason: messageOf(error) });
    }
    for (const listener of this.listeners) listener(structuredClone(write));
    this.broadcast({ kind: "written", write }, tab);
    if (tab.cutOff && --tab.cutOff.writesLeft === 0) this.disconnect(tab);
    else send(tab, { kind: "written", write, requestId: message.requestId });
  }
}
