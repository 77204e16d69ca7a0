/* The public hooks, each named `bloodlust-metal.<name>`. Fields may be added; none is ever renamed or removed.
 * A ruleset adds its own hooks and fields to these interfaces, by declaration merging. */

export interface TestEvent {
  ruleset: string;
  /** The roller's UUID. */
  actor: string;
}

export interface TestOutcome {
  success: boolean;
}

export interface DamageOutcome {
  damage: number;
}

export interface DamageEvent {
  ruleset: string;
  /** The victim's UUID. */
  actor: string;
  damage: number;
}

/** Called on the tab that runs the command, before anything is written. Returning false cancels. */
export interface BeforeHooks {
  preTest: TestEvent;
  preDamage: DamageEvent;
}

/** Called on every tab, once the command is written. */
export interface AfterHooks {
  test: TestEvent & TestOutcome;
  damage: DamageEvent & DamageOutcome;
}
