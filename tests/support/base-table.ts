/** A world and the tabs of the users who join it, on either host. */
import assert from "node:assert/strict";
import type { Page } from "@playwright/test";
import type { Game, GameOptions } from "../../playground/server/game";
import type { UserKey, WorldData, Write } from "../../playground/shared/protocol";

/** `both` is the chat's tab with the tracker popped out beside it. `collapsed` is how Foundry starts. */
export type Layout = "both" | "chat" | "combat" | "collapsed";

export interface TableOptions {
  /** `empty`, the name of a seed, or a snapshot. */
  world: string | WorldData;
  /** The folder that holds `system.json`. */
  system: string;
  generation: 13 | 14;
  /** False lets the system post its welcome card. */
  welcomed: boolean;
  /** Opens the demo fight in place of a seed's cast, as `npm start` does. */
  demo: boolean;
  /** Puts a seed's tokens in a combat. */
  combat: boolean;
  /** False leaves out a seed's scene. */
  scene: boolean;
  /** Every tab's delay on the socket, each way, in milliseconds. */
  lag: number;
  /** What each tab has in view. */
  layout: Layout;
  /** Whether settled cards fold. By default they do not, so that a test finds all of a card in view. */
  folding: boolean;
  /** Whether the world keeps the defaults that spare the GM clicks. By default it does not, so that a test presses each Apply and Next. */
  automation: boolean;
}

export const DEFAULT_OPTIONS: Omit<TableOptions, "system"> = {
  world: "empty",
  generation: 13,
  welcomed: true,
  demo: false,
  combat: false,
  scene: true,
  lag: 0,
  layout: "both",
  folding: false,
  automation: false,
};

const BY_HAND = {
  "bloodlust-metal.attackerApplies": false,
  "bloodlust-metal.autoApply": false,
  "bloodlust-metal.autoAdvance": false,
};

export const gameOptions = ({
  world,
  system,
  demo,
  combat,
  scene,
  welcomed,
  automation,
}: TableOptions): GameOptions => ({
  world,
  system,
  demo,
  combat,
  scene,
  settings: {
    "bloodlust-metal.welcomed": welcomed,
    "bloodlust-metal.welcomePlayers": !welcomed,
    ...(!automation && BY_HAND),
  },
});

export interface JoinOptions {
  lang?: string;
  theme?: string;
  lag?: number;
  layout?: Layout;
  folding?: boolean;
  /** The client settings that the tab starts with, by full key. */
  settings?: Record<string, unknown>;
  /** A script that runs before `init`, as a module's would. A reload leaves it out. */
  module?: string;
  /** For how many milliseconds the tab goes on loading, once its user is shown as connected. */
  loading?: number;
}

/** A bare number is a face of a d6. */
export type ForcedDie = number | { face: number; faces: number };

const tabIdOf = (page: Page): Promise<string> =>
  page.evaluate(() => document.body.dataset.tab ?? "");

/** Has a tab draw its dice from the table. `prompt` is the one call that a page can make to its test and wait for. */
const DRAW_FROM_TABLE = `void (CONFIG.Dice.randomUniform = () => {
  const next = prompt(new URLSearchParams(location.search).get("user"));
  if (!next) throw new Error("The forced dice ran out.");
  return Number(next);
});`;

/** Stores the client settings, and has the module run as soon as the playground makes `game`. */
const preludeOf = (stored: string[][], module = ""): string => `
  if (!window.opener) {
    const isFirstLoading = !sessionStorage.getItem("joined");
    sessionStorage.setItem("joined", "yes");
    if (isFirstLoading)
      for (const [key, text] of ${JSON.stringify(stored)}) localStorage.setItem(key, text);
    Object.defineProperty(globalThis, "game", { configurable: true, set(value) {
      Object.defineProperty(globalThis, "game", { value });
      if (sessionStorage.getItem("forcedDice")) ${DRAW_FROM_TABLE}
      if (isFirstLoading) { ${module}
      }
    } });
  }`;

/** Goes through Foundry's own calls, which cost less than clicks. */
async function arrange(page: Page, layout: Layout): Promise<void> {
  if (layout === "collapsed") return;
  const tab = layout === "combat" ? "combat" : "chat";
  const popOut = layout === "both" ? "ui.combat.renderPopout().then(() => {})" : "";
  await page.evaluate(`ui.sidebar.expand(); ui.${tab}.activate(); ${popOut}`);
}

const loadDice = (page: Page): Promise<unknown> =>
  page.evaluate(`sessionStorage.setItem("forcedDice", "yes"); ${DRAW_FROM_TABLE}`);

export abstract class Table {
  /** Every write that the server has accepted, oldest first. */
  readonly writes: Write[] = [];
  private readonly layouts = new Map<Page, Layout>();
  /** The id that each tab had when it was last ready. A reload changes it. */
  private readonly tabIds = new Map<Page, string>();
  /** How many times a browser has asked before leaving a page. Its user always agrees. */
  leaveWarnings = 0;
  protected readonly errors: string[] = [];
  /** The user whose tab has drawn each forced die, since they were set. */
  readonly rollers: string[] = [];
  private forcedDice: number[] = [];
  private readonly expected: (string | RegExp)[] = [];

  constructor(
    protected readonly server: Game,
    private readonly options: TableOptions,
  ) {
    server.onWrite((write) => this.writes.push(write));
  }

