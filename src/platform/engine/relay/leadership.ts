/*
 * One queue at a time. The GM's tab with the latest claim leads. While another GM's tab is open, the leader begins a
 * write only under a lease: recent proof that it has heard all that the server sent, and so any newer claim. A new leader
 * waits until the old one says that it has stopped, or until that lease must be over. See docs/network.md.
 */
import { Interrupted, unlessInterrupted } from "../transactions/store";

/** How long a proof lets a tab begin a write. */
const LEASE_MS = 2000;
/** Time for a write begun at the very end of a lease to reach the server. */
const MARGIN_MS = 1000;

export interface Claim {
  user: string;
  /** Empty if a GM is connected, but no tab of theirs has claimed the lead yet. */
  tab: string;
  /** One more than the highest that its tab had seen. */
  number: number;
}

/** What one tab knows and can do about the lead. */
export interface LeadPort {
  readonly tab: string;
  isGm(): boolean;
  /** The latest claim among the connected GMs; null with no GM. */
  latestClaim(): Claim | null;
  isConnected(user: string): boolean;
  isAnotherGmConnected(): boolean;
  /** `claim` and `ping` are writes, answered after all that the server sent before. They may reject with `Interrupted`. */
  claim(): Promise<unknown>;
  ping(): Promise<unknown>;
  /** Tells the other tabs that this one has seen that claim, and is not writing. */
  standBy(claim: string): void;
  /** Reloads the page, the only way to get the updates that a tab missed. */
  catchUp(): void;
}

const idOf = (claim: Claim | null): string => (claim ? `${claim.number} ${claim.tab}` : "");

export class Leadership {
  readonly #listeners: (() => void)[] = [];
  /** The other tabs of GMs that are known to be open. */
  readonly #rivals = new Set<string>();
  /** The former leaders that may still be writing, by tab. */
  readonly #stopping = new Map<string, { user: string; until: number }>();
  #stopWaiting: (() => void) | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #claim: Claim | null = null;
  /** Counts the changes of leader. A task belongs to the term in which it was queued. */
  #term = 0;
  #taskTerm = 0;
  /** The tab has heard all that the server sent before this time. */
  #heardUpTo = -Infinity;
  /** Set by a write with no answer: the next one needs a lease, even with no rival. */
  #doubtsItsLine = false;
  #isBehind = false;

  constructor(private readonly port: LeadPort) {}

  get isLeader(): boolean {
    return !this.#isBehind && this.port.latestClaim()?.tab === this.port.tab;
  }

  get hasGm(): boolean {
    return this.port.latestClaim() !== null;
  }

  /** Whether no other tab could take the lead, as far as this one knows. */
  get isAlone(): boolean {
    return this.#rivals.size === 0 && !this.port.isAnotherGmConnected();
  }

  /** Whether the tab has lost its line since it loaded, and so may have missed updates. */
  get isBehind(): boolean {
    return this.#isBehind;
  }

  /** `listener` is called whenever another tab leads, or none does. */
  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  async claim(): Promise<void> {
    if (this.#isBehind) return this.port.catchUp();
    await unlessInterrupted(() => this.prove(() => this.port.claim()));
    this.checkLeader();
  }

  /** To call whenever a user connects, leaves or is updated. */
  checkLeader(): void {
    const former = this.#claim;
    const claim = this.port.latestClaim();
    this.#claim = claim;
    this.#stopWaiting?.();
    if (claim?.tab === former?.tab) return;
    if (former?.tab && former.tab !== this.port.tab)
      this.#stopping.set(former.tab, {
        user: former.user,
        until: Date.now() + LEASE_MS + MARGIN_MS,
      });
    this.#term += 1;
    if (this.port.isGm() && !this.isLeader) void this.idle().then(() => this.#standBy());
    for (const listener of this.#listeners) listener();
  }

  /** Another GM's tab has claimed the lead since this one loaded. */
  noteRival(tab: string): void {
    if (tab !== this.port.tab) this.#rivals.add(tab);
  }

  noteStandingBy(tab: string, claim: string): void {
    this.noteRival(tab);
    if (claim === idOf(this.#claim)) this.#noteStopped(tab);
  }

  noteClosed(tab: string): void {
    this.#rivals.delete(tab);
    if (this.#claim?.tab === tab) this.#claim = { ...this.#claim, tab: "" };
    this.#noteStopped(tab);
  }

  /** Ends the term: what happened while the line was down is unknown. */
  noteLineLost(): void {
    this.#isBehind = true;
    this.#term += 1;
    this.#stopWaiting?.();
  }

  /** A message that left the server at `time`, by this tab's clock, has been read. */
  noteHeardUpTo(time: number): void {
    this.#heardUpTo = Math.max(this.#heardUpTo, time);
  }

  /** Runs a write, and keeps its answer as proof that the tab is up to date. */
  async prove<T>(write: () => Promise<T>): Promise<T> {
    const sentAt = Date.now();
    try {
      const answer = await write();
      this.noteHeardUpTo(sentAt);
      this.#doubtsItsLine = false;
      return answer;
    } catch (error) {
      this.#doubtsItsLine = true;
      throw error;
    }
  }

  /** Resolves once the tab has heard all that the server had received from anyone at the time of the call. */
  async ping(): Promise<void> {
    await this.prove(() => this.port.ping());
  }

  /** Runs `task` once all earlier ones are over, so that it reads what they wrote. Null if it was interrupted. */
  enqueue<T>(task: () => Promise<T>): Promise<T | null> {
    const term = this.#term;
    return this.#afterQueued(() =>
      unlessInterrupted(async () => {
        this.#taskTerm = term;
        await this.requireLease();
        return task();
      }),
    );
  }

  /** Resolves once the tasks queued so far are over. */
  idle(): Promise<void> {
    return this.#afterQueued(() => undefined);
  }

  /** A task calls it before each round of writes. A player's tab, which writes only its own documents, needs no lease. */
  async requireLease(): Promise<void> {
    this.#requireTerm();
    if (!this.port.isGm()) return;
    await this.#untilFormerLeadersStop();
    // One late answer may mean that the tab was frozen meanwhile. Two mean that its line is slow.
    for (let pings = 0; pings < 2 && !this.#holdsLease(); pings++) {
      await this.ping();
      this.#requireTerm();
    }
  }

  #holdsLease(): boolean {
    if (this.#doubtsItsLine) return false;
    return this.isAlone || Date.now() - this.#heardUpTo < LEASE_MS;
  }

  #requireTerm(): void {
    if (this.#isBehind) throw new Interrupted();
    if (this.port.isGm() && (this.#taskTerm !== this.#term || !this.isLeader))
      throw new Interrupted();
  }

  #afterQueued<T>(task: () => T | Promise<T>): Promise<T> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  #standBy(): void {
    if (!this.isLeader) this.port.standBy(idOf(this.#claim));
  }

  #noteStopped(tab: string): void {
    this.#stopping.delete(tab);
    this.#stopWaiting?.();
  }

  /** In milliseconds, until the last lease of a former leader is over. */
  #timeToWait(): number {
    const connected = [...this.#stopping.values()].filter(({ user }) =>
      this.port.isConnected(user),
    );
    return Math.max(0, ...connected.map(({ until }) => until - Date.now()));
  }

  async #untilFormerLeadersStop(): Promise<void> {
    // One timer for the whole wait: a hidden tab runs a chain of timers only once a minute.
    while (this.#timeToWait() > 0) {
      await new Promise<void>((resolve) => {
        this.#stopWaiting = resolve;
        setTimeout(resolve, this.#timeToWait());
      });
      this.#requireTerm();
    }
  }
}
