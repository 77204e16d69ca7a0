/* The public hooks, each named `bloodlust-metal.<name>`. Fields may be added; none is ever renamed or removed. */

export interface TestEvent {
  ruleset: string;
  /** The roller's UUID. */
  actor: string;
  skill: string;
}

export interface DamageEvent {
  ruleset: string;
  /** The victim's UUID. */
  actor: string;
  damage: number;
}

export interface FluidEvent {
  scene: string;
  /** 0 to 10. */
  effect: number;
}

/** Called on the tab that runs the command, before anything is written. Returning false cancels. */
export interface BeforeHooks {
  preTest: TestEvent;
  preDamage: DamageEvent;
  preFluidEffect: FluidEvent;
}

/** Called on every tab, once the command is written. */
export interface AfterHooks {
  /** `qualities` is Métal's, `level` is d100's. */
  test: TestEvent & { success: boolean; qualities?: number; level?: string };
  /** `overrun` is Métal's, `location` is d100's. */
  damage: DamageEvent & { overrun?: number; location?: string };
  fluidEffect: FluidEvent & { dice: number };
}
