import { statusViews } from "../../platform/actors/statuses";
import type { CardModel } from "../../platform/cards/card-model";
import { targetUndoView, type TargetUndoView } from "../../platform/cards/card-view";
import { faceOf, type FaceView } from "../../platform/cards/faces";
import { nameIn } from "../../platform/core/names";
import { signed } from "../../platform/core/numbers";
import { withShares } from "../../platform/effects/view";
import { decimal, knownAs, labelled, plural, t } from "../../platform/foundry/i18n";
import { findModel, ownsUuid, playsUuid } from "../../platform/models/lookup";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import { CharacterModel } from "../actors/character";
import { FigurantModel } from "../actors/figurant";
import { MetalActor } from "../actors/metal-actor";
import { conditionView, type ConditionView } from "../conditions/labels";
import { wordingOf, type Wording } from "../debates/wording";
import { explainTerms, type Explained, type SelectOptions } from "../rolls/labels";
import { testView, type TestView } from "../rolls/test-view";
import { defendView, type DefendView } from "../rolls/usual-view";
import { defenceTotal, type DamageInput } from "../rules/damage";
import { overrunLine } from "../rules/overrun";
import {
  hasAppliedHit,
  testOf,
  type Exchange,
  type Hit,
  type HitReport,
  type Rectification,
} from "../rules/rolling/exchange";
import { kindOf } from "../rules/rolling/exchange-kinds";
import { damageInputOf, hitSourceOf } from "../rules/rolling/hits";
import { lossCounter } from "../rules/wounds";
import { coverAlways } from "../settings";
import { woundView, type WoundView } from "../wounds/wound-view";
import { assessHitNow, mayApplyHit } from "./assessment";
import { lastWordNote } from "./last-word";

export interface ShiftView {
  label: string;
  from: number;
  to: number;
  /** The Effort that Fatigue had to give. */
  bought: string | null;
}

export const shiftViews = ({ shifts, damage }: HitReport): ShiftView[] =>
  shifts.map(({ field, from, to }) => {
    const effort = field === "effort" ? to - from + damage : 0;
    const bought = effort > 0 ? t("BM.Card.bought", { effort }) : null;
    return { label: t(`BM.Counter.${field}`), from, to, bought };
  });

interface ReportView {
  rupture: Explained;
  overrun: Explained | null;
  wound: string | null;
  shifts: ShiftView[];
  noted: string | null;
}

interface RectificationView {
  text: string;
  reason: string;
}

function rectificationView(change: Rectification, knowsNumbers: boolean): RectificationView {
  const { from, to, reason, shifts } = change;
  const moves = shifts.map(
    (shift) => `${t(`BM.Counter.${shift.field}`)} ${signed(shift.to - shift.from)}`,
  );
  const parts = [t("BM.Rectify.line", { from, to }), ...(knowsNumbers ? moves : [])];
  return { text: parts.join(" · "), reason };
}

/** The attack's side and the defence's, for a hit that comes from an attack that has landed. */
interface ClashView {
  force: string;
  /** The field in which the attacker shares qualities among targets. */
  sharing: { value: number } | null;
  guard: string | null;
  undefended: boolean;
}

export interface HitView
  extends Partial<ClashView>, Pick<Hit, "id" | "name" | "fate" | "spared" | "applied" | "secret"> {
  words: Wording;
  face: FaceView;
  gone: boolean;
  distance: string | null;
  defence: TestView | null;
  waiting: boolean;
  canDefend: boolean;
  defend: DefendView | null;
  storm: boolean;
  damage: Explained;
  amount: number;
  /** The condition that it inflicts or would. */
  condition: ConditionView | null;
  report: ReportView | null;
  statuses: ReturnType<typeof statusViews>;
  fates: SelectOptions | null;
  editable: boolean;
  /** The cost of a failure stays with whoever failed. */
  canRetarget: boolean;
  tension: string | null;
  /** False for a hit that is Tension or a condition alone. */
  showsDamage: boolean;
  canApply: boolean;
  lastWord: string | null;
  canRectify: boolean;
  rectifications: RectificationView[];
  care: WoundView | null;
  /** With a single target, the card's own button is enough. */
  undo: TargetUndoView | null;
}

