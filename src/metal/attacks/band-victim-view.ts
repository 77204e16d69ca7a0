/* One target's line on a band's card. */
import { statusViews, type StatusView } from "../../platform/actors/statuses";
import { targetUndoView, type TargetUndoView } from "../../platform/cards/card-view";
import { nameIn } from "../../platform/core/names";
import { sum } from "../../platform/core/numbers";
import { knownAs, plural, say, t } from "../../platform/foundry/i18n";
import { findModel, modelsIn, ownsUuid } from "../../platform/models/lookup";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import { CharacterModel } from "../actors/character";
import { MetalActor } from "../actors/metal-actor";
import { wordingOf } from "../debates/wording";
import { shownTo, type ExchangeCard } from "../rolls/exchange-card";
import type { SelectOptions } from "../rolls/labels";
import { testView, type TestView } from "../rolls/test-view";
import { defendView, type DefendView } from "../rolls/usual-view";
import { overrunLine } from "../rules/overrun";
import { strikeOf, testOf, type Hit, type HitReport } from "../rules/rolling/exchange";
import { reportsOn, totalReport } from "../rules/rolling/hits";
import { assessHitNow, mayApplyHit, defencesOwedBy } from "./assessment";
import { hitView, shiftViews, type HitView, type ShiftView } from "./hit-view";
import { lastWordNote } from "./last-word";

interface BlowView {
  id: string;
  attacker: string;
  helpers: string;
  attack: TestView | null;
  hit: HitView;
  /** Whom the GM may give it to. */
  targets: SelectOptions | null;
  target: string;
}

export interface VictimView {
  actor: string;
  name: string;
  /** `3 coups · 5 dégâts`. */
  tally: string;
  shifts: ShiftView[];
  wound: string | null;
  statuses: StatusView[];
  waiting: boolean;
  defend: DefendView | null;
  canApply: boolean;
  lastWord: string | null;
  applied: boolean;
  undo: TargetUndoView | null;
  blows: BlowView[];
}

/** The actors to whom the GM may move a blow: the card's targets, and anyone outside the band who still fights. */
function targetOptions(card: ExchangeCard): SelectOptions {
  const combatant = findModel(card.actor, MetalActor)?.combatant;
  const others = combatant?.combat.combatants.filter(
    ({ bandId, isOut }) => bandId !== combatant.bandId && !isOut,
  );
  const models = modelsIn(others?.map(({ actor }) => actor) ?? [], MetalActor);
  const names = [...card.hits.map(nameIn), ...models.map(({ name }) => name)];
  return Object.fromEntries(names.map((name) => [name.actor, say(name)]));
}

function blowView(card: ExchangeCard, hit: Hit, targets: SelectOptions | null): BlowView {
  const strike = strikeOf(card, hit);
  const attack = testOf(card, strike?.test ?? "");
  const names = strike?.helpers.map((helper) => say(nameIn(helper))).join(", ");
  const view = hitView(card, hit);
  // Each blow is previewed from the same numbers, so only the target's line shows how the counters move.
  const report = view.report && !hit.applied ? { ...view.report, shifts: [] } : view.report;
  return {
    id: hit.id,
    attacker: attack ? say(nameIn(attack)) : "",
    helpers: names ? t("BM.Band.helpedBy", { names }) : "",
    attack: attack ? testView(card, attack) : null,
    hit: { ...view, report, lastWord: null },
    targets: hit.applied ? null : targets,
    target: hit.actor,
  };
}

/** What the ready blows would do, one after the other, by the same code as Apply. */
function previewsOf(card: ExchangeCard, ready: Hit[], target: MetalActor | null): HitReport[] {
  if (!target) return [];
  const data = target.previewData();
  return ready.map((hit) => target.takeHit(data, card, hit, assessHitNow(card, hit).damage));
}

function tallyOf(card: ExchangeCard, hits: Hit[], waiting: number): string {
  const words = wordingOf(card);
  const blows = plural(words.blows, hits.length);
  if (waiting === hits.length) return plural(words.allToAnswer, waiting);
  if (waiting > 0) return `${blows} · ${plural(words.toAnswer, waiting)}`;
  const damage = sum(hits.map((hit) => assessHitNow(card, hit).damage));
  return `${blows} · ${damage > 0 ? plural(words.damage, damage) : t(words.harmless)}`;
}

function victimView(card: ExchangeCard, first: Hit, targets: SelectOptions | null): VictimView {
  const { user } = game;
  const { actor } = first;
  const hits = card.hits.filter((hit) => hit.actor === actor);
  const known = knowledgeOf(nameIn(first));
  const name = knownAs(known);
  const target = findModel(actor, MetalActor);
  const unanswered = defencesOwedBy(card, actor);
  const ready = hits.filter((hit) => assessHitNow(card, hit).isReady);
  const isDone = unanswered.length === 0 && ready.length === 0;
  const total = totalReport([...reportsOn(card, actor), ...previewsOf(card, ready, target)]);
  const shown = known.numbers ? total : null;
  const isWounded = !card.social && target instanceof CharacterModel;
  return {
    actor,
    name,
    tally: tallyOf(card, hits, unanswered.length),
    shifts: shown ? shiftViews(shown) : [],
    wound: shown?.overrun && isWounded ? t(`BM.Overrun.${overrunLine(shown.overrun).id}`) : null,
    // Until it is applied, a status would tell how weak the target is.
    statuses: statusViews(total?.status && (shown || isDone) ? [total.status] : []),
    waiting: unanswered.length > 0,
    defend: ownsUuid(user, actor) ? defendView(card, unanswered) : null,
    canApply: target !== null && ready.some((hit) => mayApplyHit(user, card, hit)),
    lastWord: lastWordNote(card, hits),
    applied: isDone && total !== null,
    undo: targetUndoView(card, actor, name),
    blows: hits.map((hit) => blowView(card, hit, targets)),
  };
}

export function victimViews(card: ExchangeCard): VictimView[] {
  const targets = game.user.isGM ? targetOptions(card) : null;
  const hits = shownTo(game.user, card.hits);
  const firsts = hits.filter((hit) => hits.find(({ actor }) => actor === hit.actor) === hit);
  return firsts.map((first) => victimView(card, first, targets));
}
