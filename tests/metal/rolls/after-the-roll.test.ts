import { describe, expect, test } from "vitest";
import {
  fitDice,
  missingDice,
  reroll,
  resultOf,
  splitPool,
  withAspect,
  withFacilities,
  withoutLostAutomatic,
} from "../../../src/metal/rules/rolled-test";
import { rolled } from "../builders";

test("an automatic success that a correction rules out rolls all that is left of its pool", () => {
  const automatic = rolled([], { base: 6, automatic: true, risks: 1 });
  expect(missingDice(withoutLostAutomatic({ ...automatic, difficulty: -4 }))).toBe(2);
  expect(withoutLostAutomatic({ ...automatic, difficulty: -3 }).automatic).toBe(true);
});

const refusal = (code) => expect.objectContaining({ code });
const aspect = (id, score, use) => ({ id, name: id, score, use, blood: 0, spent: false });
const againstNine = (faces, more = {}) => ({
  ...{
    base: faces.length,
    aspects: [],
    difficulty: 0,
    parts: [],
    risks: 0,
    blood: 0,
    threshold: 9,
    automatic: false,
    facilities: 0,
  },
  dice: faces.map((face) => ({ face, was: 0 })),
  ...more,
});

describe("after the roll", () => {
  test("a reroll takes at most the aspect's score in dice, once", () => {
    const before = againstNine([1, 1, 5], {
      aspects: [aspect("a", 2, "reroll"), aspect("b", 1, "reroll")],
    });
    expect(() => reroll(before, "a", [0, 1, 2], [6, 6, 6])).toThrow(refusal("tooManyRerolls"));
    const after = reroll(before, "a", [1], [4]);
    expect(resultOf(after)).toMatchObject({ total: 10, qualities: 1 });
    expect(() => reroll(after, "a", [0], [6])).toThrow(refusal("noReroll"));
    expect(() => reroll(after, "b", [1], [6])).toThrow(refusal("rerolledOnce"));
  });

  test("rerolls come before facilities", () => {
    const passed = withFacilities(againstNine([2, 2, 2], { aspects: [aspect("a", 1, "reroll")] }));
    expect(passed.facilities).toBe(2);
    expect(() => reroll(passed, "a", [0], [6])).toThrow(refusal("rerollAfterFacilities"));
  });

  test("a fourth aspect is refused, unless it is a flaw that can displace a boost", () => {
    const full = againstNine([1], {
      aspects: [aspect("a", 1, "boost"), aspect("b", 3, "boost"), aspect("c", 2, "reroll")],
    });
    expect(() => withAspect(full, aspect("d", 1, "reroll"))).toThrow(refusal("fourthAspect"));
    const { test: flawed, cost } = withAspect(full, aspect("d", 1, "flaw"));
    expect([flawed.aspects.map(({ id }) => id), cost]).toEqual([["b", "c", "d"], -3]);
  });

  test("a shrinking pool drops its last dice, then its risks, then fails", () => {
    const before = againstNine([6, 5, 4], { base: 5, risks: 2, threshold: 6 });
    const harder = (difficulty) => fitDice({ ...before, difficulty }, []);
    expect(harder(-1).dice.map(({ face }) => face)).toEqual([6, 5]);
    expect(splitPool(harder(-3))).toMatchObject({ rolled: 1, risks: 1 });
    expect(resultOf(harder(-5))).toMatchObject({ success: false, critical: false });
  });

  test("facilities that a correction makes needless are given back", () => {
    const passed = withFacilities(againstNine([2, 2, 3]));
    expect(fitDice({ ...passed, difficulty: 1 }, [3]).facilities).toBe(0);
  });
});