/** Whether `game.user` may know the Menace of the one and the cover of the other. */
interface KnownSides {
  attacker: boolean;
  target: boolean;
}

function explainDamage(exchange: Exchange, hit: Hit, known: KnownSides): string {
  const words = wordingOf(exchange);
  if (hit.override !== null || hit.rectifications.length > 0) return t("BM.Why.override");
  if (hitSourceOf(hit).kind !== "attack") return t(words.whyFixed);
  if (!known.attacker || !known.target) return t(words.secretDamage);
  const clash = damageInputOf(exchange, hit, coverAlways.get());
  const { attack, defence, menace } = clash;
  const parried = defence?.qualities ?? 0;
  const cover = defenceTotal(clash) - parried;
  return t("BM.Why.damage", {
    qualities: attack.qualities,
    menace: withShares(menace, exchange.menaceBonuses),
    parried,
    cover: withShares(cover, cover > 0 ? hit.coverBonuses : []),
  });
}

/** A wound's loss lands at the end of its conflict, or as soon as it is closed. */
const isStillNoted = ({ id, applied }: Hit, target: MetalActor | null): boolean =>
  !applied ||
  (target instanceof CharacterModel &&
    target.wounds.some((wound) => wound.id === id && wound.conflict));

function reportView(
  exchange: Exchange,
  hit: Hit,
  report: HitReport,
  target: MetalActor | null,
): ReportView {
  const { damage, rupture, overrun, noted } = report;
  const ruptureNow = target && explainTerms(target.ruptureTerms(exchange.social));
  const words = wordingOf(exchange);
  const wounded = overrun > 0 && !exchange.social && target instanceof CharacterModel;
  const counter = t(`BM.Counter.${lossCounter(exchange)}`);
  return {
    rupture: {
      value: t("BM.Card.rupture", { rupture }),
      why: ruptureNow?.value === rupture ? ruptureNow.why : t(words.whyRuptureThen),
    },
    overrun:
      overrun > 0
        ? {
            value: t("BM.Card.overrun", { overrun }),
            why: t(words.whyOverrun, { damage, rupture }),
          }
        : null,
    wound: wounded ? t(`BM.Overrun.${overrunLine(overrun).id}`) : null,
    shifts: shiftViews(report),
    noted:
      noted > 0
        ? t(isStillNoted(hit, target) ? "BM.Wound.noted" : "BM.Wound.landed", {
            loss: noted,
            counter,
          })
        : null,
  };
}

function fateOptions(
  hit: Hit,
  report: HitReport | null,
  target: MetalActor | null,
): SelectOptions | null {
  if (hitSourceOf(hit).kind === "storm")
    return { dead: t("BM.Fluid.destroyed"), monster: t("BM.Status.monster") };
  const falls = report?.status === "unconscious" || report?.status === "dead";
  return falls && target instanceof FigurantModel
    ? labelled("BM.Status", ["unconscious", "dead"])
    : null;
}

function clashView(
  exchange: Exchange,
  clash: DamageInput,
  waiting: boolean,
  known: KnownSides,
): ClashView {
  const { attack, menace, cover } = clash;
  const guard = defenceTotal(clash);
  const mayShare =
    exchange.hits.length > 1 &&
    kindOf(exchange) !== "band" &&
    !hasAppliedHit(exchange) &&
    playsUuid(game.user, exchange.actor);
  const qualities = plural("BM.Count.qualities", attack.qualities);
  const parried = plural("BM.Count.qualities", guard - cover);
  const total = attack.qualities + menace;
  return {
    force: known.attacker
      ? t("BM.Card.force", { qualities, menace, total })
      : t(wordingOf(exchange).secretForce, { total }),
    sharing: mayShare ? { value: attack.qualities } : null,
    guard:
      known.target && !waiting && guard > 0
        ? t("BM.Card.guard", { qualities: parried, cover, total: guard })
        : null,
    undefended: !waiting && clash.defence === null,
  };
}

