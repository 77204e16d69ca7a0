import { defineCardCommand } from "./card-command";
import { CardModel } from "./card-model";

export const reveal = defineCardCommand("reveal", CardModel, {}, (draft, { parent: message }) => {
  if (message.author !== draft.sender) draft.requireGm();
  Object.assign(draft.source(message.uuid), { whisper: [], blind: false });
});
