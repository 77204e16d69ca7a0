import type { Surroundings } from "./surroundings";

/** One direction of a tab's line: each delivery waits out the lag, and none overtakes another. */
export class Lane {
  private readonly waiting: { due: number; deliver: () => void }[] = [];
  private cancelTimer: (() => void) | undefined;
  private held = false;

  constructor(
    private readonly lag: number,
    private readonly clock: Surroundings,
  ) {}

  get isHeld(): boolean {
    return this.held;
  }

  push(deliver: () => void): void {
    this.waiting.push({ due: this.clock.now() + this.lag, deliver });
    this.flush();
  }

  hold(held: boolean): void {
    this.held = held;
    this.flush();
  }

  /** Loses all that is on its way. */
  clear(): void {
    this.waiting.length = 0;
  }

  private flush(): void {
    this.cancelTimer?.();
    while (!this.held && this.waiting[0]) {
      const delay = this.waiting[0].due - this.clock.now();
      if (delay > 0) {
        this.cancelTimer = this.clock.after(delay, () => this.flush());
        return;
      }
      this.waiting.shift()?.deliver();
    }
  }
}
