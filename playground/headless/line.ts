/** A WebSocket in memory, between a tab and the game. Each message is a task of its own on the clock. */
import { EventEmitter } from "node:events";
import type { Game } from "../server/game";
import type { Clock } from "./clock";

export interface LineEnds {
  game: Game;
  clock: Clock;
  /** Runs a listener in the tab, unless the tab has closed. */
  inTab(call: () => void): void;
}

export class Line {
  static readonly OPEN = 1;
  readyState = Line.OPEN;
  readonly #tabEnd = new EventEmitter();
  readonly #serverEnd = new EventEmitter();

  constructor(
    address: string,
    private readonly ends: LineEnds,
  ) {
    const socket = {
      send: (data: string) => this.#toTab("message", { data }),
      close: () => this.close(),
      on: this.#serverEnd.on.bind(this.#serverEnd),
    };
    ends.clock.after(0, () => ends.game.connect(socket, address));
  }

  addEventListener(type: string, listener: (event: object) => void): void {
    this.#tabEnd.on(type, listener);
  }

  send(text: string): void {
    this.ends.clock.after(0, () => this.#serverEnd.emit("message", text));
  }

  close(): void {
    if (this.readyState !== Line.OPEN) return;
    this.#toTab("close", {});
    this.readyState = 3;
    this.ends.clock.after(0, () => this.#serverEnd.emit("close"));
  }

  #toTab(type: string, event: object): void {
    const { clock, inTab } = this.ends;
    if (this.readyState === Line.OPEN)
      clock.after(0, () => inTab(() => this.#tabEnd.emit(type, event)));
  }
}
