/** The `table` fixture: a playground server for each test, and a tab for each user who joins it. */
import { fileURLToPath } from "node:url";
import {
  test as base,
  expect,
  type Browser,
  type BrowserContext,
  type Page,
  type Request,
} from "@playwright/test";
import type * as Server from "../../../playground/server/server";
import type {
  Playground,
  UserKey,
  WorldData,
  WorldPack,
  Write,
} from "../../../playground/server/server";
import { arrange, registerTokenSelector, type Layout } from "./gestures";

export { expect };
export * from "./gestures";
export type { UserKey, WorldData, WorldPack, Write };

export interface TableOptions {
  /** `empty`, the name of a seed, or a snapshot. */
  world: string | WorldData;
  /** The folder that holds `system.json`. */
  system: string;
  generation: 13 | 14;
  /** False lets the system post its welcome card. */
  welcomed: boolean;
  /** Puts a seed's tokens in a combat, as `npm start` does. */
  combat: boolean;
  /** False leaves out a seed's scene. */
  scene: boolean;
  /** Every tab's delay on the socket, each way, in milliseconds. The `LAG` variable sets its default. */
  lag: number;
  /** What each tab has in view. */
  layout: Layout;
}

export interface JoinOptions {
  lang?: string;
  theme?: string;
  lag?: number;
  layout?: Layout;
  /** Whether settled cards fold. Under the `table` fixture they do not, so that a test finds all of a card in view. */
  folding?: boolean;
  /** The client settings that the tab starts with, by full key. */
  settings?: Record<string, unknown>;
}

/** A bare number is a face of a d6. */
export type ForcedDie = number | { face: number; faces: number };

interface DiceGlobals {
  CONFIG: { Dice: { randomUniform: () => number } };
  forcedDice?: number[];
}

const ROOT = new URL("../../../", import.meta.url);

const tabIdOf = (page: Page): Promise<string> =>
  page.evaluate(() => document.body.dataset.tab ?? "");

export class Table {
  /** The default of `JoinOptions.folding`. */
  folding = true;
  /** Every write that the server has accepted, oldest first. */
  readonly writes: Write[] = [];
  private readonly contexts: BrowserContext[] = [];
  private readonly layouts = new Map<Page, Layout>();
  /** The scripts that tabs are fetching, and how many they have ever asked for. */
  private readonly scripts = { loading: new Set<Request>(), count: 0 };
  private readonly errors: string[] = [];
  private readonly expected: (string | RegExp)[] = [];

  constructor(
    private readonly server: Playground,
    private readonly browser: Browser,
    readonly generation: number,
    readonly lag = 0,
    readonly layout: Layout = "both",
  ) {
    server.onWrite((write) => this.writes.push(write));
  }

  /** Each tab has a window to itself: behind another tab, Chromium draws it only once a second. */
  private async newPage(): Promise<Page> {
    await registerTokenSelector();
    const context = await this.browser.newContext();
    this.contexts.push(context);
    context.on("weberror", (event) =>
      this.errors.push(event.error().stack ?? event.error().message),
    );
    context.on("console", (message) => {
      if (message.type() === "error")
        this.errors.push(`${message.text()} (${message.location().url})`);
    });
    const page = await context.newPage();
    this.watchScripts(page);
    return page;
  }

  private watchScripts(page: Page): void {
    const { scripts } = this;
    const asked: Request[] = [];
    const forget = (request: Request): boolean => scripts.loading.delete(request);
    page.on("request", (request) => {
      // A page that is left never finishes what it was fetching.
      if (request.isNavigationRequest()) asked.forEach(forget);
      if (request.resourceType() !== "script") return;
      asked.push(request);
      scripts.loading.add(request);
      scripts.count += 1;
    });
    page.on("requestfinished", forget);
    page.on("requestfailed", forget);
    page.on("close", () => asked.forEach(forget));
  }

  /** Brings in the events that are still on their way from each tab. */
  private async hearTabs(): Promise<void> {
    const pages = this.contexts.flatMap((context) => context.pages());
    await Promise.allSettled(pages.map((page) => page.evaluate(() => undefined)));
  }

  get url(): string {
    return this.server.url;
  }

  async join(user: UserKey, options: JoinOptions = {}): Promise<Page> {
    const {
      lang = "fr",
      theme = "dark",
      lag = this.lag,
      layout = this.layout,
      folding = this.folding,
    } = options;
    const page = await this.newPage();
    this.layouts.set(page, layout);
    const generation = String(this.generation);
    const settings = { "bloodlust-metal.foldCards": folding, ...options.settings };
    for (const [id, value] of Object.entries(settings)) {
      const stored = { key: `${user}.${generation}.${id}`, text: JSON.stringify(value) };
      await page.addInitScript(({ key, text }) => void (localStorage[key] ??= text), stored);
    }
    // Animations are drawn without a graphics card, which takes a core for as long as they last.
    const query = new URLSearchParams({
      user,
      lang,
      theme,
      generation,
      lag: String(lag),
      motion: "off",
    });
    await page.goto(`${this.url}/?${query.toString()}`, { waitUntil: "commit" });
    return this.ready(page);
  }

