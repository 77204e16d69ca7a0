import * as v from "valibot";
import { refuse } from "../core/refusal";
import { commandOf, type Command, type CommandOptions, type Run } from "../engine/commands/command";
import type { CommandDraft } from "../engine/commands/command-draft";
import { parseInput, type Output } from "../engine/commands/inputs";
import { admitSender } from "../engine/commands/senders";
import { findModel, type Class } from "../models/lookup";
import type { CardModel } from "./card-model";

/** A card that the sender may act on. */
export function openCard<Card extends CardModel>(
  sender: User,
  uuid: string,
  kind: Class<Card>,
): Card {
  const card = findModel(uuid, kind) ?? refuse("cardGone");
  if (!card.isOpenTo(sender)) refuse("cardHidden");
  if (card.provisional) refuse("cardProvisional");
  if (card.cancelled) refuse("cardCancelled");
  return card;
}

const onCard = { card: v.string() };

/** Declares a command that is pressed on a card, and recorded there as a step that can be undone. */
export function defineCardCommand<Card extends CardModel, Entries extends v.ObjectEntries>(
  name: string,
  {
    by,
    on: kind,
    input: entries,
    rolls,
    senderUndoes,
  }: CommandOptions<Entries, [card: Card]> & { on: Class<Card> },
  run: Run<[card: Card, input: Output<Entries>]>,
): Command<Entries & typeof onCard> {
  async function runOnCard(draft: CommandDraft, given: unknown): Promise<void> {
    const [input, card] = admitSender(by, draft.sender, (): [Output<Entries>, Card] => {
      const pressed = openCard(draft.sender, parseInput(onCard, given).card, kind);
      return [parseInput(entries, given), pressed];
    });
    draft.card = card.parent;
    await run(draft, card, input);
  }
  return commandOf(name, { input: { ...entries, ...onCard }, rolls, senderUndoes }, runOnCard);
}
