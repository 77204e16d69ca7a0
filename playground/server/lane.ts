/** One direction of a tab's line: each delivery waits out the lag, and none overtakes another. */
export class Lane {
  private readonly waiting: { due: number; deliver: () => void }[] = [];
  private timer: NodeJS.Timeout | undefined;
  private held = false;

  constructor(private readonly lag: number) {}

  get isHeld(): boolean {
    return this.held;
  }

  push(deliver: () => void): void {
    this.waiting.push({ due: performance.now() + this.lag, deliver });
    this.flush();
  }

  hold(held: boolean): void {
    this.held = held;
    this.flush();
  }

  private flush(): void {
    clearTimeout(this.timer);
    while (!this.held && this.waiting[0]) {
      const delay = this.waiting[0].due - performance.now();
      if (delay > 0) {
        this.timer = setTimeout(() => this.flush(), delay).unref();
        return;
      }
      this.waiting.shift()?.deliver();
    }
  }
}
