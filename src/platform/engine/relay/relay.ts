/* Carries commands to the tab that leads. A sender never gives up: it asks each new leader, under the same id, until one answers. */
import { isSame } from "../../core/data";
import type { StoreUser } from "../transactions/store";
import type { Leadership } from "./leadership";
import type { Message, Reply, SentCommand } from "./messages";

/** How long the GM's other tab lets the leader stay silent before it claims the lead. */
const TAKEOVER_MS = 2500;
const ASK_AGAIN_MS = 4000;
/** When the sender is told that the command is still waiting. */
const OVERDUE_MS = 12_000;
const TICKETS_REMEMBERED = 500;

export interface RelayLine<User extends StoreUser> {
  readonly user: () => User;
  isActiveGm(): boolean;
  newId(): string;
  emit(message: Message): void;
  /** Throws only `LeadLost`. */
  execute(command: SentCommand, sender: User): Promise<Reply>;
  /** Calls the reply's hooks on this tab. */
  announce(reply: Reply): void;
  tellOverdue(): void;
}

interface Outstanding {
  command: SentCommand;
  ticket: string;
  sentAt: number;
  isOverdue: boolean;
  /** Whether this tab is running it, and so needs no reminder. */
  isLocal: boolean;
  timer: ReturnType<typeof setInterval>;
  waiters: ((answer: Answer) => void)[];
}

export interface Answer {
  id: string;
  reply: Reply;
}

export class Relay<User extends StoreUser> {
  readonly #outstanding = new Set<Outstanding>();
  /** By ticket; null while it is still in the queue. */
  readonly #served = new Map<string, Reply | null>();
  readonly #takeovers = new Map<string, ReturnType<typeof setTimeout>>();

  constructor(
    private readonly line: RelayLine<User>,
    private readonly leadership: Leadership,
  ) {}

  /** To call whenever the leader changes: the old one will start nothing more. */
  askNewLeader(): void {
    for (const timer of this.#takeovers.values()) clearTimeout(timer);
    this.#takeovers.clear();
    for (const outstanding of this.#outstanding) this.#attempt(outstanding);
  }

  /** Resolves once the command has landed, or has been refused for good. */
  send({ name, input, scene }: Omit<SentCommand, "id">): Promise<Answer> {
    return new Promise((resolve) => {
      const isRetryOf = ({ isOverdue, command }: Outstanding): boolean =>
        isOverdue && command.name === name && isSame(command.input, input);
      const retried = [...this.#outstanding].find(isRetryOf);
      if (retried) {
        retried.waiters.push(resolve);
        this.line.tellOverdue();
        return;
      }
      const outstanding: Outstanding = {
        command: { id: this.line.newId(), name, input, scene },
        ticket: "",
        sentAt: Date.now(),
        isOverdue: false,
        isLocal: false,
        timer: setInterval(() => this.#askAgain(outstanding), ASK_AGAIN_MS),
        waiters: [resolve],
      };
      this.#outstanding.add(outstanding);
      this.#attempt(outstanding);
    });
  }

  /** `sender` is who the server says sent it. */
  receive(message: Message, sender: User): void {
    if (message.kind === "request") {
      if (this.leadership.isLeader) this.#serveOther(message.ticket, message.command, sender);
      else this.#standBy(message.ticket);
    } else if (message.kind === "released") {
      if (sender.isGM) this.leadership.noteRelease(message.tab);
    } else if (sender.isGM) {
      clearTimeout(this.#takeovers.get(message.ticket));
      this.#takeovers.delete(message.ticket);
      if (message.kind === "reply") this.#settle(message.ticket, message.reply);
    } else if (message.kind === "reply" && !this.leadership.hasGm) {
      this.line.announce(message.reply);
    }
  }

  #attempt(outstanding: Outstanding): void {
    outstanding.ticket = this.line.newId();
    outstanding.isLocal = this.leadership.isLeader || !this.leadership.hasGm;
    if (outstanding.isLocal) void this.#serveSelf(outstanding.ticket, outstanding.command);
    else this.#request(outstanding);
  }

  #request({ ticket, command }: Outstanding): void {
    this.line.emit({ kind: "request", ticket, command });
    this.#standBy(ticket);
  }

  #askAgain(outstanding: Outstanding): void {
    if (!outstanding.isLocal) this.#request(outstanding);
    if (outstanding.isOverdue || Date.now() - outstanding.sentAt < OVERDUE_MS) return;
    outstanding.isOverdue = true;
    this.line.tellOverdue();
  }

  /** Only the latest attempt counts: a command that an old leader refused may be accepted by the new one. */
  #settle(ticket: string, reply: Reply): void {
    this.line.announce(reply);
    const outstanding = [...this.#outstanding].find((each) => each.ticket === ticket);
    if (!outstanding) return;
    clearInterval(outstanding.timer);
    this.#outstanding.delete(outstanding);
    for (const resolve of outstanding.waiters) resolve({ id: outstanding.command.id, reply });
  }

  #run(command: SentCommand, sender: User): Promise<Reply | null> {
    return this.leadership.enqueue(() => this.line.execute(command, sender));
  }

  async #serveSelf(ticket: string, command: SentCommand): Promise<void> {
    const reply = await this.#run(command, this.line.user());
    if (!reply) return;
    if (reply.hookCalls.length > 0) this.line.emit({ kind: "reply", ticket, reply });
    this.#settle(ticket, reply);
  }

  #serveOther(ticket: string, command: SentCommand, sender: User): void {
    const known = this.#served.get(ticket);
    this.line.emit(known ? { kind: "reply", ticket, reply: known } : { kind: "heard", ticket });
    if (this.#served.has(ticket)) return;
    this.#remember(ticket, null);
    void this.#run(command, sender).then((reply) => {
      if (!reply) return;
      this.#remember(ticket, { ...reply, hookCalls: [] });
      this.line.emit({ kind: "reply", ticket, reply });
      this.line.announce(reply);
    });
  }

  #remember(ticket: string, reply: Reply | null): void {
    this.#served.set(ticket, reply);
    const [oldest] = this.#served.keys();
    if (oldest && this.#served.size > TICKETS_REMEMBERED) this.#served.delete(oldest);
  }

  /** The leading tab may have been closed: if it says nothing, another tab of the active GM takes over. */
  #standBy(ticket: string): void {
    if (!this.line.isActiveGm() || this.#takeovers.has(ticket)) return;
    const takeOver = (): void => {
      this.#takeovers.delete(ticket);
      void this.leadership.claim();
    };
    this.#takeovers.set(ticket, setTimeout(takeOver, TAKEOVER_MS));
  }
}
