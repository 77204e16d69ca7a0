/** A table whose tabs are Chromium's, on the built playground's server. */
import {
  selectors,
  type Browser,
  type BrowserContext,
  type Page,
  type Request,
} from "@playwright/test";
import type * as Server from "../../../playground/server/server";
import { gameOptions, Table, type TableOptions } from "../base-table";

const SERVER = new URL("../../../build/playground/server.js", import.meta.url);

let registration: Promise<void> | undefined;

/** The page holds no name that its user may not see, so tokens are found through `canvas`. */
function registerTokenSelector(): Promise<void> {
  const engine = `{
    queryAll: (root, name) => [...root.querySelectorAll("#tokens .token")].filter(
      ({ dataset }) => canvas.tokens.get(dataset.tokenId)?.name === JSON.parse(name)),
    query(root, name) { return this.queryAll(root, name)[0] ?? null; },
  }`;
  return (registration ??= selectors.register("token", engine));
}

export class ChromiumTable extends Table {
  private readonly contexts: BrowserContext[] = [];
  /** The scripts that tabs are fetching, and how many they have ever asked for. */
  private readonly scripts = { loading: new Set<Request>(), count: 0 };

  private constructor(
    protected override readonly server: Server.Playground,
    private readonly browser: Browser,
    options: TableOptions,
  ) {
    super(server, options);
  }

  static async open(browser: Browser, options: TableOptions): Promise<ChromiumTable> {
    const { startPlayground } = (await import(SERVER.href)) as typeof Server;
    return new ChromiumTable(await startPlayground(gameOptions(options)), browser, options);
  }

  get url(): string {
    return this.server.url;
  }

  protected async openPage(query: URLSearchParams, prelude: string): Promise<Page> {
    const page = await this.newPage();
    await page.addInitScript(prelude);
    await page.goto(`${this.url}/?${query.toString()}`, { waitUntil: "commit" });
    return page;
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
    page.on("dialog", (dialog) => {
      if (dialog.type() === "beforeunload") this.leaveWarnings += 1;
      const isDie = dialog.type() === "prompt";
      void dialog.accept(isDie ? this.drawDie(dialog.message()) : undefined);
    });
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

  protected async close(): Promise<string[]> {
    await this.hearTabs();
    const errors = [...this.errors];
    await Promise.all(this.contexts.map((context) => context.close()));
    await this.server.close();
    return errors;
  }
}
