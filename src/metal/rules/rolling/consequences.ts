/* What a test changes besides its card. Each follows the difference between two results, so corrections carry over. */
import { HOUR } from "../../../platform/time/rules/hours";
import { CRITICAL_EXAL } from "../exal";
import type { State } from "../overrun";
import { resultOf } from "../rolled-test";
import type { TestResult } from "../test";
import { hoursHeld, isMortal, sequelScore, type Wound } from "../wounds";
import type { TestData } from "./exchange";
import { purposeOf } from "./refs";

export type Consequence =
  | { kind: "powers"; bearer: string; powerIds: string[]; active: boolean }
  | { kind: "exal"; dice: number }
  | { kind: "block"; opponent: string; preparationId: string; dice: number }
  | { kind: "stabilisation"; patient: string; woundId: string; hours: number }
  | { kind: "sequel"; patient: string; woundId: string; score: number };

/**
 * What a test changes outside its card. `before` is the result that a correction replaces, or null for a new roll.
 * Each consequence is the difference between the two results: a block that falls from four qualities to two gives two
 * dice back. So a correction needs no undo of what the first roll did.
 */
export function consequencesOf(test: TestData, before: TestResult | null): Consequence[] {
  const after = resultOf(test);
  const purpose = purposeOf(test);
  const switchPowers = (powerIds: string[]): Consequence => ({
    kind: "powers",
    bearer: test.actor,
    powerIds,
    active: after.success,
  });
  switch (purpose.kind) {
    case "plain":
    case "attack":
    case "defence":
      return [];
    case "power": {
      const consequences: Consequence[] = [];
      if (after.success !== (before?.success ?? false))
        consequences.push(switchPowers(purpose.activations));
      if (after.critical !== (before?.critical ?? false)) {
        consequences.push({ kind: "exal", dice: after.critical ? CRITICAL_EXAL : -CRITICAL_EXAL });
      }
      return consequences;
    }
    case "backwash": {
      const wereActive = before?.success ?? true;
      return after.success === wereActive ? [] : [switchPowers(purpose.activations)];
    }
    case "block": {
      const dice = after.qualities - (before?.qualities ?? 0);
      return [{ ...purpose, dice }];
    }
    case "stabilise": {
      const hours = hoursHeld(after) - (before ? hoursHeld(before) : 0);
      if (hours === 0) return [];
      return [{ ...purpose, kind: "stabilisation", hours }];
    }
    case "sequel": {
      const score = sequelScore(after);
      if (before && sequelScore(before) === score) return [];
      return [{ ...purpose, kind: "sequel", score }];
    }
  }
}

/** Adds hours of stabilisation to one of a patient's wounds, or takes them back. Changes both in place. */
export function addStabilisation(
  patient: { state: State; wounds: Wound[] },
  wound: Wound,
  hours: number,
  now: number,
): void {
  const wasMortal = patient.wounds.some(isMortal);
  const heldFrom = Math.max(now, wound.heldUntil ?? now);
  wound.hours = Math.max(0, wound.hours + hours);
  wound.heldUntil = wound.hours > 0 ? heldFrom + hours * HOUR : null;
  const mortal = patient.wounds.some(isMortal);
  if (wasMortal && !mortal && patient.state === "dying") patient.state = "unconscious";
  if (!wasMortal && mortal && patient.state === "unconscious") patient.state = "dying";
}
