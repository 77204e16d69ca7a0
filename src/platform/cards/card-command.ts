import * as v from "valibot";
import { refuse } from "../core/refusal";
import { commandOf, type Command, type Run } from "../engine/commands/command";
import type { CommandDraft } from "../engine/commands/command-draft";
import { parseInput, type Output } from "../engine/commands/inputs";
import { findModel, type Class } from "../models/lookup";
import type { CardModel } from "./card-model";

/** A card that the sender may act on. */
export function openCard<Card extends CardModel>(
  draft: CommandDraft,
  uuid: string,
  kind: Class<Card>,
): Card {
  const card = findModel(uuid, kind) ?? refuse("cardGone");
  if (!card.isOpenTo(draft.sender)) refuse("cardHidden");
  if (card.cancelled) refuse("cardCancelled");
  return card;
}

const onCard = { card: v.string() };

/** Declares a command that is pressed on a card, and recorded there as a step that can be undone. */
export function defineCardCommand<Card extends CardModel, Entries extends v.ObjectEntries>(
  name: string,
  kind: Class<Card>,
  entries: Entries,
  run: Run<[card: Card, input: Output<Entries>]>,
): Command<Entries & typeof onCard> {
  async function runOnCard(draft: CommandDraft, input: unknown): Promise<void> {
    const card = openCard(draft, parseInput(onCard, input).card, kind);
    draft.card = card.parent;
    await run(draft, card, parseInput(entries, input));
  }
  return commandOf(name, { ...entries, ...onCard }, runOnCard);
}
