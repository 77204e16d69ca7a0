/* Replays a card against the fighters as they are now. */
import { mayApplyDamage } from "../../platform/cards/damage";
import { refuse } from "../../platform/core/refusal";
import { orProblem } from "../../platform/foundry/i18n";
import { ownsUuid } from "../../platform/models/lookup";
import { worldOf } from "../models/world";
import { luckOffers, secondChances } from "../rules/actions/luck";
import { replay } from "../rules/actions/replay";
import type { LuckOffer } from "../rules/engine/luck";
import type { Resolution } from "../rules/engine/resolution";
import type { ActionData } from "./action-data";

export const mayApplyAction = (user: User, { harmed, record }: Resolution): boolean =>
  harmed.size > 0
    ? mayApplyDamage(user, { attacker: record.actor, victims: [...harmed] })
    : [record.actor, record.target].some((uuid) => ownsUuid(user, uuid));

const replayNow = (card: ActionData): Resolution =>
  replay(card._source, worldOf({ seed: card.parent.id ?? "", around: card.actor }));

/** Replays a card's action. Refuses once the card is applied, or if a fighter or weapon is gone. */
export function replayCard(card: ActionData): Resolution {
  if (card.isApplied) refuse("cardMovedOn");
  return replayNow(card);
}

/** A card's replay, with what luck can still change in it. Null once it is too late. */
export function luckOn(card: ActionData): { resolution: Resolution; offers: LuckOffer[] } | null {
  if (card.isApplied && !card.isReopenable) return null;
  const resolution = orProblem(() => replayNow(card)).value;
  if (!resolution) return null;
  const offers = card.isApplied ? secondChances(resolution) : luckOffers(resolution);
  return { resolution, offers };
}
