import type { Data } from "../core/data";
import { giveAccent } from "./accent";
import { bindControls } from "./controls";
import { withPatchedParts } from "./patch";
import { besideTracker, FULL_SHEET } from "./placement";
import { watch } from "./redraw";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export type RenderContext = foundry.applications.api.ApplicationV2.RenderContext;

const Base = withPatchedParts(HandlebarsApplicationMixin(ApplicationV2));
type App = InstanceType<typeof Base>;

/** A window that is not a document's sheet. Its controls work, and its redraws patch it. */
export abstract class SystemWindow extends Base<RenderContext> {
  // In a plain `div`, a screen reader would take the title bar for the page's banner.
  static override DEFAULT_OPTIONS: object = { classes: ["bm", "bm-window"], tag: "section" };

  /** Whether the window shows actors' data, and so draws again when they change. */
  protected readonly live: boolean = false;

  #unwatch: (() => void) | undefined;

  /** What the window's templates need. */
  protected abstract view(): object | Promise<object>;

  /** Adds the window's listeners. It is called once, when the element exists. */
  protected listen(): void {
    bindControls(this.element, () => ({}), { drawAgain: () => this.render() });
  }

  /** Shows the one window of a class that has a fixed id, bringing it forward if it is open. */
  static async open(
    this: (new () => SystemWindow) & { DEFAULT_OPTIONS: { id: string } },
  ): Promise<void> {
    await showSingle(this.DEFAULT_OPTIONS.id, () => new this());
  }

  /** What a live window does when actors change. */
  protected refresh(): void {
    void this.render();
  }

  async show(): Promise<void> {
    await this.render({ force: true });
  }

  /** A window that is wider than a sheet covers the tracker wherever it is, so Foundry centres it. */
  protected override _initializeApplicationOptions(
    ...args: Parameters<App["_initializeApplicationOptions"]>
  ): ReturnType<App["_initializeApplicationOptions"]> {
    const options = super._initializeApplicationOptions(...args);
    const fits = Number(options.position.width) <= FULL_SHEET.width;
    return fits ? { ...options, position: besideTracker(options.position) } : options;
  }

  protected override async _prepareContext(
    ...args: Parameters<App["_prepareContext"]>
  ): Promise<RenderContext> {
    return Object.assign(
      await super._prepareContext(...args),
      { gm: game.user.isGM },
      await this.view(),
    );
  }

  protected override async _onFirstRender(
    ...args: Parameters<App["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    giveAccent(this.element);
    this.listen();
    if (this.live) this.#unwatch = watch(() => this.refresh());
    this.element.querySelector<HTMLElement>("[data-home]")?.focus();
  }

  protected override _onClose(...args: Parameters<App["_onClose"]>): void {
    super._onClose(...args);
    this.#unwatch?.();
  }
}

export function windowWithId(id: string): SystemWindow | null {
  const shown = foundry.applications.instances.get(id);
  return shown instanceof SystemWindow ? shown : null;
}

/** Brings forward the open window with this id, or else shows the one that `create` makes. */
export async function showSingle(
  id: string,
  create: () => SystemWindow | Promise<SystemWindow>,
): Promise<void> {
  await (windowWithId(id) ?? (await create())).show();
}

/** The named fields under `root`: checkboxes as booleans, the rest as typed. */
export function readFields(root: HTMLElement): Data {
  const values: Data = {};
  for (const field of root.querySelectorAll<HTMLInputElement>(
    "input[name], select[name], textarea[name]",
  )) {
    if (field.type === "checkbox") values[field.name] = field.checked;
    else if (field.type !== "radio" || field.checked) values[field.name] = field.value;
  }
  return values;
}
