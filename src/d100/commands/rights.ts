import { refuse } from "../../platform/core/refusal";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { requireModel } from "../../platform/models/lookup";
import { FighterModel } from "../models/fighter";
import type { Restriction } from "../rules/fighter/restrictions";

export function requireOwnFighter(draft: CommandDraft, uuid: string): FighterModel {
  const model = requireModel(uuid, FighterModel);
  draft.requireOwner(model.parent);
  return model;
}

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
