/** One loading of the playground's client, in a happy-dom window whose time, chance and network are the table's. */
import { format } from "node:util";
import { GlobalWindow, Text, type Storage } from "happy-dom";
import type { Game } from "../server/game";
import type { Chance } from "./chance";
import type { Clock } from "./clock";
import { lightenNodes } from "./light-nodes";
import { Line } from "./line";
import { mendHappyDom } from "./mend-dom";
import { CLIENT_SCRIPT, CLIENT_SOURCE } from "./paths";
import { createHandlebars, evaluateIn, runScript, textOf } from "./scripts";

export interface TabOptions {
  game: Game;
  clock: Clock;
  chance: Chance;
  /** The folder that holds `system.json`. */
  system: string;
  /** The parameters of the tab's address. */
  query: URLSearchParams;
  /** A script that runs before the client. */
  prelude: string;
  /** They outlive a reload. */
  storage: { localStorage: Storage; sessionStorage: Storage };
  /** Hears of all that a browser's console would show as an error. */
  onError(text: string): void;
  /** Called by `location.reload()`. */
  onReload(): void;
  /** Answers the page's `prompt`. */
  prompt(message: string): string;
}

export type TabWindow = Window & typeof globalThis;

mendHappyDom();
lightenNodes();

export class HeadlessTab {
  readonly window: TabWindow;
  readonly #dom: GlobalWindow;
  readonly #lines: Line[] = [];
  /** The function that cancels each timer, by its id. */
  readonly #timers = new Map<unknown, () => void>();
  #isClosed = false;

  constructor(private readonly options: TabOptions) {
    const error = (...parts: unknown[]): void => options.onError(format(...parts));
    const ignore = (): void => undefined;
    this.#dom = new GlobalWindow({
      url: `http://playground.invalid/?${options.query.toString()}`,
      width: 1440,
      height: 900,
      console: { ...console, error, warn: ignore, info: ignore, debug: ignore },
      settings: { disableCSSFileLoading: true, disableJavaScriptFileLoading: true },
    });
    this.window = this.#dom as unknown as TabWindow;
    // A class of text nodes for each window would undo what V8 has optimised, at every new tab.
    Object.assign(this.window, { Text });
    const globals = {
      prompt: options.prompt,
      ...options.storage,
      ...this.#time(),
      ...this.#chance(),
      ...this.#network(),
    };
    for (const [name, value] of Object.entries(globals))
      Object.defineProperty(this.window, name, { value, configurable: true, writable: true });
    this.window.location.reload = options.onReload;
    this.#drawPage();
    this.evaluate(options.prelude);
    runScript(CLIENT_SCRIPT, this.window);
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  evaluate(source: string): unknown {
    return evaluateIn(this.window, source);
  }

  /** Fires `beforeunload`. False if the page has the browser ask its user first. */
  mayLeave(): boolean {
    return this.window.dispatchEvent(new this.window.Event("beforeunload", { cancelable: true }));
  }

  /** Closes the page at the clock's next turn, then calls `next` in the same task. */
  close(next: () => void): void {
    if (this.#isClosed) return next();
    this.window.dispatchEvent(new this.window.Event("pagehide"));
    // What the page starts as it goes may still leave, if it waits for nothing but promises.
    this.options.clock.after(0, () => {
      this.#isClosed = true;
      for (const cancel of this.#timers.values()) cancel();
      for (const line of this.#lines) line.close();
      void this.#dom.happyDOM.close();
      next();
    });
  }

  #drawPage(): void {
    const { document, Event } = this.window;
    const [, classes = "", body = ""] =
      /<body class="(.*?)">(.*)<\/body>/s.exec(textOf(`${CLIENT_SOURCE}/index.html`)) ?? [];
    Object.assign(document.body, { className: classes, innerHTML: body });
    // The client waits for its style sheets, which `Look` reads instead.
    document.head.append = (style: Node) => style.dispatchEvent(new Event("load"));
  }

  #run(call: () => void): void {
    try {
      if (!this.#isClosed) call();
    } catch (error) {
      this.options.onError(format(error));
    }
  }

  #time(): Record<string, unknown> {
    const { clock } = this.options;
    const cancels = this.#timers;
    let lastId = 0;
    const schedule =
      (repeats: boolean) =>
      (call: () => void, delay = 0) => {
        const id = ++lastId;
        const fire = (): void => {
          cancels.delete(id);
          if (repeats && !this.#isClosed) cancels.set(id, clock.after(delay, fire));
          this.#run(call);
        };
        cancels.set(id, clock.after(delay, fire));
        return id;
      };
    const clear = (id: unknown): void => {
      cancels.get(id)?.();
      cancels.delete(id);
    };
    const openedAt = clock.now;
    return {
      Date: clock.fake.Date,
      performance: { now: () => clock.now - openedAt },
      setTimeout: schedule(false),
      setInterval: schedule(true),
      clearTimeout: clear,
      clearInterval: clear,
      requestAnimationFrame: (call: () => void) => schedule(false)(call, 16),
      cancelAnimationFrame: clear,
      queueMicrotask: (call: () => void) => queueMicrotask(() => this.#run(call)),
    };
  }

  /** Ids and dice are drawn apart, so that a new id somewhere changes no die. */
  #chance(): Record<string, unknown> {
    const [dice, ids] = [this.options.chance.fork(), this.options.chance.fork()];
    const getRandomValues = (array: Uint8Array): Uint8Array => {
      array.set(ids.bytes(array.length));
      return array;
    };
    return {
      Math: Object.create(Math, { random: { value: () => dice.uniform() } }),
      crypto: { getRandomValues },
      // The client strips this class, which must not be Node's own.
      Crypto: class {},
    };
  }

  #network(): Record<string, unknown> {
    const { game, clock, system } = this.options;
    const lines = this.#lines;
    const ends = { game, clock, inTab: (call: () => void) => this.#run(call) };
    const fileAt = (path: string): string => path.replace(/^\/?systems\/[^/]+/, () => system);
    return {
      WebSocket: class extends Line {
        constructor(address: string) {
          super(address, ends);
          lines.push(this);
        }
      },
      fetch: async (path: string) => {
        const text = textOf(fileAt(path));
        return { ok: true, json: async () => JSON.parse(text) as unknown };
      },
      importScript: async (path: string) => runScript(fileAt(path), this.window),
      compileMacro: (...parts: string[]) =>
        this.evaluate(`(async function (${parts.slice(0, -1).join()}) {\n${parts.at(-1)}\n})`),
      tabHandlebars: createHandlebars(),
    };
  }
}
