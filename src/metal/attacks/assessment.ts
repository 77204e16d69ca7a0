/* A hit, given this world's settings and actors. */
import { CardModel } from "../../platform/cards/card-model";
import { isWrittenByPlayer, mayApplyDamage } from "../../platform/cards/damage";
import { findModel } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { isDefence, isUnanswered } from "../rules/rolling/asks";
import type { Ask, Exchange, Hit } from "../rules/rolling/exchange";
import { assessHit, hitSourceOf, type HitAssessment } from "../rules/rolling/hits";
import type { AttackKind } from "../rules/rolling/roller";
import type { Attempt } from "../rules/rolling/situation";
import { coverAlways, defenceCostsAction } from "../settings";

export function assessHitNow(exchange: Exchange, hit: Hit): HitAssessment {
  const targetIsOut = findModel(hit.actor, MetalActor)?.isOut ?? false;
  return assessHit(exchange, hit, { coverAlways: coverAlways.get(), targetIsOut });
}

/** A hit on an actor that players cannot see is the GM's, like those of a storm or a secret test. */
export function mayApplyHit(user: User, exchange: Exchange, hit: Hit): boolean {
  if (hitSourceOf(hit).kind === "storm" || exchange.secret || hit.secret) return user.isGM;
  const isDoubtful = !user.isGM && exchange instanceof CardModel && isWrittenByPlayer(exchange);
  return mayApplyDamage(user, { attacker: exchange.actor, victims: [hit.actor], isDoubtful });
}

export const defenceAgainst = ({ social, projectile }: AttackKind): Attempt => ({
  kind: "defence",
  against: { social, projectile },
  costsAction: defenceCostsAction.get(),
});

/** The hits, and the side of a stunt, that still wait for a defence. */
export const awaitedDefences = (exchange: Exchange): (Hit | Ask)[] => [
  ...exchange.hits.filter((hit) => assessHitNow(exchange, hit).awaitsDefence),
  ...exchange.asks.filter((ask) => isDefence(ask) && isUnanswered(exchange, ask)),
];

export const defencesOwedBy = (exchange: Exchange, actor: string): (Hit | Ask)[] =>
  awaitedDefences(exchange).filter((awaited) => awaited.actor === actor);

export function forgoDefence(awaited: Hit | Ask): void {
  if ("undefended" in awaited) awaited.undefended = true;
  else awaited.declined = true;
}

/** Whether an exchange still has a hit to defend against or to apply, or an ask to answer. */
export function isUnfinished(exchange: Exchange): boolean {
  const hits = exchange.hits
    .filter(({ spared }) => !spared)
    .map((hit) => assessHitNow(exchange, hit));
  return (
    hits.some(({ awaitsDefence, isReady }) => awaitsDefence || isReady) ||
    exchange.asks.some((ask) => isUnanswered(exchange, ask))
  );
}
