/** The connected tabs: takes their writes to the store, and relays results and socket messages. */
import { messageOf } from "../shared/data";
import type { ClientMessage, Manifest, Outage, ServerMessage, Write } from "../shared/protocol";
import type { Library } from "./library";
import type { Store } from "./store";
import type { Tab } from "./tab";

export type WriteListener = (write: Write) => void;
type Message<Kind> = Extract<ClientMessage, { kind: Kind }>;

export class Relay {
  private readonly tabs = new Set<Tab>();
  private messagesReceived = 0;
  readonly listeners = new Set<WriteListener>();

  constructor(
    private readonly store: Store,
    private readonly manifest: Manifest,
    private readonly library: Library,
  ) {}

  connect(tab: Tab): void {
    const { manifest, library, store } = this;
    const { socket, inbound } = tab;
    this.admit(tab);
    const activeUserIds = [...this.tabs].map((other) => other.userId);
    const world = { ...store.world, packs: undefined };
    tab.send({ kind: "welcome", manifest, world, activeUserIds, packs: library.summaries() });

    const take = (text: Buffer | string): void => {
      try {
        if (this.tabs.has(tab)) this.receive(tab, JSON.parse(text.toString()) as ClientMessage);
      } catch {
        this.disconnect(tab);
      }
    };
    const leave = (): void => {
      tab.isClosed = true;
      tab.suspend(false);
      inbound.push(() => this.disconnect(tab));
    };
    socket.on("message", (text) => {
      if (!tab.isDown) inbound.push(() => take(text));
    });
    socket.on("close", leave);
    socket.on("error", leave);
  }

  tab(tabId: string): Tab {
    const tab = [...this.tabs].find(({ id }) => id === tabId);
    if (!tab) throw new Error(`No tab "${tabId}" is connected.`);
    return tab;
  }

  cutOff(tabId: string, writes: number): Promise<void> {
    const tab = this.tab(tabId);
    return new Promise((done) => {
      tab.cutOff = { writesLeft: writes, done };
      if (writes === 0) this.disconnect(tab);
    });
  }

  /** Resolves once the line is back. The tab is told nothing of what it has missed. */
  async dropLine(tab: Tab, { duration, unnoticed = 0 }: Outage): Promise<void> {
    const pass = (delay: number): Promise<void> =>
      new Promise((resolve) => tab.clock.after(delay, resolve));
    tab.goDown();
    if (unnoticed > 0) await pass(Math.min(unnoticed, duration));
    this.dismiss(tab);
    tab.tellLine(false);
    await pass(Math.max(duration - unnoticed, 0));
    if (tab.isClosed) return;
    tab.isDown = false;
    this.admit(tab);
    tab.tellLine(true);
  }

  /** Resolves once a round trip to every tab that can answer has brought nothing new. */
  async settle(): Promise<void> {
    let before: number;
    do {
      before = this.messagesReceived;
      const listening = [...this.tabs].filter((tab) => !tab.inbound.isHeld && !tab.isDown);
      await Promise.all(listening.map((tab) => tab.ping()));
    } while (before !== this.messagesReceived);
  }

  private isActive(userId: string): boolean {
    return [...this.tabs].some((tab) => tab.userId === userId);
  }

  private admit(tab: Tab): void {
    const { userId } = tab;
    if (!this.isActive(userId)) this.broadcast({ kind: "presence", userId, active: true }, tab);
    this.tabs.add(tab);
  }

  private dismiss(tab: Tab): void {
    const { userId } = tab;
    if (this.tabs.delete(tab) && !this.isActive(userId))
      this.broadcast({ kind: "presence", userId, active: false }, tab);
  }

  private disconnect(tab: Tab): void {
    if (!this.tabs.has(tab)) return;
    tab.close();
    this.dismiss(tab);
    tab.cutOff?.done();
  }

  reloadTabs(): void {
    for (const tab of this.tabs) tab.send({ kind: "reload" });
  }

  private broadcast(message: ServerMessage, sender: Tab): void {
    for (const tab of this.tabs) if (tab !== sender) tab.send(message);
  }

  private receive(tab: Tab, message: ClientMessage): void {
    if (message.kind === "pong") return tab.pings.shift()?.();
    this.messagesReceived++;
    if (message.kind === "emit") this.emit(tab, message);
    else if (message.kind === "write") this.write(tab, message);
    else if (message.kind === "drop") void this.dropLine(tab, message.outage);
    else {
      const { requestId, what, name } = message;
      tab.send({ kind: "found", requestId, value: this.library.read(what, name) });
    }
  }

  /** Foundry opens the system's channel only if its manifest asks for it. */
  private emit(tab: Tab, { name, payload }: Message<"emit">): void {
    if (this.manifest.socket && name === `system.${this.manifest.id}`)
      this.broadcast({ kind: "emitted", name, payload, senderId: tab.userId }, tab);
  }

  private write(tab: Tab, { requestId, heard, operation }: Message<"write">): void {
    tab.requests.push({ requestId, heard });
    let write: Write;
    try {
      write = this.store.write(operation, tab.userId);
    } catch (error) {
      return tab.send({ kind: "refused", requestId, reason: messageOf(error) });
    }
    for (const listener of this.listeners) listener(structuredClone(write));
    this.broadcast({ kind: "written", write }, tab);
    // A tab updates its user whenever it has been idle, which no test can count on.
    const isCounted = operation.documentName !== "User";
    if (tab.cutOff && isCounted && --tab.cutOff.writesLeft === 0) this.disconnect(tab);
    else tab.send({ kind: "written", write, requestId });
  }
}
