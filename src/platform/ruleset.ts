import type { Clock } from "./actors/clock";
import type { CombatRules } from "./combat/combat-rules";
import type { RulesetCombatantData } from "./combat/models";
import type { CommandDefinition } from "./commands/command";
import type { Data } from "./core/data";
import { rulesetSetting } from "./foundry/settings";
import type { Fields } from "./models/fields";
import type { Check } from "./self-check/check";
import type { Control } from "./ui/controls";

/** A link such as `@Test[médecin -2]`, once read. */
export interface TestLink {
  label: string;
  /** The control that a click presses, and its input. */
  control: string;
  input: Data;
}

/** All that a ruleset gives the platform. Every ruleset is registered; the world's own is the one on offer. */
export interface Ruleset {
  id: string;
  /** Data models, by the subtype that `system.json` declares. */
  actors: Record<string, object>;
  items: Record<string, object>;
  cards: Record<string, object>;
  rolls: (new (formula: string) => Roll)[];
  /** Token statuses, labelled by `BM.Status.<id>`. Those with `hud: false` follow from data and cannot be toggled. */
  statuses: { id: string; img: string; hud?: boolean }[];
  /** The portrait of a new actor or item, by subtype. */
  defaultImages?: Record<string, string>;
  /** All its commands, and all that `data-do` may press besides them. */
  commands?: readonly CommandDefinition[];
  controls?: readonly Control[];
  clock?: Clock;
  /** What it stores on each combatant. It declares their types in `RulesetCombatantData`. */
  combatantFields?: Partial<Fields<RulesetCombatantData>>;
  combat: CombatRules;
  /** Its part of `game.system.api`. */
  api: object;
  /** Registers its sheets and hooks, during `init`. */
  register(): void;
  /** Reads the text of a `@Test[…]` link, or refuses it. */
  readLink(text: string): TestLink;
  /** What the self-check plays. */
  checks: Check[];
}

export const rulesets: Ruleset[] = [];

export function rulesetNamed(id: string): Ruleset {
  const found = rulesets.find((ruleset) => ruleset.id === id) ?? rulesets[0];
  if (!found) throw new Error("No ruleset is registered.");
  return found;
}

export const worldRuleset = (): Ruleset => rulesetNamed(rulesetSetting.get());
