import type { EveningClosing } from "./chronicle/closing";
import type { RulesetCombatantData } from "./combat/models";
import type { CombatRules } from "./combat/ruleset";
import type { EncounterRules } from "./encounters/ruleset";
import type { Feature } from "./feature";
import type { MigrationStep } from "./migrations/step";
import type { Fields } from "./models/fields";
import type { RulesetModels } from "./models/rulesets";
import type { Check } from "./self-check/check";
import type { Clock } from "./time/clock";
import type { SceneTool } from "./ui/scene-controls";
import type { DemoSteps } from "./welcome/steps";

/** All that a ruleset gives the platform. */
export interface Ruleset extends RulesetModels, Omit<Feature, keyof RulesetModels> {
  gmTools: readonly SceneTool[];
  combat: CombatRules;
  encounters: EncounterRules;
  /** What it stores on each combatant. It declares their types in `RulesetCombatantData`. */
  combatantFields?: Partial<Fields<RulesetCombatantData>>;
  clock: Clock;
  closing: EveningClosing;
  demoSteps: DemoSteps;
  /** How its stored data has changed from one format to the next. */
  migrations: readonly MigrationStep[];
  /** The ruleset's part of `game.system.api`. */
  api: object;
  /** Loads what the self-check plays. */
  checks: () => Promise<Check[]>;
}
