import type { Data } from "../../shared/data";
import { say } from "../i18n";
import { refreshSidebar, sidebar } from "../ui/sidebar";
import { announce } from "../world";
import { ApplicationV2 } from "./application";
import { HandlebarsApplicationMixin } from "./handlebars-mixin";
import type { RenderOptions } from "./options";

const POPOUT_WIDTH = 302;
/** From the right edge of the page, so as to clear an expanded sidebar. */
const POPOUT_RIGHT = 352;

/** A tab of the sidebar. Its pop-out is a second instance of the same class, in a frame, and the tab stays too. */
export class AbstractSidebarTab extends HandlebarsApplicationMixin(ApplicationV2) {
  static tabName = "";
  static override DEFAULT_OPTIONS: Data = {
    tag: "section",
    classes: ["sidebar-tab"],
    window: { frame: false },
  };
  #popout: this | undefined;

  get tabName(): string {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }

  override get id(): string {
    return this.isPopout ? `${this.tabName}-popout` : this.tabName;
  }

  override get title(): string {
    return say(`Tab.${this.tabName}`);
  }

  get isPopout(): boolean {
    return this.hasFrame;
  }

  /** It stays set once it is closed: ask it whether it is `rendered`. */
  get popout(): this | undefined {
    return this.#popout;
  }

  /** True of the chosen tab, even while the sidebar is collapsed. */
  get active(): boolean {
    return sidebar.tabGroups.primary === this.tabName;
  }

  activate(): void {
    if (this.isPopout) this.bringToFront();
    else sidebar.changeTab(this.tabName, "primary");
  }

  renderPopout(): Promise<this> {
    if (this.isPopout) return this.render({ force: true });
    if (!this.rendered) throw new Error(`The tab "${this.tabName}" is not drawn yet.`);
    const Tab = this.constructor as new (options: Data) => this;
    this.#popout ??= new Tab({
      classes: ["sidebar-popout"],
      window: { frame: true },
      position: { width: POPOUT_WIDTH, left: innerWidth - POPOUT_RIGHT - POPOUT_WIDTH, top: 46 },
    });
    return this.#popout.render({ force: true });
  }

  /** The pop-out follows, and nobody waits for it. */
  override render(options: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    const drawing = super.render(options, more);
    void this.#popout?.render({ ...(typeof options === "boolean" ? more : options), force: false });
    return drawing;
  }

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    refreshSidebar();
  }

  protected override _onClose(options: Data): void {
    super._onClose(options);
    announce("sidebar");
  }
}
