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

const diceWatchers = new Set<() => void>();

/** Resolves as `sent` does, or as soon as this tab has posted a provisional card: a roll's window need not stay open. */
export function untilDiceShown(sent: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const watcher = (): void => resolve(true);
    diceWatchers.add(watcher);
    void sent.then(resolve, reject).finally(() => diceWatchers.delete(watcher));
  });
}

export async function postProvisional(draft: CommandDraft, card: NewCard): Promise<void> {
  const message = messageData(draft, card);
  const data = { ...message, _id: draft.id, system: { ...message.system, provisional: true } };
  await unlessInterrupted(() =>
    documentStore.write([{ op: "create", uuid: draft.newCardUuid, data }], { more: false }),
  );
  if (documentStore.read(draft.newCardUuid)) for (const watcher of diceWatchers) watcher();
}

/** Deletes this user's provisional cards whose command went with a page that was closed. */
export async function discardProvisionalCards(stillSent: readonly string[]): Promise<void> {
  const own = game.messages.filter(({ id, isAuthor }) => isAuthor && !stillSent.includes(id));
  for (const { id } of own)
    await unlessInterrupted(() => discardProvisional(documentStore, uuidOf("ChatMessage", id)));
}
