import { isData, valueAt } from "../core/data";
import { template } from "../core/system";
import { asStored, openSheet } from "../foundry/adapter";
import { partialsLoaded } from "../foundry/handlebars";
import { giveAccent } from "../ui/accent";
import { bindControls } from "../ui/controls";
import { closestTo } from "../ui/dom";
import { withPatchedParts } from "../ui/patch";
import { trackerView, type TrackerView } from "./tracker-view";

type Tracker = foundry.applications.sidebar.tabs.CombatTracker;

/** Our rules set initiative, so Foundry's entries for it would do nothing. v13 and v14 spell them differently. */
const INITIATIVE_ENTRY = /^COMBAT(\.Combatant|ANT\.ACTIONS\.)(Clear|Reroll)$|InitiativeReset$/;

const VIDEO = /\.(webm|mp4|m4v|ogv)(\?|$)/i;

const labelOf = (entry: object): string =>
  String(valueAt(entry, ["label"]) ?? valueAt(entry, ["name"]));

const isUseful = (entry: object): boolean => !INITIATIVE_ENTRY.test(labelOf(entry));

/**
 * One tracker for both rulesets: each fills the rows and the panel with partials of its own. Its pop-out is a second
 * instance. Foundry still prepares `turns`, which modules read.
 */
export class SystemTracker extends withPatchedParts(
  foundry.applications.sidebar.tabs.CombatTracker,
) {
  static override DEFAULT_OPTIONS = { classes: ["bm", "bm-tracker"] };

  static override PARTS = {
    header: { template: template("platform/combat/tracker-header") },
    tracker: { template: template("platform/combat/tracker"), scrollable: [""] },
    footer: { template: template("platform/combat/tracker-footer") },
  };

  get rowMenuLabels(): string[] {
    return this._getEntryContextOptions().map(labelOf);
  }

  protected override async _prepareContext(
    ...args: Parameters<Tracker["_prepareContext"]>
  ): ReturnType<Tracker["_prepareContext"]> {
    await partialsLoaded;
    const context = await super._prepareContext(...args);
    const view = trackerView(this.viewed);
    await this.#showStills(view);
    return Object.assign(context, { bm: view });
  }

  /** An image cannot show a video token. */
  async #showStills({ rows }: TrackerView): Promise<void> {
    for (const row of rows.filter(({ img }) => VIDEO.test(img ?? ""))) {
      const combatant = this.viewed?.combatants.get(row.id ?? "");
      if (combatant) row.img = await this._getCombatantThumbnail(asStored(combatant));
    }
  }

  /** All parts show the same combat, so they are always drawn together. */
  protected override _configureRenderOptions(
    ...args: Parameters<Tracker["_configureRenderOptions"]>
  ): void {
    super._configureRenderOptions(...args);
    Object.assign(args[0], { parts: Object.keys(SystemTracker.PARTS) });
  }

  protected override _getEntryContextOptions(): ReturnType<Tracker["_getEntryContextOptions"]> {
    return super._getEntryContextOptions().filter(isUseful);
  }

  protected override _getCombatContextOptions(): ReturnType<Tracker["_getCombatContextOptions"]> {
    return super._getCombatContextOptions().filter(isUseful);
  }

  protected override async _onFirstRender(
    ...args: Parameters<Tracker["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    giveAccent(this.element);
    bindControls(this.element, () => ({ combat: this.viewed?.uuid }), {
      drawAgain: () => this.render(),
    });
    this.element.addEventListener("dblclick", (event) => this.#openSheet(event), { capture: true });
  }

  /** Foundry's own throws when told of the update of any combat but the one in view. */
  protected override async _onRender(
    ...[context, options]: Parameters<Tracker["_onRender"]>
  ): Promise<void> {
    const updates = [valueAt(options, ["renderData"])].flat();
    const concernsViewed = updates.some((each) => isData(each) && each._id === this.viewed?.id);
    const untold = { renderContext: undefined, renderData: undefined };
    await super._onRender(context, concernsViewed ? options : Object.assign({}, options, untold));
    // Foundry brings only a combatant's own row into view.
    if (concernsViewed)
      this.element.querySelector(".bm-band-row.active")?.scrollIntoView({ block: "nearest" });
  }

  /** Foundry would open it from any control of the row. */
  #openSheet(event: MouseEvent): void {
    const row = closestTo(event, ".combatant");
    if (!row) return;
    event.stopPropagation();
    if (!closestTo(event, "[data-do=selectCombatant]")) return;
    const actor = this.viewed?.combatants.get(row.dataset.combatantId ?? "")?.actor;
    if (actor?.testUserPermission(game.user, "OBSERVER")) openSheet(actor);
  }
}
