import type { CommandDraft } from "../commands/command-draft";
import { defineCardCommand } from "./card-command";
import { CardModel } from "./card-model";

export function makePublic(draft: CommandDraft, card: CardModel): void {
  Object.assign(draft.source(card.parent.uuid), { whisper: [], blind: false });
}

export const reveal = defineCardCommand("reveal", CardModel, {}, (draft, card) => {
  if (card.parent.author !== draft.sender) draft.requireGm();
  makePublic(draft, card);
});
