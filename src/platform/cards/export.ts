import { sayToAll, t } from "../foundry/i18n";
import { isPublicLine } from "../secrecy/notices";
import type { CardModel } from "./card-model";
import { parseLines } from "./lines";

/** What came of a card, as far as every player may know. The chat's export adds it to the card's stored `content`. */
export function outcomeLines(card: CardModel): string[] {
  if (card.cancelled) return [t("BM.Card.cancelled")];
  if (card.isHidden) return [];
  // The content already says who attacks whom.
  const deeds = card.deeds().filter(({ secret, topic }) => !secret && topic !== "clash");
  const lines = card.steps.flatMap((step) => parseLines(step.lines)).filter(isPublicLine);
  return [...deeds, ...lines].map(({ phrase }) => sayToAll(phrase));
}
