/* What Métal adds to the platform's public hooks and to its combatants. */
import type { Condition } from "./rules/conditions";

export interface FluidEvent {
  scene: string;
  /** 0 to 10. */
  effect: number;
}

declare module "../platform/engine/commands/hooks" {
  interface TestEvent {
    skill: string;
  }
  interface TestOutcome {
    qualities?: number;
  }
  interface DamageOutcome {
    overrun?: number;
  }
  interface BeforeHooks {
    preFluidEffect: FluidEvent;
  }
  interface AfterHooks {
    fluidEffect: FluidEvent & { dice: number };
    condition: { actor: string; condition: Condition };
  }
}

declare module "../platform/combat/models" {
  interface RulesetCombatantData {
    /** The skill that the combatant fights with; empty for the default. */
    skill: string;
    /** The combatant's `skill` for the other kind of conflict, should this one turn. */
    otherSkill: string;
    /** The free aspect or the speciality that adds to its initiative; empty for the best. */
    initiativeBonus: string;
    /** How much of the combatant's stored initiative comes from powers. */
    powerInitiative: number;
  }
}
