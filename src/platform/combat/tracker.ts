import { template } from "../core/system";
import { bindControls } from "../ui/controls";
import { withPatchedParts } from "../ui/patch";
import { trackerView } from "./tracker-view";

type Tracker = foundry.applications.sidebar.tabs.CombatTracker;

/** One tracker for both rulesets: each fills the rows and the panel with partials of its own. */
export class SystemTracker extends withPatchedParts(
  foundry.applications.sidebar.tabs.CombatTracker,
) {
  static override DEFAULT_OPTIONS = { classes: ["bm", "bm-tracker"] };

  static override PARTS = {
    header: { template: template("platform/tracker-header") },
    tracker: { template: template("platform/tracker"), scrollable: [""] },
    footer: { template: template("platform/tracker-footer") },
  };

  protected override async _prepareContext(
    ...args: Parameters<Tracker["_prepareContext"]>
  ): ReturnType<Tracker["_prepareContext"]> {
    return Object.assign(await super._prepareContext(...args), { bm: trackerView(this.viewed) });
  }

  /** Foundry's own preparation of each row would be work done for nothing. */
  protected override async _prepareTrackerContext(): Promise<void> {}

  /** All parts show the same combat, so they are always drawn together. */
  protected override _configureRenderOptions(
    ...args: Parameters<Tracker["_configureRenderOptions"]>
  ): void {
    super._configureRenderOptions(...args);
    Object.assign(args[0], { parts: Object.keys(SystemTracker.PARTS) });
  }

  protected override async _onFirstRender(
    ...args: Parameters<Tracker["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    bindControls(this.element, () => ({ combat: this.viewed?.uuid }), {
      drawAgain: () => this.render(),
    });
  }
}
