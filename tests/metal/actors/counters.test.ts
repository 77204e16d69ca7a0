import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  counterThreshold,
  DEFAULT_LINES,
  payEffort,
  withLastLineCleared,
} from "../../../src/metal/rules/counters";

test("a figurant that gets up clears its last line, if its counter is full", () => {
  expect(withLastLineCleared([5, 5, 5, 5], 20)).toBe(15);
  expect(withLastLineCleared([4, 3, 0, 0], 9)).toBe(4);
  expect(withLastLineCleared([5, 5, 5, 5], 19)).toBe(19);
});

describe("counters and Effort", () => {
  test.each([
    [0, 6],
    [1, 9],
    [11, 9],
    [12, 12],
    [20, 12],
    [21, 15],
    [40, 15],
  ])("%i ticked boxes show threshold %i", (ticked, threshold) => {
    expect(counterThreshold(DEFAULT_LINES, ticked)).toBe(threshold);
  });

  test("as few Fatigue boxes as needed are ticked, and no Effort is lost", () => {
    const property = fc.property(fc.nat(30), fc.nat(60), (effort, cost) => {
      const paid = payEffort(effort, cost);
      expect(paid.effort).toBe(effort + 6 * paid.boxes - cost);
      expect(paid.effort >= 0 && (paid.boxes === 0 || paid.effort < 6)).toBe(true);
    });
    fc.assert(property);
  });
});