/** Until it is applied, a stranger's blow does not tell what it carries. */
function inflictedView(
  { actor }: Exchange,
  { inflicts, applied }: Hit,
  isReady: boolean,
  known: KnownSides,
): ConditionView | null {
  const isKnown = !actor || known.attacker || known.target;
  if (!inflicts || !(applied || (isReady && isKnown))) return null;
  return conditionView(inflicts, known.target || (actor !== "" && known.attacker));
}

/** The wound that an applied hit has left. */
function careView(hit: Hit, target: MetalActor | null): WoundView | null {
  if (!hit.applied?.overrun || !(target instanceof CharacterModel)) return null;
  const wound = target.wounds.find(({ id }) => id === hit.id);
  return wound ? woundView(target, wound) : null;
}

/** A hit as `game.user` may see it, for the `hit` partial. */
export function hitView(exchange: CardModel & Exchange, hit: Hit): HitView {
  const { user } = game;
  const { id, fate, spared, applied, secret } = hit;
  const knowledge = knowledgeOf(nameIn(hit));
  const name = knownAs(knowledge);
  const known = { attacker: knowledgeOf(nameIn(exchange)).traits, target: knowledge.traits };
  const target = findModel(hit.actor, MetalActor);
  const defence = testOf(exchange, id);
  const storm = hitSourceOf(hit).kind === "storm";
  const { damage, clash, awaitsDefence, isReady } = assessHitNow(exchange, hit);
  const preview =
    isReady && target ? target.takeHit(target.previewData(), exchange, hit, damage) : null;
  const report = applied ?? preview;
  // Until it is applied, a status would tell how weak the target is, or what the GM has in mind for a Tempête.
  const showsStatus = applied !== null || (storm ? user.isGM : knowledge.numbers);
  const canDefend = awaitsDefence && target !== null && ownsUuid(user, hit.actor);
  const words = wordingOf(exchange);
  const editable = user.isGM && !applied;
  return {
    id,
    name,
    fate,
    spared,
    applied,
    secret,
    ...(clash ? clashView(exchange, clash, awaitsDefence, known) : {}),
    words,
    face: faceOf(nameIn(hit)),
    gone: !target && !applied,
    distance:
      hit.distance === null ? null : t("BM.Fluid.metres", { distance: decimal(hit.distance) }),
    defence: defence ? testView(exchange, defence) : null,
    waiting: awaitsDefence,
    canDefend,
    defend: canDefend ? defendView(exchange, [hit]) : null,
    storm,
    damage: {
      value: damage ? plural(words.damage, damage) : t(words.noDamage),
      why: explainDamage(exchange, hit, known),
    },
    amount: damage,
    condition: inflictedView(exchange, hit, isReady, known),
    report:
      knowledge.numbers && report && !storm ? reportView(exchange, hit, report, target) : null,
    statuses: statusViews(report?.status && showsStatus ? [report.status] : []),
    fates: editable ? fateOptions(hit, report, target) : null,
    editable,
    canRetarget: !hit.onFailureOf,
    tension: hit.tension > 0 ? t("BM.Ordeal.tension", { boxes: hit.tension }) : null,
    showsDamage: !awaitsDefence && !storm && (damage > 0 || hit.fixed !== 0),
    canApply: isReady && mayApplyHit(user, exchange, hit),
    lastWord: lastWordNote(exchange, [hit]),
    canRectify: user.isGM && applied !== null && !storm,
    rectifications: hit.rectifications.map((each) => rectificationView(each, knowledge.numbers)),
    care: known.target ? careView(hit, target) : null,
    undo:
      applied && exchange.hits.length > 1
        ? targetUndoView(exchange, hit.onFailureOf || id, name)
        : null,
  };
}
