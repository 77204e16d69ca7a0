/** Tabs and a server, on fake timers. Each tab runs the real engine on its own late copy of the world. */
import { Refusal } from "../../../src/platform/core/refusal";
import { seededDraw } from "../../../src/platform/core/seeded";
import { Leadership } from "../../../src/platform/engine/relay/leadership";
import { Relay } from "../../../src/platform/engine/relay/relay";
import { commitDirectly, isOneWrite } from "../../../src/platform/engine/transactions/direct";
import { WritesInFlight } from "../../../src/platform/engine/transactions/in-flight";
import { discardProvisional } from "../../../src/platform/engine/transactions/new-card";
import { Interrupted, unlessInterrupted } from "../../../src/platform/engine/transactions/store";
import { KINDS, newWorld, runCommand, transactionOf } from "./game";
import { GM, GM2, memoryStore } from "./memory-store";

const ACCEPTED = { warnings: [], hookCalls: [] };
const WRITE_TIME_LIMIT = 15_000;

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
  isConnected = true;
  overdueWarnings = 0;
  roundTrips = 0;
  /** Null if the last one sent was taken for a retry. */
  lastCommandId = null;
  /** How many of the next answers to its writes are lost, on a line that stays up. */
  answersToLose = 0;
  readonly world;
  readonly users;
  readonly leadership: Leadership;
  readonly relay: Relay;
  /** As its commands see the world, and the same under the lease. */
  readonly store;
  readonly #leased;
  readonly #inFlight: WritesInFlight;
  readonly #up: Pipe;
  readonly #down: Pipe;
  readonly #unanswered = new Set<() => void>();
  readonly #watchers = new Set<() => void>();
  readonly #waiters = new Map();
  /** What has arrived while it is suspended. */
  #backlog: (() => void)[] | null = null;
  /** Counts its connections: what was on its way on an earlier one is lost. */
  #line = 0;
  #wantsReload = false;
  #ids = 0;
  /** The UUID of each update by another tab that it has heard. */
  readonly #foreignUpdates: string[];
  /** When a write of its own last wiped out one that it had not heard. */
  crossedAt = -Infinity;

  constructor(
    private readonly server: Server,
    readonly user,
    readonly id: string,
    readonly lag: number,
  ) {
    this.#up = new Pipe(lag);
    this.#down = new Pipe(lag);
    this.world = server.world.copy();
    this.#foreignUpdates = server.updates.map(({ uuid }) => uuid);
    this.users = structuredClone(server.users);
    this.leadership = new Leadership({
      tab: id,
      isGm: () => user.isGM,
      latestClaim: () => this.#latestClaim(),
      isConnected: (other) => this.users[other].active,
      isAnotherGmConnected: () => this.#gms().some((gm) => gm !== user.id),
      claim: () => {
        const number = 1 + Math.max(this.users.gm.claim.number, this.users.gm2.claim.number);
        return this.#ask(() => server.setUser(user.id, { claim: { tab: id, number } }));
      },
      ping: () => this.#ask(() => {}),
      standBy: (claim) => this.#emit({ kind: "standingBy", tab: id, claim }),
      catchUp: () => this.#catchUp(),
    });
    const documents = {
      ...memoryStore(this.world, user, (writes, hints) => {
        const seen = this.#foreignUpdates.slice();
        return this.#ask(() => {
          this.#noteCrossing(writes, seen);
          server.write(user, writes, this, hints);
        });
      }),
      lastWriter: (uuid) => {
        const writer = this.world.writers.get(uuid);
        return { ...writer, active: this.users[writer.id].active };
      },
      waitUntil: (condition, milliseconds) => this.#waitUntil(condition, milliseconds),
      pause: () => new Promise((resolve) => setTimeout(resolve, server.draw(1000))),
    };
    let flights = 0;
    this.#inFlight = new WritesInFlight(documents, () => `${id}f${++flights}`);
    this.store = this.#inFlight.store;
    this.#leased = {
      ...this.store,
      write: async (writes, hints) => {
        if (writes.length === 0) return;
        await this.leadership.requireLease();
        await this.leadership.prove(() => this.store.write(writes, hints));
      },
    };
    this.relay = new Relay(
      {
        user: () => user,
        serverTime: () => Date.now(),
        newId: () => `${id}x${++this.#ids}`,
        emit: (message) => this.#emit(message),
        kindOf: ({ name }) => KINDS[name] ?? "queued",
        rehearse: (command) => this.#rehearse(command),
        execute: (command, sender) => this.#execute(command, sender),
        announce() {},
        mayAnnounce: () => true,
        tellOverdue: () => this.overdueWarnings++,
        catchUp: () => this.#catchUp(),
      },
      this.leadership,
    );
    this.leadership.onChange(() => this.relay.followNewLeader());
    this.leadership.checkLeader();
  }

  get isSuspended(): boolean {
    return this.#backlog !== null;
  }

  #noteCrossing(writes, seen: string[]): void {
    const foreign = this.server.updates.filter(({ writer }) => writer !== this).slice(seen.length);
    const isCrossed = ({ uuid }) =>
      uuid.startsWith("Actor.") && foreign.some((each) => each.uuid === uuid);
    if (!writes.some(isCrossed)) return;
    this.crossedAt = Date.now();
    this.server.crossings += 1;
  }

  /** Whether it has crossed a write and may not have mended that yet. */
  get owesMending(): boolean {
    return this.isSuspended
      ? this.crossedAt > -Infinity
      : Date.now() < this.crossedAt + 1000 + 4 * this.lag;
  }

  #gms() {
    return [GM.id, GM2.id].filter((gm) => this.users[gm].active);
  }

  #latestClaim() {
    const claims = this.#gms().map((user) => ({ user, ...this.users[user].claim }));
    return claims.sort((a, b) => b.number - a.number)[0] ?? null;
  }

  #waitUntil(condition, milliseconds): Promise<void> {
    return new Promise((resolve) => {
      const check = () => condition() && resolve();
      this.#watchers.add(check);
      setTimeout(() => (this.#watchers.delete(check), resolve()), milliseconds);
      check();
    });
  }

  async #reply(write) {
    try {
      await write();
      return ACCEPTED;
    } catch (error) {
      if (error instanceof Refusal) return { ...ACCEPTED, refusal: error.phrase };
      if (!(error instanceof Interrupted)) this.server.errors.push(error);
      throw new Interrupted();
    }
  }

  async #rehearse(command) {
    const transaction = transactionOf(this.store, this.user, command);
    let outcome;
    const { refusal } = await this.#reply(() => (outcome = transaction.run()));
    const { isBehind } = this.leadership;
    if (refusal) return { fields: [], refusal: isBehind ? undefined : { ...ACCEPTED, refusal } };
    const { draft } = transaction;
    const fields = draft
      .changes()
      .flatMap(({ uuid, edits = [] }) => edits.map(({ path }) => [uuid, ...path].join()));
    if (KINDS[command.name] === "set") {
      const writeDirectly = () =>
        this.#reply(() => commitDirectly(this.store, transaction, outcome));
      const isDirect = !isBehind && isOneWrite(this.store, draft, outcome);
      return { fields, ...(isDirect && { writeDirectly }) };
    }
    const { message } = outcome.recording;
    const data = { ...message, system: { ...message.system, provisional: true } };
    const posting = [{ op: "create", uuid: draft.newCardUuid, data }];
    const showDice = () => void unlessInterrupted(() => this.store.write(posting, { more: false }));
    return { fields, dice: { rolls: [], entered: false, isShown: false }, showDice };
  }

  async #execute(command, sender) {
    const card = `ChatMessage.${command.id}`;
    if (command.dice?.isShown) await this.#waitUntil(() => this.store.read(card), 1500);
    const reply = await this.#reply(() => runCommand(this.#leased, sender, command));
    const goesToGm = reply.refusal?.key === "BM.Error.needsGm" && this.leadership.hasGm;
    if (reply.refusal && !goesToGm) await discardProvisional(this.#leased, card);
    return reply;
  }

  #toServer(act: () => void): void {
    const line = this.#line;
    if (this.isConnected) this.#up.send(() => this.isOpen && line === this.#line && act());
  }

  #ask(act: () => void): Promise<void> {
    if (!this.isConnected) return Promise.reject(new Interrupted());
    this.roundTrips += 1;
    return new Promise((resolve, reject) => {
      const giveUp = () => reject(new Interrupted());
      this.#unanswered.add(giveUp);
      setTimeout(giveUp, WRITE_TIME_LIMIT);
      this.#toServer(() => {
        act();
        if (this.answersToLose > 0) this.answersToLose -= 1;
        else this.hear(resolve);
      });
    });
  }

  #emit(message): void {
    const sent = structuredClone(message);
    this.#toServer(() =>
      this.server.toAll((tab) => tab !== this && tab.relay.receive(sent, this.user)),
    );
  }

  /** Reloads: another tab takes its place, and its unanswered commands. */
  #catchUp(): void {
    this.#wantsReload = true;
    if (!this.isOpen || !this.isConnected) return;
    const { unanswered } = this.relay.outbox;
    this.#wantsReload = false;
    this.server.close(this);
    setTimeout(() => {
      const next = this.server.open(this.user, this.lag, this.id);
      for (const command of unanswered)
        next.expect(command.id, next.relay.outbox.resume(command), this.#waiters.get(command.id));
    }, 1000);
  }

  /** Keeps who waits for a command's answer, so that a reload can hand it over. */
  expect(id: string, answer, resolve): void {
    this.#waiters.set(id, resolve);
    void answer.then((given) => this.isOpen && resolve(given));
  }

  hear(act: () => void): void {
    const line = this.#line;
    if (!this.isConnected) return;
    this.#down.send(() => {
      if (line !== this.#line) return;
      if (this.#backlog) this.#backlog.push(act);
      else if (this.isOpen) act();
    });
  }

  receiveWrite(user, write, hints, writer): void {
    if (write.op === "update" && writer !== this) this.#foreignUpdates.push(write.uuid);
    // A tab that has missed a creation ignores the updates that follow.
    if (write.op === "update" && !this.world.documents.has(write.uuid)) return;
    this.world.apply(user, write);
    if (write.op === "update") this.#inFlight.noteUpdate(write.uuid, hints?.flight);
    for (const check of this.#watchers) check();
  }

  userChanged(user: string, changes): void {
    const hasLeaderLeft = changes.active === false && this.#latestClaim()?.user === user;
    Object.assign(this.users[user], changes);
    if (changes.claim) this.leadership.noteRival(changes.claim.tab);
    if (changes.active === false) this.leadership.noteClosed(this.users[user].claim.tab);
    this.leadership.checkLeader();
    if (hasLeaderLeft) this.focus();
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

  /** Its line drops, and loses all that is sent either way until it comes back. */
  drop(milliseconds: number): void {
    if (!this.isConnected) return;
    this.isConnected = false;
    this.#line += 1;
    this.#backlog?.splice(0);
    this.server.followPresence(this.user);
    if (this.leadership.isLeader) this.#catchUp();
    this.leadership.noteLineLost();
    for (const giveUp of this.#unanswered) giveUp();
    setTimeout(() => {
      this.isConnected = true;
      if (this.isOpen) this.server.followPresence(this.user);
      if (this.#wantsReload) this.#catchUp();
    }, milliseconds);
  }

  focus(): void {
    const isEntitled = [this.#gms()[0], this.#latestClaim()?.user].includes(this.user.id);
    const { isLeader, isBehind } = this.leadership;
    if (isEntitled && !isLeader && !isBehind) void this.leadership.claim();
  }

  send(name: string, input) {
    const before = this.#ids;
    const answer = this.relay.outbox.send({ name, input, scene: "" });
    this.lastCommandId = this.#ids > before ? `${this.id}x${before + 1}` : null;
    if (!this.lastCommandId) return answer;
    return new Promise((resolve) => this.expect(this.lastCommandId, answer, resolve));
  }
}

export class Server {
  readonly world = newWorld();
  readonly users = Object.fromEntries(
    ["gm", "gm2", "alice", "bob"].map((id) => [
      id,
      { active: false, claim: { tab: "", number: 0 } },
    ]),
  );
  readonly errors = [];
  readonly updates = [];
  crossings = 0;
  readonly draw = seededDraw(5);
  tabs: Tab[] = [];
  /** Sees each round trip's writes, once they are stored. */
  onWrite = (_writes, _writer) => {};
  readonly #troubles = [];
  #opened = 0;

  /** `replaced` is the tab that it is a reload of. */
  open(user, lag: number, replaced = ""): Tab {
    if (!this.users[user.id].active) this.setUser(user.id, { active: true });
    const tab = new Tab(this, user, `tab${++this.#opened}`, lag);
    this.tabs.push(tab);
    tab.leadership.noteClosed(replaced);
    tab.focus();
    return tab;
  }

  /** Cuts its connection, with no goodbye. */
  close(tab: Tab): void {
    tab.isOpen = false;
    this.tabs = this.tabs.filter((other) => other !== tab);
    this.followPresence(tab.user);
  }

  followPresence(user): void {
    const active = this.tabs.some((tab) => tab.user === user && tab.isConnected);
    if (active !== this.users[user.id].active) this.setUser(user.id, { active });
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

  write(user, writes, writer?: Tab, hints?): void {
    const stored = this.world.applyAll(user, structuredClone(writes));
    for (const { op, uuid } of stored) if (op === "update") this.updates.push({ uuid, writer });
    if (writer) for (const trouble of this.#troubles.splice(0)) trouble(writer);
    this.toAll((tab) => stored.forEach((write) => tab.receiveWrite(user, write, hints, writer)));
    this.onWrite(stored, writer);
  }
}