  async reload(page: Page): Promise<Page> {
    await page.reload();
    return this.ready(page);
  }

  private async ready(page: Page): Promise<Page> {
    const state = await page.waitForFunction(() => document.body?.dataset.state, null, {
      polling: 10,
      timeout: 30_000,
    });
    if ((await state.jsonValue()) !== "ready")
      throw new Error(`The tab did not start:\n${this.errors.join("\n")}`);
    await arrange(page, this.layouts.get(page) ?? this.layout);
    return page;
  }

  /** Sets the next dice that this tab rolls, in place of any left over. One die more than these throws. */
  async forceDice(page: Page, dice: ForcedDie[]): Promise<void> {
    // A command that is still on its way must get the dice that were set for it.
    await this.settle();
    const draws = dice.map((die) => (typeof die === "number" ? { face: die, faces: 6 } : die));
    const values = draws.map(({ face, faces }) => 1 - (face - 0.5) / faces);
    await page.evaluate((queue) => {
      const globals = globalThis as unknown as DiceGlobals;
      globals.forcedDice = queue;
      globals.CONFIG.Dice.randomUniform = () => {
        const next = queue.shift();
        if (next === undefined) throw new Error("The forced dice ran out.");
        return next;
      };
    }, values);
  }

  diceLeft(page: Page): Promise<number> {
    return page.evaluate(() => (globalThis as unknown as DiceGlobals).forcedDice?.length ?? 0);
  }

  snapshot(): WorldData {
    return this.server.snapshot();
  }

  /** Arms a cut: the tab's n-th next write is stored, but it never hears so. `done` resolves at that moment. */
  async cutOff(page: Page, writes: number): Promise<{ done: Promise<void> }> {
    return { done: this.server.cutOff(await tabIdOf(page), writes) };
  }

  /** Holds the tab's traffic both ways, as if it were frozen, although its timers run on. `resume` delivers it all. */
  async suspend(page: Page): Promise<{ resume: () => void }> {
    return { resume: this.server.suspend(await tabIdOf(page)) };
  }

  /** Waits until no message or script is on its way, and no tab is answering one. It does not wait for timers. */
  async settle(): Promise<void> {
    const { scripts } = this;
    for (;;) {
      const { count } = scripts;
      const wasLoading = scripts.loading.size > 0;
      await this.server.settle();
      await this.hearTabs();
      if (!wasLoading && scripts.count === count) return;
    }
  }

  /** How many write round trips the tab makes one after another for an action. Writes sent together count as one. */
  async roundTrips(page: Page, action: () => Promise<unknown>): Promise<number> {
    await this.settle();
    const count = this.server.countRoundTrips(await tabIdOf(page));
    await action();
    await this.settle();
    return count();
  }

  /** The test then fails unless such an error is logged. */
  expectError(pattern: string | RegExp): void {
    this.expected.push(pattern);
  }

  async finish(): Promise<void> {
    await this.hearTabs();
    const errors = [...this.errors];
    await Promise.all(this.contexts.map((context) => context.close()));
    await this.server.close();

    const matches = (error: string, pattern: string | RegExp): boolean =>
      typeof pattern === "string" ? error.includes(pattern) : pattern.test(error);
    const unexpected = errors.filter(
      (error) => !this.expected.some((pattern) => matches(error, pattern)),
    );
    const missing = this.expected.filter(
      (pattern) => !errors.some((error) => matches(error, pattern)),
    );
    expect(unexpected, "errors in the browser").toEqual([]);
    expect(missing, "errors that were expected").toEqual([]);
  }
}

export const test = base.extend<TableOptions & { table: Table }>({
  world: ["empty", { option: true }],
  system: [fileURLToPath(new URL("dist", ROOT)), { option: true }],
  generation: [13, { option: true }],
  welcomed: [true, { option: true }],
  combat: [false, { option: true }],
  scene: [true, { option: true }],
  lag: [Number(process.env.LAG ?? 0), { option: true }],
  layout: ["both", { option: true }],
  table: async (
    { browser, world, system, generation, welcomed, combat, scene, lag, layout },
    use,
  ) => {
    const { startPlayground } = (await import(
      new URL("build/playground/server.js", ROOT).href
    )) as typeof Server;
    const server = await startPlayground({
      system,
      world,
      combat,
      scene,
      settings: { "bloodlust-metal.welcomed": welcomed },
    });
    const table = new Table(server, browser, generation, lag, layout);
    table.folding = false;
    await use(table);
    await table.finish();
  },
});
