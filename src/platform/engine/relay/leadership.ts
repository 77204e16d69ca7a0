/*
 * One writer at a time. The tab that the active GM claimed last leads, but writes only under a lease: a round trip that
 * it began moments ago, whose answer came after any newer claim. A new leader waits until the old lease is released or over.
 */

/** How long a lease lets a tab begin a write. */
const LEASE_MS = 4000;
/** A task starts only on a lease this young, so that it seldom has to renew it halfway. */
const FRESH_MS = 2000;
/** Time for a write begun at the very end of a lease to reach the server. */
const MARGIN_MS = 1000;
const WAIT_STEP_MS = 50;

/** What one tab knows and can do about the lead. */
export interface LeadLine {
  readonly tab: string;
  /** The tab that the active GM claimed last: empty if none has yet, null if no GM is connected. */
  leadingTab(): string | null;
  isConnected(user: string): boolean;
  /** Both are writes that every tab sees, in the server's order. */
  claim(): Promise<unknown>;
  renewLease(): Promise<unknown>;
  /** Tells the other tabs that this one has stopped writing. */
  releaseLease(): void;
}

/** Thrown into a task whose tab no longer leads. The next leader finishes its plan. */
export class LeadLost extends Error {}

export class Leadership {
  readonly #listeners: (() => void)[] = [];
  readonly #otherLeases = new Map<string, { user: string; seenAt: number }>();
  #queue: Promise<unknown> = Promise.resolve();
  #leadingTab: string | null = null;
  /** Counts the changes of leader. A task belongs to the term in which it was queued. */
  #term = 0;
  #taskTerm = 0;
  #leaseFrom: number | null = null;

  constructor(private readonly line: LeadLine) {}

  get isLeader(): boolean {
    return this.line.leadingTab() === this.line.tab;
  }

  get hasGm(): boolean {
    return this.line.leadingTab() !== null;
  }

  /** `listener` is called whenever another tab leads, or none does. */
  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  async claim(): Promise<void> {
    await this.line.claim();
    this.checkLeader();
  }

  /** To call whenever a user connects, leaves or is updated. */
  checkLeader(): void {
    const leadingTab = this.line.leadingTab();
    if (leadingTab === this.#leadingTab) return;
    if (this.#leadingTab === this.line.tab) void this.#afterQueued(() => this.#release());
    this.#leadingTab = leadingTab;
    this.#term += 1;
    for (const listener of this.#listeners) listener();
  }

  noteLease(tab: string, user: string): void {
    if (tab !== this.line.tab) this.#otherLeases.set(tab, { user, seenAt: Date.now() });
  }

  noteRelease(tab: string): void {
    this.#otherLeases.delete(tab);
  }

  /** Runs `task` once all earlier ones are over, so that it reads what they wrote. Null if the lead has changed first. */
  enqueue<T>(task: () => Promise<T>): Promise<T | null> {
    const term = this.#term;
    return this.#afterQueued(async () => {
      this.#taskTerm = term;
      try {
        if (term !== this.#term) return null;
        await this.#holdLease(FRESH_MS);
        return await task();
      } catch (error) {
        if (error instanceof LeadLost) return null;
        throw error;
      }
    });
  }

  /** Resolves once the tasks queued so far are over. */
  idle(): Promise<void> {
    return this.#afterQueued(() => undefined);
  }

  /** A task calls it before each round of writes. */
  requireLease(): Promise<void> {
    return this.#holdLease(LEASE_MS);
  }

  #afterQueued<T>(task: () => T | Promise<T>): Promise<T> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  #release(): void {
    this.#leaseFrom = null;
    this.line.releaseLease();
  }

  #requireTerm(): void {
    if (this.#taskTerm !== this.#term) throw new LeadLost();
  }

  #isAnotherWriting(): boolean {
    return [...this.#otherLeases.values()].some(
      ({ user, seenAt }) =>
        this.line.isConnected(user) && Date.now() < seenAt + LEASE_MS + MARGIN_MS,
    );
  }

  async #holdLease(maxAge: number): Promise<void> {
    const isHeld = (age: number): boolean =>
      this.#leaseFrom !== null && Date.now() - this.#leaseFrom < age;
    if (isHeld(maxAge)) return;
    do {
      this.#requireTerm();
      // With no GM, each tab writes its own user's documents.
      if (!this.hasGm) return;
      if (!this.isLeader) throw new LeadLost();
      while (this.#isAnotherWriting())
        await new Promise((resolve) => setTimeout(resolve, WAIT_STEP_MS));
      this.#requireTerm();
      const askedAt = Date.now();
      await this.line.renewLease();
      this.#requireTerm();
      this.#leaseFrom = askedAt;
    } while (!isHeld(LEASE_MS));
  }
}
