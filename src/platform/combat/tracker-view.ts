import { statusViews, type StatusView } from "../actors/statuses";
import { owedViews, type OwedView } from "../cards/owed";
import { range } from "../core/numbers";
import { knownAs, labelled, t } from "../foundry/i18n";
import { knowledgeOf } from "../foundry/knowledge";
import { ActorModel } from "../models/base";
import { modelIn } from "../models/lookup";
import { rulesetNamed, worldRuleset } from "../models/rulesets";
import { CombatModel, combatsInView, type CombatantModel } from "./models";
import { rulesOf } from "./rules";

interface RowView {
  id: string | null;
  uuid: string;
  name: string;
  img: string | null | undefined;
  hidden: boolean;
  own: boolean;
  actor: string | undefined;
  current: boolean;
  out: boolean;
  initiative: string;
  /** One for each action of this round. */
  pips: { left: boolean }[];
  actionsLeft: number;
  actionsLabel: string;
  actionsWhy: string;
  statuses: StatusView[];
  owed: OwedView[];
  /** What the ruleset's row partial needs. */
  details: object | null;
}

export interface TrackerView {
  gm: boolean;
  combat: string | undefined;
  /** Empty unless there are several to choose from. */
  combats: { id: string | null; number: number; shown: boolean }[];
  started: boolean;
  /** What the buttons that move the turn say they saw. */
  round: number | undefined;
  turn: string | undefined;
  heading: string;
  mode: string | undefined;
  modes: Record<string, string> | null;
  ownTurn: boolean;
  rows: RowView[];
  rowPartial: string;
  panelPartial: string | undefined;
  panel: object | undefined;
}

function rowView(combatant: CombatantModel, owed: OwedView[]): RowView {
  const { id, uuid, name, img, initiative } = combatant.parent;
  const known = knowledgeOf(combatant.parent);
  const { combat, isOut } = combatant;
  const model = modelIn(combatant.actor, ActorModel);
  // Foundry's own name and image for a row can come from the actor's sheet.
  const isOpen = game.user.isGM || Boolean(model?.parent.hasPlayerOwner);
  const showsPips = known.traits && combat.isStarted && !isOut;
  const { left, total } = combatant.actions;
  return {
    id,
    uuid,
    name: isOpen ? (name ?? "") : knownAs(known),
    img: isOpen ? img : known.portrait,
    hidden: combatant.parent.hidden,
    own: model?.parent.isOwner ?? false,
    actor: model?.parent.uuid,
    current: combatant.isCurrent,
    out: isOut,
    initiative: known.traits && initiative !== null ? `${initiative}` : "",
    pips: showsPips ? range(1, total).map((pip) => ({ left: pip <= left })) : [],
    actionsLeft: left,
    actionsLabel: t("BM.Tracker.actions", { left, total }),
    actionsWhy: rulesOf(combatant.combat).explainActions?.(combatant) ?? "",
    statuses: statusViews(model?.statuses ?? []),
    details: model ? rulesOf(combat).row(combatant) : null,
    owed: owed.filter(({ actor }) => actor === model?.parent.uuid),
  };
}

function headingOf(combat: CombatModel | null): string {
  if (!combat) return t("BM.Tracker.none");
  if (!combat.isStarted) return t("BM.Tracker.notStarted");
  const { id } = rulesetNamed(combat.ruleset);
  return t(`BM.Round.${id}`, { round: combat.round, cycle: Math.max(1, combat.cycles.length) });
}

export function trackerView(viewed: Combat | null | undefined): TrackerView {
  const combat = modelIn(viewed, CombatModel);
  const rules = rulesOf(combat ?? { ruleset: worldRuleset().id });
  const combatants = combat?.combatants ?? [];
  const owed = owedViews();
  const combats = combatsInView().map((each, index) => ({
    id: each.id,
    number: index + 1,
    shown: each === viewed,
  }));
  return {
    gm: game.user.isGM,
    combat: combat?.parent.uuid,
    combats: combats.length > 1 ? combats : [],
    started: combat?.isStarted ?? false,
    round: combat?.round,
    turn: combat?.turnId,
    heading: headingOf(combat),
    mode: combat?.mode,
    modes: rules.modes.length > 1 ? labelled("BM.Mode", rules.modes) : null,
    ownTurn: combat?.current?.actor?.isOwner ?? false,
    rows: combatants
      .filter(({ parent }) => parent.visible && knowledgeOf(parent).present)
      .map((row) => rowView(row, owed)),
    rowPartial: rules.rowPartial,
    panelPartial: rules.panelPartial,
    panel: rules.panel?.(combat),
  };
}
