import type { Data } from "../core/data";
import type { CommandDraft } from "../engine/commands/command-draft";
import type { PromptField } from "../ui/prompt";

/** A part of the window that ends an evening, under the chronicle. */
export interface ClosingSection {
  heading: string;
  fields: PromptField[];
  /** What the GM should know first, shown once one of its boxes is ticked. */
  notes: string[];
}

/** What a ruleset does at the end of an evening, besides the chronicle: experience, the night. */
export interface EveningClosing {
  sections(): ClosingSection[];
  /** `typed` holds the fields of the sections, by name. It is empty when a macro ends the evening. */
  play(draft: CommandDraft, typed: Data): void;
}

let worldClosing: EveningClosing | undefined;

export function registerClosing(closing: EveningClosing): void {
  worldClosing = closing;
}

export function eveningClosing(): EveningClosing {
  if (!worldClosing) throw new Error("No ruleset is registered.");
  return worldClosing;
}
