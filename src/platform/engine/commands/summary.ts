/* A card's `content`, which the chat's export and modules read. Any tab can read it, so it holds only what all players know. */
import { phrase, type Phrase } from "../../core/refusal";
import { withoutEnrichers } from "../../core/text";
import { sayToAll } from "../../foundry/i18n";
import { isVeiled } from "../../secrecy/audience";
import { isPublicLine, storedLine } from "../../secrecy/notices";
import type { CommandDraft, NewCard } from "./command-draft";

function publicPhrases({ lines }: CommandDraft, card: NewCard): Phrase[] {
  const { type, summary, visibility = "public" } = card;
  if (visibility !== "public" || isVeiled(card)) return [];
  const own = summary?.();
  if (own) return [own];
  const shown = type === "notice" ? lines.map(storedLine).filter(isPublicLine) : [];
  return shown.map((line) => line.phrase);
}

/** A few lines of HTML, in the language of the tab that posts the card. */
export function cardSummary(draft: CommandDraft, card: NewCard): string {
  const phrases = publicPhrases(draft, card);
  const lines = phrases.length > 0 ? phrases : [phrase(`TYPES.ChatMessage.${card.type}`)];
  return foundry.utils.escapeHTML(withoutEnrichers(lines.map(sayToAll).join("\n")));
}
