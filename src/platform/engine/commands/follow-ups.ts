/* What the system does by itself once a command is written. An undo is followed by nothing, or it could never hold. */
import type { CommandDraft } from "./command-draft";

/** A command that has just been written, and the UUID of the card that records it, if it has one. */
export interface WrittenCommand {
  id: string;
  card: string;
}

const followUps: ((written: WrittenCommand) => void)[] = [];

/** `followUp` is called on the tab that wrote the command. A command that it sends waits for its turn in the queue. */
export function afterEachCommand(followUp: (written: WrittenCommand) => void): void {
  followUps.push(followUp);
}

export function followCommand({ id, card, newCardUuid, undoRecording }: CommandDraft): void {
  if (undoRecording) return;
  for (const followUp of followUps) followUp({ id, card: card?.uuid ?? newCardUuid });
}
