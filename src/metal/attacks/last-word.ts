/* Applying a hit closes the tests behind it, so whoever could still change one of them has the last word. */
import type { Owed } from "../../platform/cards/card-model";
import { autoApply, owedApply } from "../../platform/cards/damage";
import { nameIn } from "../../platform/core/names";
import { sum } from "../../platform/core/numbers";
import { plural, t } from "../../platform/foundry/i18n";
import { wordingOf } from "../debates/wording";
import { hasSecondChance } from "../rolls/second-chances";
import { sourceTestId, type Exchange, type Hit, type TestData } from "../rules/rolling/exchange";
import { assessHitNow, mayApplyHit } from "./assessment";

export const readyHits = (exchange: Exchange, hits: readonly Hit[] = exchange.hits): Hit[] =>
  hits.filter((hit) => assessHitNow(exchange, hit).isReady);

/** The tests behind these hits that their rollers could still change. */
export function testsInDoubt(exchange: Exchange, hits: readonly Hit[]): TestData[] {
  const behind = hits.flatMap((hit) =>
    hit.onSuccess ? [sourceTestId(exchange, hit), hit.id] : [],
  );
  return exchange.tests.filter(
    (test) => behind.includes(test.id) && hasSecondChance(exchange, test),
  );
}

/** Asks each such roller to apply the hits that wait for nobody else, or else to go back to the card. */
export function owedApplying(exchange: Exchange): Owed[] {
  if (!autoApply.get()) return [];
  const ready = readyHits(exchange).filter((hit) => mayApplyHit(game.user, exchange, hit));
  const rollers = new Set(testsInDoubt(exchange, ready).map(({ actor }) => actor));
  return [...rollers].map((actor) => {
    const isAttacker = actor === exchange.actor;
    const hits = ready.filter((hit) => isAttacker || hit.actor === actor);
    const damage = sum(hits.map((hit) => assessHitNow(exchange, hit).damage));
    const subject = damage > 0 ? plural(wordingOf(exchange).damage, damage) : "";
    return owedApply({
      actor,
      subject,
      control: "metal.apply",
      input: { victim: isAttacker ? "" : actor },
    });
  });
}

/** Tells the GM whom the ready ones among these hits wait for. */
export function lastWordNote(exchange: Exchange, hits: readonly Hit[]): string | null {
  if (!game.user.isGM || !autoApply.get()) return null;
  const [test] = testsInDoubt(exchange, readyHits(exchange, hits));
  return test ? t("BM.Card.lastWord", { name: nameIn(test) }) : null;
}
