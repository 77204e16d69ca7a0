import type { CommandDraft } from "../../platform/engine/commands/command-draft";

/** A notice about these actors is the first one's, and is kept from the table unless one of them has a player. */
export function signNotice(draft: CommandDraft, actors: Actor[]): void {
  draft.noticeSpeaker = draft.sender.isGM ? null : (actors[0] ?? null);
  if (!actors.some(({ hasPlayerOwner }) => hasPlayerOwner)) draft.noticeVisibility = "gm";
}
