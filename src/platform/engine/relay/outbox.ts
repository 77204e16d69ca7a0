/*
 * A tab's own commands, from the click to the answer. One that only sets what its sender owns is written from here. Any
 * other goes to the leader's queue, under the same id however often it is asked for. If the leader stays silent, a
 * player's tab withdraws it and tries it with its own rights. See docs/network.md.
 */
import { isSame } from "../../core/data";
import { unlessInterrupted, type StoreUser } from "../transactions/store";
import type { Leadership } from "./leadership";
import type { HookCall, Message, Reply, SendersDice, SentCommand } from "./messages";

/** How long the leader may leave a request unheard before it is withdrawn, or asked for again. */
const SILENCE_MS = 2000;
/** When the sender reads whom they wait for. */
const OVERDUE_MS = 2900;
/** A rehearsal that takes longer is waiting for real dice, and lets the next commands pass. */
const REHEARSAL_MS = 200;

/** What running a command on the sender's tab, with nothing written, has shown. */
export interface Rehearsal {
  refusal?: Reply;
  /** A key for each field that it would change. */
  fields: string[];
  dice?: SendersDice;
  /** Writes the command from this tab, if it needs no queue. Throws only `Interrupted`. */
  writeDirectly?: () => Promise<Reply>;
  /** Posts its card as provisional, if that has dice to show. */
  showDice?: () => void;
}

export interface OutboxPort<User extends StoreUser> {
  user(): User;
  serverTime(): number;
  newId(): string;
  emit(message: Message): void;
  /** A command that may set a value, or that rolls its sender's dice, is rehearsed first. */
  kindOf(command: SentCommand): "set" | "roll" | "queued";
  rehearse(command: SentCommand): Promise<Rehearsal>;
  /** Throws only `Interrupted`. */
  execute(command: SentCommand, sender: User): Promise<Reply>;
  announce(hookCalls: HookCall[]): void;
  /** Tells the user whom a command is waiting for. */
  tellOverdue(): void;
  /** On a GM's tab, takes over unless the leader answers this ticket. */
  watchLeader(ticket: string): void;
  catchUp(): void;
}

export interface Answer {
  id: string;
  reply: Reply;
}

interface Outstanding {
  command: SentCommand;
  fields: string[];
  /** The request that the leader has yet to answer; null while this tab has the command in hand. */
  ticket: string | null;
  /** False once a leader may have begun the command, or it has proved to need a GM. */
  mayFallBack: boolean;
  isOverdue: boolean;
  timers: { reminder?: ReturnType<typeof setTimeout>; overdue?: ReturnType<typeof setTimeout> };
  waiters: ((answer: Answer) => void)[];
}

const needsGm = ({ refusal }: Reply): boolean => refusal?.key === "BM.Error.needsGm";

export class Outbox<User extends StoreUser> {
  readonly #outstanding = new Set<Outstanding>();
  /** Commands leave in the order in which they were sent. */
  #lastDeparture: Promise<unknown> = Promise.resolve();
  /** The direct writes that the server has yet to answer. */
  readonly #directWrites = new Set<Promise<unknown>>();
  /** Set by a fall-back, so that the next commands need not wait as long to learn the same. */
  #isLeaderSilent = false;

  constructor(
    private readonly port: OutboxPort<User>,
    private readonly leadership: Leadership,
  ) {}

  /** The commands that have had no answer yet. */
  get unanswered(): SentCommand[] {
    return [...this.#outstanding].map(({ command }) => command);
  }

  get isAwaitingLeader(): boolean {
    return [...this.#outstanding].some(({ ticket }) => ticket !== null);
  }

  /** Resolves once the command has landed, or has been refused for good. */
  send(order: Pick<SentCommand, "name" | "input" | "scene">): Promise<Answer> {
    const retried = [...this.#outstanding].find(
      ({ isOverdue, command }) =>
        isOverdue && command.name === order.name && isSame(command.input, order.input),
    );
    const outstanding = retried ?? this.#add({ ...order, id: this.port.newId() });
    if (retried) this.port.tellOverdue();
    else this.#lastDeparture = this.#lastDeparture.then(() => this.#depart(outstanding));
    return new Promise((resolve) => outstanding.waiters.push(resolve));
  }

  /** Sends again a command that was unanswered when the page reloaded. */
  resume(command: SentCommand): Promise<Answer> {
    const outstanding = Object.assign(this.#add(command), { mayFallBack: false });
    this.#queue(outstanding);
    return new Promise((resolve) => outstanding.waiters.push(resolve));
  }

  /** To call whenever the leader changes: the old one will start nothing more. */
  askNewLeader(): void {
    this.#isLeaderSilent = false;
    for (const outstanding of this.#outstanding) {
      if (outstanding.ticket === null) continue;
      // The old leader may have begun it, and its word may have been lost with its line.
      outstanding.mayFallBack = false;
      if (this.leadership.hasGm) this.#queue(outstanding);
      else void this.#withdraw(outstanding, outstanding.ticket);
    }
  }

  /** The leader's answer to any tab's ticket. With no `reply`, it has only heard the request. */
  noteAnswer(ticket: string, reply?: Reply): void {
    this.#isLeaderSilent = false;
    // Only the latest ticket counts: a command that an old leader refused may be accepted by the new one.
    const outstanding = [...this.#outstanding].find((each) => each.ticket === ticket);
    if (!outstanding) return;
    outstanding.mayFallBack = false;
    if (reply) this.#settle(outstanding, reply);
  }

  #add(command: SentCommand): Outstanding {
    const outstanding: Outstanding = {
      command,
      fields: [],
      ticket: null,
      mayFallBack: !this.port.user().isGM,
      isOverdue: false,
      timers: {},
      waiters: [],
    };
    this.#outstanding.add(outstanding);
    return outstanding;
  }

  async #depart(outstanding: Outstanding): Promise<void> {
    const kind = this.port.kindOf(outstanding.command);
    // Only a set is drafted on top of unanswered writes: any other command reads the documents.
    if (kind !== "set") await Promise.all(this.#directWrites);
    if (kind === "queued") return this.#queue(outstanding);
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, REHEARSAL_MS);
      void this.port.rehearse(outstanding.command).then((rehearsal) => {
        this.#route(outstanding, rehearsal);
        clearTimeout(timer);
        resolve();
      });
    });
  }

