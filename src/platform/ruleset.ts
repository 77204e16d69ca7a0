import type { TokenBars } from "./actors/bars";
import type { Clock } from "./actors/clock";
import type { RulesetCombatantData } from "./combat/models";
import type { CombatRules } from "./combat/rules";
import type { Piece } from "./migrations/piece";
import type { Fields } from "./models/fields";
import type { RulesetModels } from "./models/rulesets";
import type { Check } from "./self-check/check";
import type { CommandsAndControls } from "./ui/controls";
import type { ReadLink } from "./ui/links";
import type { SceneTool } from "./ui/scene-controls";

/** All that a ruleset gives the platform. */
export interface Ruleset extends RulesetModels {
  loadCommands: () => Promise<CommandsAndControls>;
  bars: TokenBars;
  gmTools: readonly SceneTool[];
  combat: CombatRules;
  /** What it stores on each combatant. It declares their types in `RulesetCombatantData`. */
  combatantFields?: Partial<Fields<RulesetCombatantData>>;
  clock: Clock;
  /** How its stored data has changed from one format to the next. */
  migrations: readonly Piece[];
  /** Its part of `game.system.api`. */
  api: object;
  /** Registers its sheets and hooks, during `init`. */
  register: () => void;
  readLink: ReadLink;
  /** Loads what the self-check plays. */
  checks: () => Promise<Check[]>;
}
