import { defineCardCommand } from "../cards/card-command";
import { CardModel } from "../cards/card-model";
import type { CommandDraft } from "../engine/commands/command-draft";

export function makePublic(draft: CommandDraft, card: CardModel): void {
  Object.assign(draft.source(card.parent.uuid), { whisper: [], blind: false });
}

export const reveal = defineCardCommand("reveal", CardModel, {}, (draft, card) => {
  if (card.parent.author !== draft.sender) draft.requireGm();
  makePublic(draft, card);
});
