/* One tab's end of the system's socket: hands each message to the outbox, the inbox or the leadership. */
import type { StoreUser } from "../transactions/store";
import { Inbox, type InboxPort } from "./inbox";
import type { Leadership } from "./leadership";
import type { HookCall, Message } from "./messages";
import { Outbox, type OutboxPort } from "./outbox";

export interface RelayPort<User extends StoreUser>
  extends InboxPort<User>, Omit<OutboxPort<User>, "watchLeader"> {
  /** Whether a player may tell the table of this: only of what befalls their own actors. */
  mayAnnounce(player: User, call: HookCall): boolean;
}

export class Relay<User extends StoreUser> {
  readonly outbox: Outbox<User>;
  readonly #inbox: Inbox<User>;

  constructor(
    private readonly port: RelayPort<User>,
    private readonly leadership: Leadership,
  ) {
    const inbox = new Inbox(port, leadership);
    this.#inbox = inbox;
    this.outbox = new Outbox(
      { ...port, watchLeader: (ticket) => inbox.watchLeader(ticket) },
      leadership,
    );
  }

  followNewLeader(): void {
    this.#inbox.stopWatching();
    this.outbox.askNewLeader();
  }

  /** `sender` is who the server says sent it, never what the message claims. */
  receive(message: Message, sender: User): void {
    switch (message.kind) {
      case "request":
        return this.#inbox.receive(message, sender);
      case "withdrawn":
        return this.#inbox.withdraw(message.ticket, sender);
      case "announce":
        return this.port.announce(
          message.hookCalls.filter((call) => sender.isGM || this.port.mayAnnounce(sender, call)),
        );
      default:
        if (sender.isGM) this.#receiveFromGm(message);
    }
  }

  #receiveFromGm(message: Exclude<Message, { kind: "request" | "withdrawn" | "announce" }>): void {
    if (message.kind === "standingBy")
      return this.leadership.noteStandingBy(message.tab, message.claim);
    if (message.kind === "closed") return this.leadership.noteClosed(message.tab);
    const reply = message.kind === "reply" ? message.reply : undefined;
    this.#inbox.stopWatching();
    if (reply) this.port.announce(reply.hookCalls);
    this.outbox.noteAnswer(message.ticket, reply);
  }
}
