/* A card's `content`, which the chat's export and modules read. Any tab can read it, so it holds no name and no result. */
import { phrase, type Phrase } from "../../core/refusal";
import { say } from "../../foundry/i18n";
import { storedLine, type NoticeLine } from "../../secrecy/notices";
import type { CommandDraft, NewCard } from "./command-draft";

const namesNobody = ({ phrase: { data = {} }, about }: NoticeLine): boolean =>
  !about && Object.values(data).every((value) => typeof value === "number");

function summaryOf({ lines }: CommandDraft, { type, summary }: NewCard): Phrase {
  if (summary) return summary;
  const line = type === "notice" ? lines.map(storedLine).find(namesNobody) : undefined;
  return line?.phrase ?? phrase(`TYPES.ChatMessage.${type}`);
}

/** One line of HTML, in the language of the tab that posts the card. */
export const cardSummary = (draft: CommandDraft, card: NewCard): string =>
  foundry.utils.escapeHTML(say(summaryOf(draft, card)));
