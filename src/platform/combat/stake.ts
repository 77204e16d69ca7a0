import { phrase } from "../core/refusal";
import type { CommandDraft } from "../engine/commands/command-draft";

/** Tells everyone what a combat will decide, if the GM has named that. */
export function noteStake(draft: CommandDraft, { stake }: { stake: string }): void {
  if (stake) draft.notice(phrase("BM.Notice.stake", { stake }), { for: "everyone" });
}
