/* The other tabs' requests, on a GM's tab: the leader runs each once, and the others take over if it stays silent. */
import type { StoreUser } from "../transactions/store";
import type { Leadership } from "./leadership";
import type { HookCall, Message, Reply, Request, SentCommand } from "./messages";

/** A request older than this may have been withdrawn already. Its sender waits twice as long. */
const FRESH_MS = 1000;
/** How long a GM's tab lets the leader stay silent before it claims the lead. */
const TAKEOVER_MS = 2500;
const TICKETS_REMEMBERED = 500;

export interface InboxPort<User extends StoreUser> {
  user(): User;
  /** The server's clock in milliseconds, which is about the same on every tab. */
  serverTime(): number;
  emit(message: Message): void;
  /** Throws only `Interrupted`. */
  execute(command: SentCommand, sender: User): Promise<Reply>;
  /** Calls the public hooks on this tab. */
  announce(hookCalls: HookCall[]): void;
}

interface Served {
  sender: StoreUser;
  isWithdrawn: boolean;
  /** Null while the command is still in the queue. */
  reply: Reply | null;
}

export class Inbox<User extends StoreUser> {
  /** The requests that this tab has served, and its timers for taking over, each by ticket. */
  readonly #served = new Map<string, Served>();
  readonly #takeovers = new Map<string, ReturnType<typeof setTimeout>>();

  constructor(
    private readonly port: InboxPort<User>,
    private readonly leadership: Leadership,
  ) {}

  /** `sender` is who the server says sent it. */
  receive(request: Request, sender: User): void {
    if (!this.leadership.isLeader) return this.watchLeader(request.ticket);
    const { ticket } = request;
    const reply = this.#served.get(ticket)?.reply;
    this.port.emit(reply ? { kind: "reply", ticket, reply } : { kind: "heard", ticket });
    if (!this.#served.has(ticket)) void this.#serve(request, sender);
  }

  withdraw(ticket: string, sender: StoreUser): void {
    const served = this.#served.get(ticket);
    if (served?.sender.id === sender.id) served.isWithdrawn = true;
  }

  /** Claims the lead unless the leader answers this ticket soon. */
  watchLeader(ticket: string): void {
    if (!this.port.user().isGM || this.#takeovers.has(ticket)) return;
    const takeOver = (): void => {
      this.stopWatching();
      void this.leadership.claim();
    };
    this.#takeovers.set(ticket, setTimeout(takeOver, TAKEOVER_MS));
  }

  /** The leader has shown that it is awake, or has been replaced. */
  stopWatching(): void {
    for (const timer of this.#takeovers.values()) clearTimeout(timer);
    this.#takeovers.clear();
  }

  async #serve({ ticket, command, sentAt, mayWithdraw }: Request, sender: User): Promise<void> {
    const served: Served = { sender, isWithdrawn: false, reply: null };
    this.#served.set(ticket, served);
    const [oldest] = this.#served.keys();
    if (oldest && this.#served.size > TICKETS_REMEMBERED) this.#served.delete(oldest);

    const age = Math.max(0, this.port.serverTime() - sentAt);
    this.leadership.noteHeardUpTo(Date.now() - age);
    const reply = await this.leadership.enqueue(async () => {
      // A tab that wakes reads a request before the withdrawal that follows it.
      if (mayWithdraw && age > FRESH_MS && !served.isWithdrawn) await this.leadership.ping();
      return served.isWithdrawn ? null : this.port.execute(command, sender);
    });
    if (!reply) {
      // The sender asks again, and an interrupted command is then finished.
      if (!served.isWithdrawn) this.#served.delete(ticket);
      return;
    }
    served.reply = { ...reply, hookCalls: [] };
    this.port.emit({ kind: "reply", ticket, reply });
    this.port.announce(reply.hookCalls);
  }
}
