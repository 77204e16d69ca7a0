import { describe, expect, test } from "vitest";
import { isPastCare } from "../../../src/metal/rules/rolling/exchange";
import {
  grantReprieve,
  hoursHeld,
  sequelScore,
  stabilisationModifier,
} from "../../../src/metal/rules/wounds";
import { HOUR } from "../../../src/platform/time/rules/hours";
import { rolled, wound } from "../builders";

describe("care", () => {
  test("closes an hour after it is rolled, or with no such time when the sequel sets in", () => {
    const care = (rolledAt) => rolled([2], { purpose: "sequel", rolledAt });
    expect(isPastCare(care(HOUR), wound(3), 2 * HOUR - 1)).toBe(false);
    expect(isPastCare(care(HOUR), wound(3), 2 * HOUR)).toBe(true);
    expect(isPastCare(care(null), wound(3), 12 * HOUR)).toBe(false);
    expect(isPastCare(care(null), wound(3), 60 * HOUR)).toBe(true);
    expect(isPastCare(rolled([2], { rolledAt: 0 }), undefined, 60 * HOUR)).toBe(false);
  });

  test("a reprieve holds a mortal wound for an hour, and shortens no hold", () => {
    const wounds = [wound(5), wound(5, { heldUntil: 9 * HOUR }), wound(4)];
    for (const each of wounds) grantReprieve(each, HOUR);
    expect(wounds.map(({ heldUntil }) => heldUntil)).toEqual([2 * HOUR, 9 * HOUR, null]);
  });
});

test("care: one die harder per point above 4, an hour per quality, and a flaw of 5 less the qualities", () => {
  expect([3, 4, 7].map(stabilisationModifier)).toEqual([0, 0, -3]);
  const outcomes = [
    { success: false, qualities: 0 },
    { success: true, qualities: 2 },
    { success: true, qualities: 6 },
  ];
  expect(outcomes.map(hoursHeld)).toEqual([0, 3, 7]);
  expect(outcomes.map(sequelScore)).toEqual([5, 3, 0]);
});
