import { refuse } from "../../platform/core/refusal";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import type { Restriction } from "../rules/fighter/restrictions";

/** Refuses what the rules forbid, unless the GM overrules them. */
export function enforceRestriction(
  draft: CommandDraft,
  restriction: Restriction | undefined,
  { overrule }: { overrule: boolean },
): void {
  if (!restriction) return;
  if (!draft.sender.isGM) refuse(`d100.${restriction}`);
  if (!overrule) refuse("d100.overrulable", { reason: { key: `BM.Error.d100.${restriction}` } });
}
