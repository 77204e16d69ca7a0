import { rulesetSetting } from "../foundry/settings";

export interface TokenStatus {
  id: string;
  img: string;
  /** False for one that follows from data, and cannot be toggled. */
  hud?: boolean;
}

/** The documents of a ruleset. */
export interface RulesetModels {
  id: string;
  /** Data models, by the subtype that `system.json` declares. */
  actors: Record<string, object>;
  items: Record<string, object>;
  /** The subtypes of items that still open, but that people are no longer offered. */
  retiredItems?: string[];
  cards: Record<string, object>;
  rolls: (new (formula: string) => Roll)[];
  /** The portrait of a new actor or item, by subtype. */
  defaultImages: Record<string, string>;
  /** Labelled by `BM.Status.<id>`. */
  statuses: TokenStatus[];
}

/** Every ruleset is registered, so that any stored document opens. The first is the default. */
export const rulesets: RulesetModels[] = [];

export function rulesetNamed(id: string): RulesetModels {
  const found = rulesets.find((ruleset) => ruleset.id === id) ?? rulesets[0];
  if (!found) throw new Error("No ruleset is registered.");
  return found;
}

/** The ruleset that people are offered. */
export const worldRuleset = (): RulesetModels => rulesetNamed(rulesetSetting.get());

/** The types of item that people may create in this world. */
export function offeredItemTypes(): string[] {
  const { items, retiredItems = [] } = worldRuleset();
  return Object.keys(items).filter((type) => !retiredItems.includes(type));
}
