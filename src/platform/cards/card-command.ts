import * as v from "valibot";
import { register, type Command, type Run } from "../commands/command";
import type { CommandDraft } from "../commands/command-draft";
import { parseInput, type Output } from "../commands/inputs";
import { refuse } from "../core/refusal";
import { findModel, type Class } from "../models/lookup";
import { CardModel } from "./card-model";
import { resume } from "./history";

/** Checks that the sender may act on a card, and finishes what it has pending. */
async function openCard<Card extends CardModel>(
  draft: CommandDraft,
  uuid: string,
  kind: Class<Card>,
): Promise<Card> {
  const find = (): Card => findModel(uuid, kind) ?? refuse("cardGone");
  if (!find().isOpenTo(draft.sender)) refuse("cardHidden");
  await resume(find());
  // An update may have replaced the model.
  return find().cancelled ? refuse("cardCancelled") : find();
}

const onCard = { card: v.string() };

/** Declares a command that is pressed on a card, and recorded there as a step that can be undone. */
export function defineCardCommand<Card extends CardModel, Entries extends v.ObjectEntries>(
  name: string,
  kind: Class<Card>,
  entries: Entries,
  run: Run<[card: Card, input: Output<Entries>]>,
): Command<Entries & typeof onCard> {
  const runOnCard = async (draft: CommandDraft, input: unknown): Promise<void> => {
    const card = await openCard(draft, parseInput(onCard, input).card, kind);
    draft.card = card.parent;
    await run(draft, card, parseInput(entries, input));
  };
  return register(name, { ...entries, ...onCard }, { run: runOnCard, anchor: "card" });
}

export const undo = defineCardCommand(
  "undo",
  CardModel,
  { step: v.optional(v.string()) },
  (draft, card, { step }) => {
    if (step && card.lastStep?.id !== step) refuse("cardMovedOn");
    draft.undoing = true;
  },
);

defineCardCommand("reveal", CardModel, {}, (draft, { parent }) => {
  if (parent.author !== draft.sender) draft.requireGm();
  Object.assign(draft.source(parent.uuid), { whisper: [], blind: false });
});
