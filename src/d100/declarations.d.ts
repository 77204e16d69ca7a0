/* What Manœuvres d100 adds to the platform's public hooks. */

export {};

declare module "../platform/engine/commands/hooks" {
  interface TestEvent {
    skill: string;
  }
  interface TestOutcome {
    level?: string;
  }
  interface DamageOutcome {
    location?: string;
  }
}
