import type { Data } from "../core/data";
import type { CommandDraft } from "../engine/commands/command-draft";
import { worldRuleset } from "../models/rulesets";

/** What a ruleset adds to encounters. */
export interface EncounterRules {
  /** The players' actors who are at the table. */
  party(): Actor[];
  /** For a ruleset that stores surprise on the actor, and not on its row. */
  surprise?: {
    holdsFor(actor: Actor): boolean;
    /** The fields of its `system` data that make the actor surprised. */
    fieldsFor(actor: Actor): Data;
  };
  /** For a ruleset whose places have aspects. Each is a text, such as `Pénombre +2`. */
  aspects?: {
    of(scene: string): string[];
    check(text: string): void;
    add(draft: CommandDraft, scene: string, text: string): void;
  };
  /** The kind of combat that a debate is. */
  debateMode?: string;
  /** The name of the control that gauges an encounter, given its `text` and its `name`. */
  gauge?: string;
}

const rulesByRuleset = new Map<string, EncounterRules>();

export function registerEncounterRules(ruleset: string, rules: EncounterRules): void {
  rulesByRuleset.set(ruleset, rules);
}

export function encounterRules(): EncounterRules {
  const { id } = worldRuleset();
  const rules = rulesByRuleset.get(id);
  if (!rules) throw new Error(`${id} has no encounter rules.`);
  return rules;
}
