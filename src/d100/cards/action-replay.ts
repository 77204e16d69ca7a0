/* Replays a card against the fighters as they are now. */
import { isWrittenByPlayer, mayApplyDamage } from "../../platform/cards/damage";
import { refuse } from "../../platform/core/refusal";
import { tabStore } from "../../platform/engine/store/tab-store";
import { Draft } from "../../platform/engine/transactions/draft";
import { orProblem } from "../../platform/foundry/i18n";
import { ownsUuid } from "../../platform/models/lookup";
import { worldOf } from "../models/world";
import { luckOffers, secondChances } from "../rules/actions/luck";
import { replay } from "../rules/actions/replay";
import type { LuckOffer } from "../rules/engine/luck";
import type { Resolution } from "../rules/engine/resolution";
import type { ActionData } from "./action-data";
import { takeBackOutcome } from "./take-back";

export const mayApplyAction = (
  user: User,
  card: ActionData,
  { harmed, record }: Resolution,
): boolean =>
  harmed.size > 0
    ? mayApplyDamage(user, {
        attacker: record.actor,
        victims: [...harmed],
        isDoubtful: isWrittenByPlayer(card),
      })
    : [record.actor, record.target].some((uuid) => ownsUuid(user, uuid));

const replayNow = (card: ActionData, draft?: Draft): Resolution =>
  replay(card._source, worldOf({ seed: card.parent.id ?? "", around: card.actor, draft }));

/** Replays a card's action. Refuses once the card is applied, or if a fighter or weapon is gone. */
export function replayCard(card: ActionData): Resolution {
  if (card.isApplied) refuse("cardMovedOn");
  return replayNow(card);
}

/**
 * A card's replay, with what luck can still change in it. Null once it is too late. If the action has applied itself, its
 * outcome is first taken back in `draft`, which a view leaves unwritten.
 */
export function luckOn(
  card: ActionData,
  draft = new Draft(tabStore, "luck"),
): { resolution: Resolution; offers: LuckOffer[] } | null {
  const { isApplied } = card;
  if (isApplied && !(card.isReopenable && takeBackOutcome(draft, card))) return null;
  const resolution = orProblem(() => replayNow(card, isApplied ? draft : undefined)).value;
  if (!resolution) return null;
  return { resolution, offers: isApplied ? secondChances(resolution) : luckOffers(resolution) };
}
