/** Tabs and a server, on fake timers. Each tab runs the real leadership and relay on its own late copy of the world. */
import { Refusal } from "../../../src/platform/core/refusal";
import { Leadership, LeadLost } from "../../../src/platform/engine/relay/leadership";
import { Relay } from "../../../src/platform/engine/relay/relay";
import { newWorld, runCommand } from "./game";
import { GM, GM2, memoryStore } from "./memory-store";

/** One direction of a socket: late, but in order. */
class Pipe {
  #freeAt = 0;

  constructor(private readonly lag: number) {}

  send(deliver: () => void): void {
    this.#freeAt = Math.max(this.#freeAt, Date.now() + this.lag);
    setTimeout(deliver, this.#freeAt - Date.now());
  }
}

class Tab {
  isOpen = true;
  overdueWarnings = 0;
  roundTrips = 0;
  /** Null if the last one sent was taken for a retry. */
  lastCommandId = null;
  readonly world;
  readonly users;
  readonly leadership: Leadership;
  readonly relay: Relay;
  readonly store;
  readonly #up: Pipe;
  readonly #down: Pipe;
  /** What has arrived while it is suspended. */
  #backlog: (() => void)[] | null = null;
  #ids = 0;

  constructor(
    private readonly server: Server,
    readonly user,
    readonly id: string,
    readonly lag: number,
  ) {
    this.#up = new Pipe(lag);
    this.#down = new Pipe(lag);
    this.world = server.world.copy();
    this.users = structuredClone(server.users);
    this.leadership = new Leadership({
      tab: id,
      leadingTab: () => this.#leadingTab(),
      isConnected: (other) => this.users[other].active,
      claim: () => this.#ask(() => server.setUser(user.id, { tab: id })),
      renewLease: () => this.#ask(() => server.setUser(user.id, { lease: id })),
      releaseLease: () => this.#emit({ kind: "released", tab: id }),
    });
    this.store = memoryStore(this.world, user, async (writes) => {
      await this.leadership.requireLease();
      await this.#ask(() => server.write(user, writes, this));
    });
    this.relay = new Relay(
      {
        user: () => user,
        isActiveGm: () => this.#activeGm() === user.id,
        newId: () => `${id}x${++this.#ids}`,
        emit: (message) => this.#emit(message),
        execute: (command, sender) => this.#execute(command, sender),
        announce() {},
        tellOverdue: () => this.overdueWarnings++,
      },
      this.leadership,
    );
    for (const [other, { lease }] of Object.entries(this.users))
      if (lease) this.leadership.noteLease(lease, other);
    this.leadership.onChange(() => this.relay.askNewLeader());
    this.leadership.checkLeader();
  }

  #activeGm() {
    return [GM.id, GM2.id].find((gm) => this.users[gm].active);
  }

  #leadingTab() {
    const gm = this.#activeGm();
    return gm ? this.users[gm].tab : null;
  }

  async #execute(command, sender) {
    const reply = { warnings: [], hookCalls: [] };
    try {
      await runCommand(this.store, sender, command);
      return reply;
    } catch (error) {
      if (error instanceof Refusal) return { ...reply, refusal: error.phrase };
      if (!(error instanceof LeadLost)) this.server.errors.push(error);
      throw new LeadLost();
    }
  }

  #toServer(act: () => void): void {
    this.#up.send(() => this.isOpen && act());
  }

  #ask(act: () => void): Promise<void> {
    this.roundTrips += 1;
    return new Promise((resolve) =>
      this.#toServer(() => {
        act();
        this.hear(resolve);
      }),
    );
  }

  #emit(message): void {
    const sent = structuredClone(message);
    this.#toServer(() =>
      this.server.toAll((tab) => tab !== this && tab.relay.receive(sent, this.user)),
    );
  }

  hear(act: () => void): void {
    this.#down.send(() => {
      if (this.#backlog) this.#backlog.push(act);
      else if (this.isOpen) act();
    });
  }

  userChanged(user: string, changes): void {
    Object.assign(this.users[user], changes);
    if (changes.lease && changes.lease === this.#leadingTab())
      this.leadership.noteLease(changes.lease, user);
    this.leadership.checkLeader();
  }

  /** It hears nothing for a while, then all of it, one message at a time. */
  suspend(milliseconds: number): void {
    if (this.#backlog) return;
    const backlog = (this.#backlog = []);
    const wake = () => {
      const act = backlog.shift();
      if (!act) return void (this.#backlog = null);
      if (this.isOpen) act();
      setTimeout(wake, 1);
    };
    setTimeout(wake, milliseconds);
  }

  focus(): void {
    if (this.user.isGM && this.users[this.user.id].tab !== this.id) void this.leadership.claim();
  }

  send(name: string, input) {
    const before = this.#ids;
    const answer = this.relay.send({ name, input, scene: "" });
    this.lastCommandId = this.#ids > before ? `${this.id}x${before + 1}` : null;
    return answer;
  }
}

export class Server {
  readonly world = newWorld();
  readonly users = Object.fromEntries(
    ["gm", "gm2", "alice", "bob"].map((id) => [id, { active: false, tab: "", lease: "" }]),
  );
  readonly errors = [];
  tabs: Tab[] = [];
  /** Sees each round trip's writes, once they are stored. */
  onWrite = (_writes) => {};
  readonly #troubles = [];
  #opened = 0;

  open(user, lag: number): Tab {
    if (!this.users[user.id].active) this.setUser(user.id, { active: true });
    const tab = new Tab(this, user, `tab${++this.#opened}`, lag);
    this.tabs.push(tab);
    tab.focus();
    return tab;
  }

  /** Cuts its connection, with no goodbye. */
  close(tab: Tab): void {
    tab.isOpen = false;
    this.tabs = this.tabs.filter((other) => other !== tab);
    if (!this.tabs.some(({ user }) => user === tab.user))
      this.setUser(tab.user.id, { active: false });
  }

  toAll(act: (tab: Tab) => unknown): void {
    for (const tab of this.tabs) tab.hear(() => act(tab));
  }

  setUser(user: string, changes): void {
    Object.assign(this.users[user], changes);
    this.toAll((tab) => tab.userChanged(user, changes));
  }

  /** Calls `trouble` when a tab's next write has been stored, before the tab hears so. */
  afterNextWrite(trouble: (writer: Tab) => unknown): void {
    this.#troubles.push(trouble);
  }

  write(user, writes, writer?: Tab): void {
    const stored = this.world.applyAll(user, structuredClone(writes));
    if (writer) for (const trouble of this.#troubles.splice(0)) trouble(writer);
    this.toAll((tab) => stored.forEach((write) => tab.world.apply(user, write)));
    this.onWrite(stored);
  }
}
