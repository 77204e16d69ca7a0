/** One user's tab. */
import type { UserKey } from "../../playground/shared/protocol";
import type { HeadlessPage } from "../support/headless/page";

/** Each open sheet is drawn again with every change, so a tab keeps only its latest ones. */
const SHEETS_KEPT = 2;

export class Seat {
  #drawTracker: (() => Promise<unknown>) | undefined;

  constructor(
    readonly user: UserKey,
    readonly page: HeadlessPage,
  ) {}

  get window() {
    return this.page.window;
  }

  get game() {
    return this.window.game;
  }

  get isGM(): boolean {
    return this.game.user.isGM;
  }

  /** The open windows, oldest first. The sidebar's pop-outs only repeat its tabs. */
  get windows() {
    const { foundry, ui } = this.window;
    return [...foundry.applications.instances.values()].filter(
      (app) => app.hasFrame && app.rendered && app !== ui.combat.popout && app !== ui.chat.popout,
    );
  }

  /** The tokens of the scene in view that this user sees. */
  get tokens() {
    return this.window.canvas.tokens?.placeables.filter(({ isVisible }) => isVisible) ?? [];
  }

  /** The actors whose sheet this user can open, from the sidebar or from a token. */
  get actors() {
    const unlinked = this.tokens.flatMap(({ actor }) => (actor?.isToken ? actor : []));
    return [...this.game.actors, ...unlinked].filter(({ visible }) => visible);
  }

  all(selector: string): HTMLElement[] {
    return [...this.window.document.querySelectorAll<HTMLElement>(selector)];
  }

  /** Lets the table's clock run until something that this tab does is over. */
  finish<T>(doing: Promise<T> | T): Promise<T> {
    return this.page.clock.through(Promise.resolve(doing));
  }

  /** Drawing the tracker again is most of a step's cost, so each request waits here until someone looks. */
  holdTracker(): void {
    const { combat } = this.window.ui;
    const render = combat.render.bind(combat);
    combat.render = async (...args: unknown[]) => {
      this.#drawTracker = () => render(...args);
      return combat;
    };
    this.#drawTracker = undefined;
  }

  async lookAtTracker(): Promise<void> {
    const draw = this.#drawTracker;
    this.#drawTracker = undefined;
    if (draw) await this.finish(draw());
  }

  async openSheet(document): Promise<HTMLElement> {
    await this.finish(document.sheet.render({ force: true }));
    return document.sheet.element;
  }

  async closeSpareWindows(): Promise<void> {
    const sheets = this.windows.filter(({ document }) => document);
    const { popout } = this.window.ui.combat;
    // The playground leaves a token's sheet open when its base actor or its scene is deleted.
    const isGone = ({ document }) =>
      document.uuid.startsWith("Scene") && !this.window.fromUuidSync(document.uuid);
    const spare = [
      ...sheets.filter((sheet, at) => isGone(sheet) || at < sheets.length - SHEETS_KEPT),
      ...(popout?.rendered ? [popout] : []),
    ];
    for (const app of spare) await this.finish(app.close());
  }
}

/** How a script names an actor. */
export const labelOf = (actor): string => (actor.token ? `token ${actor.token.name}` : actor.name);
