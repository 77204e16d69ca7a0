import { defineCardCommand } from "../cards/card-command";
import { CardModel } from "../cards/card-model";
import { refuse } from "../core/refusal";
import type { CommandDraft } from "../engine/commands/command-draft";

export function makePublic(draft: CommandDraft, card: CardModel): void {
  Object.assign(draft.source(card.parent.uuid), { whisper: [], blind: false });
}

export const reveal = defineCardCommand(
  "reveal",
  {
    by: (sender, _input, card) => {
      if (card.parent.author !== sender) refuse("gmOnly");
    },
    on: CardModel,
    input: {},
  },
  (draft, card) => {
    makePublic(draft, card);
  },
);