  #route(outstanding: Outstanding, rehearsal: Rehearsal): void {
    const { refusal, fields, dice, writeDirectly, showDice } = rehearsal;
    const queued = [...this.#outstanding].filter(({ timers }) => timers.overdue !== undefined);
    // An earlier command may yet make this one possible.
    if (refusal && queued.length === 0) return this.#settle(outstanding, refusal);
    outstanding.fields = fields;
    outstanding.command.dice = dice;
    const mustFollow = queued.some((earlier) => earlier.fields.some((key) => fields.includes(key)));
    if (writeDirectly && !mustFollow) return this.#writeDirectly(outstanding, writeDirectly);
    if (dice && showDice && this.leadership.hasGm && !this.leadership.isLeader) {
      dice.isShown = true;
      showDice();
    }
    this.#queue(outstanding);
  }

  #writeDirectly(outstanding: Outstanding, write: () => Promise<Reply>): void {
    const answered = unlessInterrupted(write).then((reply) => {
      this.#directWrites.delete(answered);
      if (reply) this.#settleOwn(outstanding, reply);
      else this.#queue(outstanding);
    });
    this.#directWrites.add(answered);
  }

  #queue(outstanding: Outstanding): void {
    const { isLeader, hasGm, isBehind } = this.leadership;
    outstanding.timers.overdue ??= setTimeout(() => this.#tellOverdue(outstanding), OVERDUE_MS);
    if (isBehind) outstanding.mayFallBack = false;
    if (isBehind && !hasGm) return this.port.catchUp();
    const skipsLeader = this.#isLeaderSilent && outstanding.mayFallBack;
    if (isLeader || !hasGm || skipsLeader) return void this.#runHere(outstanding);
    this.#request(outstanding, this.port.newId());
  }

  #request(outstanding: Outstanding, ticket: string): void {
    const { command, mayFallBack: mayWithdraw, timers } = outstanding;
    outstanding.ticket = ticket;
    const sentAt = this.port.serverTime();
    this.port.emit({ kind: "request", ticket, command, sentAt, mayWithdraw });
    this.port.watchLeader(ticket);
    clearTimeout(timers.reminder);
    timers.reminder = setTimeout(() => {
      if (outstanding.mayFallBack && !this.leadership.isBehind)
        void this.#withdraw(outstanding, ticket);
      else this.#request(outstanding, ticket);
    }, SILENCE_MS);
  }

  /**
   * The server puts the withdrawal and the leader's "heard" in one order. After a round trip, this tab knows which came
   * first, and has the last writes of a leader that has left. A command that the leader has heard stays with it.
   */
  async #withdraw(outstanding: Outstanding, ticket: string): Promise<void> {
    this.port.emit({ kind: "withdrawn", ticket });
    const isUpToDate = (await unlessInterrupted(() => this.leadership.ping())) !== null;
    if (outstanding.ticket !== ticket) return;
    if (!isUpToDate) outstanding.mayFallBack = false;
    if (outstanding.mayFallBack) this.#isLeaderSilent = true;
    this.#queue(outstanding);
  }

  async #runHere(outstanding: Outstanding): Promise<void> {
    outstanding.ticket = null;
    clearTimeout(outstanding.timers.reminder);
    const reply = await this.leadership.enqueue(() =>
      this.port.execute(outstanding.command, this.port.user()),
    );
    if (reply && !(needsGm(reply) && this.leadership.hasGm))
      return this.#settleOwn(outstanding, reply);
    outstanding.mayFallBack = false;
    this.#queue(outstanding);
  }

  #tellOverdue(outstanding: Outstanding): void {
    if (outstanding.ticket === null) {
      outstanding.timers.overdue = setTimeout(() => this.#tellOverdue(outstanding), SILENCE_MS);
      return;
    }
    outstanding.isOverdue = true;
    this.port.tellOverdue();
  }

  /** For a command that this tab has run itself. */
  #settleOwn(outstanding: Outstanding, reply: Reply): void {
    const { hookCalls } = reply;
    if (hookCalls.length > 0) this.port.emit({ kind: "announce", hookCalls });
    this.port.announce(hookCalls);
    this.#settle(outstanding, reply);
  }

  #settle(outstanding: Outstanding, reply: Reply): void {
    for (const timer of Object.values(outstanding.timers)) clearTimeout(timer);
    outstanding.ticket = null;
    this.#outstanding.delete(outstanding);
    for (const resolve of outstanding.waiters) resolve({ id: outstanding.command.id, reply });
  }
}
