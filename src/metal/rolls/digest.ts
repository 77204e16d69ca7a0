/* What a Métal card says once it is folded, for `game.user`. */
import type { CardDigest } from "../../platform/cards/card-model";
import type { CardStage } from "../../platform/cards/rules/folding";
import { nameIn } from "../../platform/core/names";
import { sum } from "../../platform/core/numbers";
import { plural, t } from "../../platform/foundry/i18n";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import { assessHitNow, isUnfinished } from "../attacks/assessment";
import { wordingOf } from "../debates/wording";
import { harmBesidesDamage } from "../ordeals/cost-labels";
import { resultOf } from "../rules/rolled-test";
import { isUnanswered } from "../rules/rolling/asks";
import type { Exchange, Hit, TestData } from "../rules/rolling/exchange";
import { fallsOf } from "../wounds/falls";
import { kindOf } from "../rules/rolling/exchange-kinds";
import type { ExchangeCard } from "./exchange-card";
import { outcomeOf } from "./test-view";

export type Verdict = Pick<CardDigest, "outcome" | "tone">;

/** From this overrun, a character's wound offers care on the card. */
const NEEDS_CARE = 2;

const leavesCare = ({ applied }: Hit): boolean =>
  applied !== null &&
  applied.overrun >= NEEDS_CARE &&
  applied.shifts.some(({ field }) => field === "fatigue");

/** Damage with no dice to look at, and which brings nothing else: its line says it all. */
const isScratch = ({ tests, asks, hits }: Exchange): boolean =>
  tests.length + asks.length === 0 &&
  hits.every(
    ({ applied, tension, inflicts }) => applied && !applied.status && !tension && !inflicts,
  );

export function stageOf(card: ExchangeCard): CardStage {
  // A card that waited for its hits would tell players that a secret test has failed.
  if (card.secret && !game.user.isGM)
    return card.asks.some((ask) => isUnanswered(card, ask)) ? "waiting" : "lingering";
  if (card.withheld || isUnfinished(card)) return "waiting";
  // Whoever presses Apply has read the preview. Damage that applied itself has yet to be read.
  const wasApplied = card.lastStep?.command === "metal.apply";
  const isRead = wasApplied || (kindOf(card) === "damage" && isScratch(card));
  return isRead && !card.hits.some(leavesCare) ? "settled" : "lingering";
}

/** What these hits still wait for, if anything. A card says that before anything else. */
export function pendingOutcome(exchange: Exchange, hits: Hit[]): string | null {
  const open = hits.filter(({ spared }) => !spared).map((hit) => assessHitNow(exchange, hit));
  const damage = sum(open.filter(({ isReady }) => isReady).map((hit) => hit.damage));
  const words = wordingOf(exchange);
  if (damage > 0) return t("BM.Card.toApply", { damage: plural(words.damage, damage) });
  const ready = hits.find((hit) => assessHitNow(exchange, hit).isReady);
  const harm = ready && harmBesidesDamage(ready);
  if (harm) return t("BM.Card.toApply", { damage: harm });
  return open.some(({ awaitsDefence }) => awaitsDefence) ? t(words.awaited) : null;
}

/** The damage that these hits have dealt or have yet to deal, and the status that it brought to a lone target. */
export function hitsOutcome(exchange: Exchange, hits: Hit[]): Verdict {
  const pending = pendingOutcome(exchange, hits);
  if (pending) return { outcome: pending };
  const reports = hits.flatMap(({ applied }) => applied ?? []);
  const damage = sum(reports.map((report) => report.damage));
  const words = wordingOf(exchange);
  const taken = hits.find(({ applied }) => applied);
  if (damage === 0) return { outcome: (taken && harmBesidesDamage(taken)) || t(words.noDamage) };
  // A fall has a headline of its own.
  const status = hits.length === 1 && hits.flatMap(fallsOf).length === 0 && reports[0]?.status;
  const outcome = status ? t(`BM.Status.${status}`) : plural(words.damage, damage);
  return { outcome, tone: "bad" };
}

export function testOutcome(test: TestData): Verdict {
  const { success, qualities } = resultOf(test);
  if (!success) return { outcome: t(`BM.Outcome.${outcomeOf(test)}`), tone: "bad" };
  const isClash = test.purpose === "attack" || test.purpose === "defence";
  const showsQualities = qualities > 0 && (!isClash || knowledgeOf(nameIn(test)).traits);
  const outcome = showsQualities
    ? plural("BM.Count.qualities", qualities)
    : t("BM.Outcome.success");
  return { outcome, tone: "good" };
}
