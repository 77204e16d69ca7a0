import type { CombatRules } from "./combat/combat-rules";
import type { Data } from "./rules/changes";
import type { Check } from "./self-check/check";
import { rulesetSetting } from "./settings";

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
