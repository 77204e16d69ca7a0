/** A tab's line, as the server sees it: slow, suspended or down on request, and keeping count of its writes. */
import type { ServerMessage } from "../shared/protocol";
import { Lane } from "./lane";
import type { Surroundings } from "./surroundings";

/** The server's end of a WebSocket, or of a line in memory. */
export interface Socket {
  send(text: string): void;
  close(): void;
  on(event: "message" | "close" | "error", listener: (text: Buffer | string) => void): unknown;
}

export class Tab {
  readonly inbound: Lane;
  private readonly outbound: Lane;
  /** Its write requests, oldest first. */
  readonly requests: { requestId: number; heard: number }[] = [];
  /** Those who wait for it to answer a ping. */
  readonly pings: (() => void)[] = [];
  cutOff?: { writesLeft: number; done: () => void };
  /** While it is, all that either end sends is lost. */
  isDown = false;
  isClosed = false;

  constructor(
    readonly id: string,
    readonly userId: string,
    readonly socket: Socket,
    lag: number,
    readonly clock: Surroundings,
  ) {
    this.inbound = new Lane(lag, clock);
    this.outbound = new Lane(lag, clock);
  }

  send(message: ServerMessage): void {
    if (this.isDown) return;
    const text = JSON.stringify(message);
    this.outbound.push(() => this.socket.send(text));
  }

  /** What is already on its way still arrives. */
  close(): void {
    this.outbound.push(() => this.socket.close());
    for (const answer of this.pings.splice(0)) answer();
  }

  goDown(): void {
    this.isDown = true;
    this.inbound.clear();
    this.outbound.clear();
    for (const answer of this.pings.splice(0)) answer();
  }

  /** Tells the tab what its socket would find out by itself. */
  tellLine(isUp: boolean): void {
    this.socket.send(JSON.stringify({ kind: "line", isUp } satisfies ServerMessage));
  }

  suspend(suspended: boolean): void {
    this.inbound.hold(suspended);
    this.outbound.hold(suspended);
  }

  /** Resolves once the tab has handled all that was sent to it so far. */
  ping(): Promise<void> {
    return new Promise((resolve) => {
      this.pings.push(resolve);
      this.send({ kind: "ping" });
    });
  }

  /** Gives a function that tells the longest chain of writes since now, each sent after the last one's answer. */
  countRoundTrips(): () => number {
    const start = this.requests.length;
    return () => {
      const depths = new Map<number, number>();
      for (const { requestId, heard } of this.requests.slice(start))
        depths.set(requestId, (depths.get(heard) ?? 0) + 1);
      return Math.max(0, ...depths.values());
    };
  }
}
