import type { CardDigest, Owed } from "../../platform/cards/card-model";
import { orProblem, say, t } from "../../platform/foundry/i18n";
import { luckOffers } from "../rules/actions/luck";
import type { ActionData } from "./action-data";
import { luckOn, mayApplyAction, replayCard } from "./action-replay";
import { flurryOffers, type OfferView } from "./condition-views";
import { gistOf } from "./gist";
import { logViews, type LogEntryView } from "./log-views";
import { luckViews, type LuckView } from "./luck-views";
import { owedApplying, owedFor } from "./owed";
import {
  adjustmentsView,
  pendingView,
  type AdjustmentsView,
  type PendingView,
} from "./pending-views";

export interface ActionCardView {
  title: string;
  subtitle: string;
  /** Why the action can no longer be replayed. */
  problem?: string | undefined;
  entries?: LogEntryView[];
  pending?: PendingView;
  adjustments?: AdjustmentsView;
  apply?: { allowed: boolean };
  applied?: boolean;
  offers?: OfferView[];
  luck?: LuckView[];
}

const titleOf = (card: ActionData): string => {
  const { actors, targets } = card.cast();
  return [...actors, ...targets].map(say).join(" → ");
};

export function applyControlOf(card: ActionData): string | null {
  const resolution = orProblem(() => replayCard(card)).value;
  if (!resolution || resolution.pending) return null;
  return mayApplyAction(game.user, card, resolution) ? "d100.apply" : null;
}

export function actionOwed(card: ActionData): Owed[] {
  const resolution = orProblem(() => replayCard(card)).value;
  if (!resolution) return [];
  return resolution.pending ? owedFor(resolution.pending) : owedApplying(card, resolution);
}

export function actionDigest(card: ActionData): CardDigest {
  const title = titleOf(card);
  if (!card.isApplied) return { stage: "waiting", title };
  if (card.grantsFlurry && flurryOffers(card.actor).length > 0) return { stage: "waiting", title };
  // A card that someone applied folds at once, as they have read its preview. One that applied itself stays open to be
  // read.
  const stage = card.lastStep?.command === "d100.apply" ? "settled" : "lingering";
  return { stage, title, ...gistOf(card, card.appliedLog) };
}

export function actionView(card: ActionData): ActionCardView {
  const heading = { title: titleOf(card), subtitle: t(`BM.D100.Action.${card.action}`) };
  if (card.isApplied) {
    const entries = logViews(card.appliedLog);
    if (card.cancelled) return { ...heading, entries };
    const offers = card.grantsFlurry ? flurryOffers(card.actor) : [];
    const lastChance = luckOn(card);
    const luck = lastChance ? luckViews(lastChance.resolution, lastChance.offers) : [];
    return { ...heading, entries, offers, luck, applied: card.action !== "test" };
  }
  const { value: resolution, problem } = orProblem(() => replayCard(card));
  if (!resolution) return { ...heading, problem };
  const view: ActionCardView = { ...heading, entries: logViews(resolution.entries) };
  if (card.cancelled) return view;
  view.luck = luckViews(resolution, luckOffers(resolution));
  view.adjustments = adjustmentsView(resolution);
  if (resolution.pending) view.pending = pendingView(resolution, resolution.pending);
  else view.apply = { allowed: mayApplyAction(game.user, card, resolution) };
  return view;
}