  /** Opens a tab at the address with these parameters, which runs `prelude` first at each loading. */
  protected abstract openPage(query: URLSearchParams, prelude: string): Promise<Page>;

  /** Closes every tab and the server, and gives the errors that were logged until then. */
  protected abstract close(): Promise<string[]>;

  /** Waits until no message or script is on its way, and no tab is answering one. It does not wait for timers. */
  abstract settle(): Promise<void>;

  get generation(): number {
    return this.options.generation;
  }

  get lag(): number {
    return this.options.lag;
  }

  /** Puts a snapshot's documents in the world, before anyone joins. */
  load(world: WorldData): void {
    this.server.load(world);
  }

  async join(user: UserKey, options: JoinOptions = {}): Promise<Page> {
    return this.ready(await this.startJoining(user, options));
  }

  /** Opens a tab without waiting for it. `ready` does that. */
  async startJoining(user: UserKey, options: JoinOptions = {}): Promise<Page> {
    const {
      lang = "fr",
      theme = "dark",
      lag = this.lag,
      layout = this.options.layout,
      folding = this.options.folding,
    } = options;
    const generation = String(this.generation);
    const settings = { "bloodlust-metal.foldCards": folding, ...options.settings };
    const stored = Object.entries(settings).map(([id, value]) => [
      `${user}.${generation}.${id}`,
      JSON.stringify(value),
    ]);
    // Animations are drawn without a graphics card, which takes a core for as long as they last.
    const query = new URLSearchParams({
      user,
      lang,
      theme,
      generation,
      lag: String(lag),
      loading: String(options.loading ?? 0),
      motion: "off",
    });
    const page = await this.openPage(query, preludeOf(stored, options.module));
    this.layouts.set(page, layout);
    return page;
  }

  async reload(page: Page): Promise<Page> {
    await page.reload();
    return this.ready(page);
  }

  /** Waits for a tab to reload by itself, and to be ready again. */
  async reloaded(page: Page): Promise<Page> {
    await page.waitForFunction(
      (former) => (document.body?.dataset.tab ?? former) !== former,
      this.tabIds.get(page),
      { polling: 10, timeout: 30_000 },
    );
    return this.ready(page);
  }

  async ready(page: Page): Promise<Page> {
    const state = await page.waitForFunction(() => document.body?.dataset.state, null, {
      polling: 10,
      timeout: 30_000,
    });
    if ((await state.jsonValue()) !== "ready")
      throw new Error(`The tab did not start:\n${this.errors.join("\n")}`);
    this.tabIds.set(page, await tabIdOf(page));
    if (this.forcedDice.length > 0) await loadDice(page);
    await arrange(page, this.layouts.get(page) ?? this.options.layout);
    return page;
  }

  /** Sets the table's next dice, whichever tab rolls them, in place of any left over. One die more than these throws. */
  async forceDice(dice: ForcedDie[]): Promise<void> {
    // A command that is still on its way must get the dice that were set for it.
    await this.settle();
    const draws = dice.map((die) => (typeof die === "number" ? { face: die, faces: 6 } : die));
    this.forcedDice = draws.map(({ face, faces }) => 1 - (face - 0.5) / faces);
    this.rollers.length = 0;
    for (const page of this.layouts.keys()) if (!page.isClosed()) await loadDice(page);
  }

  async diceLeft(): Promise<number> {
    await this.settle();
    return this.forcedDice.length;
  }

  /** What a tab's `prompt` answers: the next forced die, or nothing. */
  protected drawDie(user: string): string {
    const next = this.forcedDice.shift();
    if (next !== undefined) this.rollers.push(user);
    return String(next ?? "");
  }

  snapshot(): WorldData {
    return this.server.snapshot();
  }

  /** Arms a cut: the tab's n-th next write is stored, but it never hears so. `done` resolves at that moment. */
  async cutOff(page: Page, writes: number): Promise<{ done: Promise<void> }> {
    return { done: this.server.cutOff(await tabIdOf(page), writes) };
  }

  /**
   * Takes the tab's line down at once: all that is on its way is lost. For the first `unnoticed` milliseconds neither
   * end knows, and what they send is lost too. `back` resolves after `duration`, when the line returns.
   */
  async dropLine(
    page: Page,
    duration: number,
    { unnoticed = 0 } = {},
  ): Promise<{ back: Promise<void> }> {
    return { back: this.server.dropLine(await tabIdOf(page), { duration, unnoticed }) };
  }

  /** Holds the tab's traffic both ways, as if it were frozen, although its timers run on. `resume` delivers it all. */
  async suspend(page: Page): Promise<{ resume: () => void }> {
    return { resume: this.server.suspend(await tabIdOf(page)) };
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

  /** Gives the errors logged since it was last asked, which then no longer fail the test. */
  takeErrors(): string[] {
    return this.errors.splice(0);
  }

  async finish(): Promise<void> {
    const errors = await this.close();
    const matches = (error: string, pattern: string | RegExp): boolean =>
      typeof pattern === "string" ? error.includes(pattern) : pattern.test(error);
    const unexpected = errors.filter(
      (error) => !this.expected.some((pattern) => matches(error, pattern)),
    );
    const missing = this.expected.filter(
      (pattern) => !errors.some((error) => matches(error, pattern)),
    );
    assert(unexpected.length === 0, `Errors in the tabs:\n${unexpected.join("\n")}`);
    assert(missing.length === 0, `Expected errors that never came: ${missing.join(", ")}`);
  }
}
