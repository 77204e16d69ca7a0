import * as v from "valibot";
import { statusViews } from "../actors/statuses";
import { defineCommand } from "../commands/command";
import { actionsIn } from "../core/cycle";
import { checkChoice, range } from "../core/numbers";
import { refuse } from "../core/refusal";
import { template } from "../core/system";
import { createDocument, updateDocument } from "../foundry/adapter";
import { labelled, t } from "../foundry/i18n";
import { ActorModel } from "../models/base";
import { modelIn, requireModel, sceneInView } from "../models/lookup";
import { rulesetNamed, worldRuleset } from "../ruleset";
import { bindControls, defineControl } from "../ui/controls";
import { afterClick, rememberFocus } from "../ui/focus";
import "./actions";
import { endCombat } from "./ending";
import { CombatantModel, CombatModel } from "./models";

const combatsInView = (): Combat[] =>
  game.combats.filter(({ scene }) => !scene || scene === sceneInView());

defineControl("createCombat", {}, async () => {
  for (const combat of combatsInView())
    if (combat.active) await updateDocument(combat, { active: false });
  await createDocument("Combat", { scene: sceneInView()?.id, active: true });
});
defineControl("endCombat", { combat: v.string() }, ({ combat }) => endCombat(combat));

defineControl("hideCombatant", { combatant: v.string() }, ({ combatant }) => {
  const { parent } = requireModel(combatant, CombatantModel);
  return updateDocument(parent, { hidden: !parent.hidden });
});

defineCommand("setMode", { combat: v.string(), value: v.string() }, (draft, { combat, value }) => {
  const model = requireModel(combat, CombatModel);
  draft.requireGm();
  if (model.round) refuse("alreadyStarted");
  draft.edit(model).mode = checkChoice("mode", value, model.rules.modes);
});

function rowOf(combatant: CombatantModel, combat: CombatModel): object {
  const { id, uuid, name, img, hidden, initiative } = combatant.parent;
  const model = modelIn(combatant.actor, ActorModel);
  const own = model?.parent.isOwner ?? false;
  const known = model !== null && (model.parent.hasPlayerOwner || model.showsNumbersTo(game.user));
  const { seat } = combatant;
  const { left, total } = actionsIn(combat.round, seat);
  return {
    id,
    uuid,
    name,
    img,
    hidden,
    own,
    actor: model?.parent.uuid,
    current: combatant.isCurrent,
    out: seat.out,
    initiative: known && initiative !== null ? `${initiative}` : "",
    pips:
      known &&
      combat.round > 0 &&
      !seat.out &&
      range(1, total).map((pip) => ({ left: pip <= left })),
    actionsLabel: t("BM.Tracker.actions", { left, total }),
    statuses: statusViews(model?.statuses ?? []),
    details: model && combat.rules.row(combatant),
  };
}

type Tracker = foundry.applications.sidebar.tabs.CombatTracker;

/** One tracker for both rulesets: each fills the rows and the panel with partials of its own. */
export class SystemTracker extends foundry.applications.sidebar.tabs.CombatTracker {
  static override DEFAULT_OPTIONS = { classes: ["bm", "bm-tracker"] };

  static override PARTS = {
    header: { template: template("platform/tracker-header") },
    tracker: { template: template("platform/tracker"), scrollable: [""] },
    footer: { template: template("platform/tracker-footer") },
  };

  #view(): object {
    const combat = modelIn(this.viewed, CombatModel);
    const { id, combat: rules } = combat ? rulesetNamed(combat.ruleset) : worldRuleset();
    const combats = combatsInView();
    const combatants = combat?.combatants ?? [];
    return {
      gm: game.user.isGM,
      combat: combat?.parent.uuid,
      combats:
        combats.length > 1 &&
        combats.map((each, at) => ({ id: each.id, number: at + 1, shown: each === this.viewed })),
      started: Boolean(combat?.round),
      heading: combat?.round
        ? t(`BM.Round.${id}`, { round: combat.round, cycle: combat.currentTurn?.cycle ?? 1 })
        : t(combat ? "BM.Tracker.notStarted" : "BM.Tracker.none"),
      mode: combat?.mode,
      modes: rules.modes.length > 1 && labelled("BM.Mode", rules.modes),
      ownTurn: combatants.some(({ isCurrent, actor }) => isCurrent && actor?.isOwner),
      rows:
        combat &&
        combatants
          .filter(({ parent }) => parent.visible)
          .map((combatant) => rowOf(combatant, combat)),
      rowPartial: rules.rowPartial,
      panelPartial: rules.panelPartial,
      panel: rules.panel?.(combat),
    };
  }

  protected override async _prepareContext(
    ...args: Parameters<Tracker["_prepareContext"]>
  ): ReturnType<Tracker["_prepareContext"]> {
    await afterClick();
    return Object.assign(await super._prepareContext(...args), { bm: this.#view() });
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

  protected override _replaceHTML(...args: Parameters<Tracker["_replaceHTML"]>): void {
    const restore = rememberFocus(args[1]);
    super._replaceHTML(...args);
    restore(args[1]);
  }

  protected override async _onFirstRender(
    ...args: Parameters<Tracker["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    bindControls(this.element, () => ({ combat: this.viewed?.uuid }));
  }
}
