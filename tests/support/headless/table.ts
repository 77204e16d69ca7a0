/** A table with no browser. It needs no test runner, only `buildHeadless()` beforehand. */
import { format } from "node:util";
import type { Page } from "@playwright/test";
import { Chance } from "../../../playground/headless/chance";
import { Clock } from "../../../playground/headless/clock";
import { SEEDS, SYSTEM } from "../../../playground/headless/paths";
import { openGame, type Game } from "../../../playground/server/game";
import { DEFAULT_OPTIONS, gameOptions, Table, type TableOptions } from "../base-table";
import { HeadlessPage } from "./page";

export interface HeadlessOptions extends TableOptions {
  /** Decides every id, and every die that is not forced. */
  seed: string | number;
}

export class HeadlessTable extends Table {
  /** The table that is open, whose clock `expect.poll` runs. */
  static current: HeadlessTable | undefined;
  private readonly pages: HeadlessPage[] = [];
  private readonly noteRejection = (reason: unknown): void => void this.errors.push(format(reason));

  private constructor(
    game: Game,
    private readonly settings: HeadlessOptions,
    readonly clock: Clock,
    private readonly chance: Chance,
  ) {
    super(game, settings);
    process.on("unhandledRejection", this.noteRejection);
  }

  static async open(given: Partial<HeadlessOptions> = {}): Promise<HeadlessTable> {
    const options = { ...DEFAULT_OPTIONS, system: SYSTEM, seed: 1, ...given };
    const clock = new Clock();
    // Cards are shown in order of time, so the evening starts after a snapshot's last one.
    const cards = typeof options.world === "string" ? [] : (options.world.ChatMessage ?? []);
    clock.fake.setSystemTime(
      Math.max(clock.now, ...cards.map(({ timestamp }) => Number(timestamp ?? 0) + 60_000)),
    );
    // A snapshot holds ids that its own table drew, perhaps from this very seed.
    const chance = new Chance(JSON.stringify([options.seed, options.world]));
    const ids = chance.fork();
    const game = await openGame(gameOptions(options), {
      seeds: SEEDS,
      now: () => clock.now,
      after: (delay, call) => clock.after(delay, call),
      newId: () => ids.id(),
    });
    return (HeadlessTable.current = new HeadlessTable(game, options, clock, chance));
  }

  protected async openPage(query: URLSearchParams, prelude: string): Promise<Page> {
    const { server: game, clock, chance, settings } = this;
    const onError = (text: string): void => void this.errors.push(text);
    const page = new HeadlessPage(
      {
        game,
        clock,
        chance,
        system: settings.system,
        query,
        onError,
        prompt: (user) => this.drawDie(user),
        prelude,
      },
      () => (this.leaveWarnings += 1),
    );
    this.pages.push(page);
    return page as unknown as Page;
  }

  override async ready(page: Page): Promise<Page> {
    await super.ready(page);
    (page as unknown as HeadlessPage).spareDrawings();
    return page;
  }

  async settle(): Promise<void> {
    await this.clock.catchUp();
    await this.clock.through(this.server.settle());
  }

  /** Lets this many milliseconds pass, for every tab and the server. */
  wait(duration: number): Promise<void> {
    return this.clock.pass(duration);
  }

  override async cutOff(page: Page, writes: number): Promise<{ done: Promise<void> }> {
    const { done } = await super.cutOff(page, writes);
    return { done: this.onClock(done) };
  }

  override async dropLine(
    ...args: Parameters<Table["dropLine"]>
  ): Promise<{ back: Promise<void> }> {
    const { back } = await super.dropLine(...args);
    return { back: this.onClock(back) };
  }

  /** The clock runs only once the test awaits the result. */
  private onClock(event: Promise<void>): Promise<void> {
    const then: Promise<void>["then"] = (...ends) => this.clock.through(event).then(...ends);
    return { then } as Promise<void>;
  }

  protected async close(): Promise<string[]> {
    await this.settle();
    const errors = [...this.errors];
    for (const page of this.pages) await page.close();
    process.off("unhandledRejection", this.noteRejection);
    return errors;
  }
}
