/*
 * A provisional card shows its sender's dice one round trip after the click. It changes nothing and offers nothing:
 * the tab that then runs the command writes the real card over it, so nothing that a player put on it is believed.
 */
import { uuidOf } from "../../core/uuid";
import { documentStore } from "../store/document-store";
import { discardProvisional } from "../transactions/new-card";
import { unlessInterrupted } from "../transactions/store";
import type { CommandDraft, NewCard } from "./command-draft";
import { messageData } from "./posting";

export function postProvisional(draft: CommandDraft, card: NewCard): void {
  const message = messageData(draft, card);
  const data = { ...message, _id: draft.id, system: { ...message.system, provisional: true } };
  void unlessInterrupted(() =>
    documentStore.write([{ op: "create", uuid: draft.newCardUuid, data }], { more: false }),
  );
}

/** Deletes this user's provisional cards whose command went with a page that was closed. */
export async function discardProvisionalCards(stillSent: readonly string[]): Promise<void> {
  const own = game.messages.filter(({ id, isAuthor }) => isAuthor && !stillSent.includes(id));
  for (const { id } of own)
    await unlessInterrupted(() => discardProvisional(documentStore, uuidOf("ChatMessage", id)));
}
