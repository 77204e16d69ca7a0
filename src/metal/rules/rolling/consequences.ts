/* What a test changes besides its card. Each follows the difference between two results, so corrections carry over. */
import { HOUR } from "../../../platform/time/rules/hours";
import { CRITICAL_EXAL } from "../exal";
import type { State } from "../overrun";
import { resultOf } from "../rolled-test";
import type { TestResult } from "../test";
import { hoursHeld, isMortal, sequelScore, type Wound } from "../wounds";
import type { TestData } from "./exchange";

export type Consequence =
  | { kind: "powers"; bearer: string; powerIds: string[]; active: boolean }
  | { kind: "exal"; dice: number }
  | { kind: "block"; opponent: string; preparationId: string; dice: number }
  | { kind: "stabilisation"; patient: string; woundId: string; hours: number }
  | { kind: "sequel"; patient: string; woundId: string; score: number };

/** `before` is the result that a correction replaces, or null when the test has just been rolled. */
export function consequencesOf(test: TestData, before: TestResult | null): Consequence[] {
  const after = resultOf(test);
  const { actor, target, refs } = test;
  const powers: Consequence = {
    kind: "powers",
    bearer: actor,
    powerIds: refs,
    active: after.success,
  };

  switch (test.purpose) {
    case "plain":
    case "attack":
    case "defence":
      return [];
    case "power": {
      const consequences: Consequence[] = [];
      if (after.success !== (before?.success ?? false)) consequences.push(powers);
      if (after.critical !== (before?.critical ?? false)) {
        consequences.push({ kind: "exal", dice: after.critical ? CRITICAL_EXAL : -CRITICAL_EXAL });
      }
      return consequences;
    }
    case "backwash": {
      const wereActive = before?.success ?? true;
      return after.success === wereActive ? [] : [powers];
    }
    case "block": {
      const dice = after.qualities - (before?.qualities ?? 0);
      return refs.map((preparationId) => ({
        kind: "block",
        opponent: target,
        preparationId,
        dice,
      }));
    }
    case "stabilise": {
      const hours = hoursHeld(after) - (before ? hoursHeld(before) : 0);
      if (hours === 0) return [];
      return refs.map((woundId) => ({ kind: "stabilisation", patient: target, woundId, hours }));
    }
    case "sequel": {
      const score = sequelScore(after);
      if (before && sequelScore(before) === score) return [];
      return refs.map((woundId) => ({ kind: "sequel", patient: target, woundId, score }));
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
