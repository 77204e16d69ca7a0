/** The one clock of a table with no browser. Time passes only while someone waits, and then at no cost. */
import { setImmediate as promisesSettled } from "node:timers/promises";
import { createClock } from "@sinonjs/fake-timers";

/** Saturday 3 January 2026, at 8 in the evening. */
const START = Date.UTC(2026, 0, 3, 20);
/** Timers this near are as good as due: a message with no lag, or a redraw left for the next turn. */
const MOMENT_MS = 2;

interface Waiter {
  isOver(): boolean;
  resolve(): void;
}

export class Clock {
  readonly fake;
  readonly #waiters = new Set<Waiter>();
  #isRunning = false;

  constructor(start = START) {
    this.fake = createClock(start);
  }

  get now(): number {
    return this.fake.now;
  }

  /** Returns the function that cancels the call. */
  after(delay: number, call: () => void): () => void {
    const timer = this.fake.setTimeout(call, delay);
    return () => this.fake.clearTimeout(timer);
  }

  /** Lets time pass until `isMet`, which is asked whenever nothing more is due. False if `patience` runs out first. */
  async until(isMet: () => boolean, patience: number): Promise<boolean> {
    const deadline = this.now + patience;
    const cancel = this.after(patience, () => undefined);
    let wasMet = false;
    await new Promise<void>((resolve, reject) => {
      const isOver = (): boolean => {
        try {
          wasMet = isMet();
          return wasMet || this.now >= deadline;
        } catch (error) {
          reject(error);
          return true;
        }
      };
      this.#waiters.add({ isOver, resolve });
      if (!this.#isRunning) void this.#run();
    }).finally(cancel);
    return wasMet;
  }

  async pass(duration: number): Promise<void> {
    await this.until(() => false, duration);
  }

  /** Runs all that is due, and all that this brings about at once. */
  async catchUp(): Promise<void> {
    await this.until(() => true, 0);
  }

  /** Lets time pass until the promise settles. */
  async through<T>(promise: Promise<T>, patience = 120_000): Promise<T> {
    let isSettled = false;
    const note = (): boolean => (isSettled = true);
    promise.then(note, note);
    if (await this.until(() => isSettled, patience)) return promise;
    throw new Error(`Still waiting after ${patience / 1000} s on the table's clock.`);
  }

  /** One loop serves every waiter, so that none of them runs the clock on while another is ready to act. */
  async #run(): Promise<void> {
    this.#isRunning = true;
    await promisesSettled();
    while (this.#waiters.size > 0) {
      await this.#runDueTimers();
      const over = [...this.#waiters].filter((waiter) => waiter.isOver());
      for (const waiter of over) {
        this.#waiters.delete(waiter);
        waiter.resolve();
      }
      if (over.length === 0) this.fake.next();
      await promisesSettled();
    }
    this.#isRunning = false;
  }

  /** Each timer is a task of its own, as in a browser: the promises that it settles run before the next one. */
  async #runDueTimers(): Promise<void> {
    let hasFired: boolean;
    do {
      hasFired = false;
      let isMomentOver = false;
      this.after(MOMENT_MS, () => (isMomentOver = true));
      for (this.fake.next(); !isMomentOver; this.fake.next()) {
        hasFired = true;
        await promisesSettled();
      }
    } while (hasFired);
  }
}
