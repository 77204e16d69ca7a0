import { isAbsent } from "../actors/party";
import { SIDES, type Side } from "../core/sides";
import { statusViews, type StatusView } from "../actors/statuses";
import { owedViews, type OwedView } from "../cards/owed";
import { range } from "../core/numbers";
import { effectViews, type EffectView } from "../effects/view";
import { labelled, t } from "../foundry/i18n";
import { ActorModel } from "../models/base";
import { modelIn, plays, targetedActors } from "../models/lookup";
import { rulesetNamed, worldRuleset } from "../models/rulesets";
import { knowledgeOf } from "../secrecy/knowledge";
import { bandLabel, bandView, rowImage, rowName, type BandView } from "./band-view";
import {
  activeMembers,
  CombatModel,
  combatsInView,
  type Band,
  type CombatantModel,
} from "./models";
import { rulesOf, type RowPartials, type RowRules, type RowState } from "./ruleset";

interface RowHeadView {
  id: string | null;
  uuid: string;
  name: string;
  img: string | null | undefined;
  hidden: boolean;
  own: boolean;
  current: boolean;
  out: boolean;
  absent: boolean;
  side: Side;
  sideLabel: string;
  hideLabel: string;
  initiative: string;
  /** One for each action of this round. */
  pips: { left: boolean }[];
  actionsLeft: number;
  actionsLabel: string;
  actionsWhy: string;
  /** Whether the row is marked as surprised; null once surprise no longer matters. */
  surprise: { on: boolean } | null;
}

interface RowView extends RowHeadView {
  actor: string | undefined;
  targeted: boolean;
  statuses: StatusView[];
  activeEffects: EffectView[];
  owed: OwedView[];
  partials: RowPartials;
  /** What those partials need. */
  details: object | null;
  /** Whether the GM can tick it to split its band, or have it join another. */
  pickable: boolean;
  joins: boolean;
}

interface BandRowView extends RowHeadView, Pick<RowView, "owed" | "joins"> {
  band: BandView;
  /** The effects on its members, once for each name, while it is folded. They are ended on each member's row. */
  activeEffects: EffectView[];
  /** The rows of the band's members; empty while the band is folded. */
  members: RowView[];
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
  /** The labels of two buttons, in the ruleset's word for a round. */
  nextRound: string;
  previousRound: string;
  heading: string;
  mode: string | undefined;
  modes: Record<string, string> | null;
  sides: Record<string, string>;
  ownTurn: boolean;
  rows: (RowView | BandRowView)[];
  panelPartial: string | undefined;
  panel: object | undefined;
}

/** What all the rows of one drawing share. */
interface RowContext {
  rules: RowRules;
  owed: OwedView[];
  targets: Set<Actor>;
}

function surpriseView({ combat, surprised, parent }: CombatantModel): RowView["surprise"] {
  const matters = rulesOf(combat).marksSurprise && combat.round <= 1;
  return matters && knowledgeOf(parent).traits ? { on: surprised } : null;
}

/** What a row says of a combatant, or of the one who stands for a band. */
function headView(
  combatant: CombatantModel,
  { left, total }: RowState["actions"],
  name = rowName(combatant),
): RowHeadView {
  const { id, uuid, initiative } = combatant.parent;
  const known = knowledgeOf(combatant.parent);
  const { combat, isOut, actor, knownSide: side } = combatant;
  const showsPips = known.traits && combat.isStarted && !isOut;
  return {
    id,
    uuid,
    name,
    img: rowImage(combatant),
    hidden: combatant.parent.hidden,
    own: actor?.isOwner ?? false,
    current: combatant.isCurrent,
    out: isOut,
    absent: isAbsent(actor),
    side,
    sideLabel: t("BM.Side.is", { side: t(`BM.Side.${side}`) }),
    hideLabel: t("BM.Tracker.hide", { name }),
    initiative: known.traits && initiative !== null ? `${initiative}` : "",
    pips: showsPips ? range(1, total).map((pip) => ({ left: pip <= left })) : [],
    actionsLeft: left,
    actionsLabel: t("BM.Tracker.actions", { left, total }),
    actionsWhy: rulesOf(combatant.combat).explainActions?.(combatant) ?? "",
    surprise: surpriseView(combatant),
  };
}

