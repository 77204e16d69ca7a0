/** The part of Playwright's `Page` that tests use, over a tab with no browser. */
import { Storage } from "happy-dom";
import type { Clock } from "../../../playground/headless/clock";
import { HeadlessTab, type TabOptions, type TabWindow } from "../../../playground/headless/tab";
import { User } from "./input";
import { Finder, HeadlessLocator } from "./locator";
import { copy, Handle, PATIENCE_MS, type Script } from "./scripts";
import { namesSidebarTracker, spareHiddenTracker } from "./spare-tracker";

export class HeadlessPage extends Finder {
  readonly clock: Clock;
  user: User;
  #tab: HeadlessTab;
  readonly #options: TabOptions;

  #isReloading = false;
  #isSidebarWatched = false;
  #stopSparing: (() => void) | undefined;

  /** `onLeaveWarning` hears of each time that a browser would ask before leaving. The user always agrees. */
  constructor(
    options: Omit<TabOptions, "storage" | "onReload">,
    private readonly onLeaveWarning: () => void,
  ) {
    super();
    const storage = { localStorage: new Storage(), sessionStorage: new Storage() };
    this.clock = options.clock;
    this.#options = { ...options, storage, onReload: () => this.#startReloading() };
    this.#tab = new HeadlessTab(this.#options);
    this.user = new User(this.window);
  }

  get window(): TabWindow {
    return this.#tab.window;
  }

  protected narrow(description: string, find: (root: Element) => Element[]): HeadlessLocator {
    return new HeadlessLocator(this, description, (root) => find(root));
  }

  /** To call once the tab is ready. */
  spareDrawings(): void {
    if (!this.#isSidebarWatched) this.#stopSparing = spareHiddenTracker(this.window);
  }

  override locator(...[selector, filter]: Parameters<Finder["locator"]>): HeadlessLocator {
    if (namesSidebarTracker(selector)) {
      this.#isSidebarWatched = true;
      this.#stopSparing?.();
    }
    return super.locator(selector, filter);
  }

  readonly keyboard = {
    press: (keys: string) => this.#act(() => this.user.press(keys)),
    down: (key: string) => this.#act(() => this.user.down(key)),
    up: (key: string) => this.#act(() => this.user.up(key)),
    type: (text: string) => this.#act(() => this.user.type(text)),
  };

  async #act(action: () => Promise<void>): Promise<void> {
    await this.clock.catchUp();
    await action();
  }

  #call(script: Script, args: unknown[]): unknown {
    if (typeof script === "string") return this.#tab.evaluate(script);
    const call = this.#tab.evaluate(`(${script.toString()})`) as (...args: unknown[]) => unknown;
    return call(...args.map((each) => copy(each)));
  }

  /** Runs a script in the tab, and lets time pass until it ends. Only its text crosses, so it sees no variable of the test. */
  async run(script: Script, ...args: unknown[]): Promise<unknown> {
    await this.clock.catchUp();
    const result = this.#call(script, args);
    return result instanceof Promise ? this.clock.through(result) : result;
  }

  async evaluate(script: Script, argument?: unknown): Promise<unknown> {
    return copy(await this.run(script, argument));
  }

  async evaluateHandle(script: Script, argument?: unknown): Promise<Handle> {
    return new Handle(this, await this.run(script, argument));
  }

  async waitForFunction(
    script: Script,
    argument?: unknown,
    { timeout = PATIENCE_MS } = {},
  ): Promise<Handle> {
    let value: unknown;
    if (await this.clock.until(() => Boolean((value = this.#call(script, [argument]))), timeout))
      return new Handle(this, value);
    throw new Error(`Never true: ${script.toString()}`);
  }

  async content(): Promise<string> {
    await this.clock.catchUp();
    return this.window.document.documentElement.outerHTML;
  }

  #startReloading(): void {
    if (this.#isReloading) return;
    this.#isReloading = true;
    this.clock.after(0, () => {
      if (!this.isClosed() && !this.#tab.mayLeave()) this.onLeaveWarning();
      this.#tab.close(() => {
        this.#tab = new HeadlessTab(this.#options);
        this.user = new User(this.window);
        this.#isReloading = false;
      });
    });
  }

  async reload(): Promise<void> {
    await this.clock.catchUp();
    this.#startReloading();
    await this.clock.catchUp();
  }

  isClosed(): boolean {
    return this.#tab.isClosed;
  }

  async close(): Promise<void> {
    await this.clock.catchUp();
    await this.clock.through(new Promise<void>((resolve) => this.#tab.close(resolve)));
  }
}
