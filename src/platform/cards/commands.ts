import * as v from "valibot";
import { refuse } from "../core/refusal";
import { documentStore } from "../foundry/document-store";
import { undoLast } from "../transactions/undo";
import { defineCardCommand } from "./card-command";
import { CardModel } from "./card-model";

export const undo = defineCardCommand(
  "undo",
  CardModel,
  { step: v.optional(v.string()) },
  async (draft, card, { step }) => {
    if (step && card.lastStep?.id !== step) refuse("cardMovedOn");
    await undoLast(documentStore, card.stored, draft.sender, draft.id);
  },
);

export const reveal = defineCardCommand("reveal", CardModel, {}, (draft, { parent: message }) => {
  if (message.author !== draft.sender) draft.requireGm();
  Object.assign(draft.source(message.uuid), { whisper: [], blind: false });
});