function rowView(
  combatant: CombatantModel,
  { rules, owed, targets }: RowContext,
  isInBand = false,
): RowView {
  const model = modelIn(combatant.actor, ActorModel);
  const { actions } = combatant;
  return {
    ...headView(combatant, actions),
    // The band's own row shows these.
    ...(isInBand && { initiative: "", surprise: null, current: false }),
    actor: model?.parent.uuid,
    targeted: model !== null && targets.has(model.parent),
    statuses: statusViews(model?.statuses ?? []),
    activeEffects: effectViews(combatant.actor),
    partials: rules.partials,
    details: model ? rules.row(combatant, { isInBand, actions }) : null,
    owed: owed.filter(({ actor }) => actor === model?.parent.uuid),
    pickable: isInBand && game.user.isGM,
    joins: false,
  };
}

function effectsAmong(band: Band): EffectView[] {
  const effects = band.flatMap(({ actor }) => effectViews(actor));
  return [...new Map(effects.map((view) => [view.name, { ...view, own: false }])).values()];
}

function bandRowView(band: Band, view: BandView, context: RowContext): BandRowView {
  const counted = activeMembers(band).map((member) => ({ member, left: member.actions.left }));
  const readiest = counted.sort((a, b) => b.left - a.left)[0]?.member ?? band[0];
  const actors = new Set(band.map(({ actor }) => actor?.uuid));
  return {
    ...headView(readiest, readiest.actions, bandLabel(band)),
    hidden: band.every(({ parent }) => parent.hidden),
    band: view,
    activeEffects: view.unfolded ? [] : effectsAmong(band),
    members: view.unfolded ? band.map((member) => rowView(member, context, true)) : [],
    owed: view.unfolded ? [] : context.owed.filter(({ actor }) => actors.has(actor)),
    joins: false,
  };
}

const isInSight = ({ parent }: CombatantModel): boolean =>
  parent.visible && knowledgeOf(parent).present;

function rowViews(combat: CombatModel, context: RowContext): TrackerView["rows"] {
  const { bands } = combat;
  const bandRules = context.rules.bands;
  const mayJoin = game.user.isGM && bands.filter(([first]) => first.formsBands).length > 1;
  return bands.flatMap((band) => {
    const [first, ...others] = band.filter(isInSight);
    if (!first) return [];
    const inSight: Band = [first, ...others];
    const isBand = bandRules && others.length > 0;
    const row = isBand
      ? bandRowView(inSight, bandView(inSight, bandRules), context)
      : rowView(first, context);
    return { ...row, joins: mayJoin && first.formsBands };
  });
}

function headingOf(combat: CombatModel | null): string {
  if (!combat) return t("BM.Tracker.none");
  if (!combat.isStarted) return t("BM.Tracker.notStarted");
  const { id } = rulesetNamed(combat.ruleset);
  return t(`BM.Round.${id}`, { round: combat.round, cycle: Math.max(1, combat.cycles.length) });
}

export function trackerView(viewed: Combat | null | undefined): TrackerView {
  const combat = modelIn(viewed, CombatModel);
  const { id: ruleset } = combat ? rulesetNamed(combat.ruleset) : worldRuleset();
  const rules = rulesOf({ ruleset });
  const targets = new Set(targetedActors());
  const rows = combat ? rowViews(combat, { rules: rules.rows, owed: owedViews(), targets }) : [];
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
    nextRound: t(`BM.Rounds.${ruleset}.next`),
    previousRound: t(`BM.Rounds.${ruleset}.previous`),
    heading: headingOf(combat),
    mode: combat?.mode,
    modes: rules.modes.length > 1 ? labelled("BM.Mode", rules.modes) : null,
    sides: labelled("BM.Side", SIDES),
    ownTurn: plays(game.user, combat?.current?.actor),
    rows,
    panelPartial: rules.panelPartial,
    panel: rules.panel?.(combat),
  };
}
