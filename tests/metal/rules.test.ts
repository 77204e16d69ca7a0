import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { counterThreshold, DEFAULT_LINES, payEffort } from "../../src/metal/rules/counters";
import { shareQualities } from "../../src/metal/rules/damage";
import { exalAfterDays } from "../../src/metal/rules/exal";
import { FLUID_RULES, isStruck } from "../../src/metal/rules/fluid";
import { metresPerUnit } from "../../src/metal/rules/units";
import {
  splitPool,
  fitDice,
  reroll,
  resultOf,
  withAspect,
  withFacilities,
} from "../../src/metal/rules/rolled-test";
import { hoursHeld, sequelScore, stabilisationModifier } from "../../src/metal/rules/wounds";
import { metal } from "../../src/rules";

const seeded = { seed: 20 };
const refusal = (code) => expect.objectContaining({ code });
const aspect = (id, score, use) => ({ id, name: id, score, use, blood: 0, spent: false });
const rolled = (faces, more = {}) => ({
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
    fc.assert(property, seeded);
  });
});

describe("after the roll", () => {
  test("a reroll takes at most the aspect's score in dice, once", () => {
    const before = rolled([1, 1, 5], {
      aspects: [aspect("a", 2, "reroll"), aspect("b", 1, "reroll")],
    });
    expect(() => reroll(before, "a", [0, 1, 2], [6, 6, 6])).toThrow(refusal("tooManyRerolls"));
    const after = reroll(before, "a", [1], [4]);
    expect(resultOf(after)).toMatchObject({ total: 10, qualities: 1 });
    expect(() => reroll(after, "a", [0], [6])).toThrow(refusal("noReroll"));
    expect(() => reroll(after, "b", [1], [6])).toThrow(refusal("rerolledOnce"));
  });

  test("rerolls come before facilities", () => {
    const passed = withFacilities(rolled([2, 2, 2], { aspects: [aspect("a", 1, "reroll")] }));
    expect(passed.facilities).toBe(2);
    expect(() => reroll(passed, "a", [0], [6])).toThrow(refusal("rerollAfterFacilities"));
  });

  test("a fourth aspect is refused, unless it is a flaw that can displace a boost", () => {
    const full = rolled([1], {
      aspects: [aspect("a", 1, "boost"), aspect("b", 3, "boost"), aspect("c", 2, "reroll")],
    });
    expect(() => withAspect(full, aspect("d", 1, "reroll"))).toThrow(refusal("fourthAspect"));
    const { test: flawed, cost } = withAspect(full, aspect("d", 1, "flaw"));
    expect([flawed.aspects.map(({ id }) => id), cost]).toEqual([["b", "c", "d"], -3]);
  });

  test("a shrinking pool drops its last dice, then its risks, then fails", () => {
    const before = rolled([6, 5, 4], { base: 5, risks: 2, threshold: 6 });
    const harder = (difficulty) => fitDice({ ...before, difficulty }, []);
    expect(harder(-1).dice.map(({ face }) => face)).toEqual([6, 5]);
    expect(splitPool(harder(-3))).toMatchObject({ rolled: 1, risks: 1 });
    expect(resultOf(harder(-5))).toMatchObject({ success: false, critical: false });
  });

  test("facilities that a correction makes needless are given back", () => {
    const passed = withFacilities(rolled([2, 2, 3]));
    expect(fitDice({ ...passed, difficulty: 1 }, [3]).facilities).toBe(0);
  });
});

describe("conflict", () => {
  test("shared qualities add up to the attack's, whenever a target takes the rest", () => {
    const property = fc.property(
      fc.nat(30),
      fc.array(fc.option(fc.nat(12)), { maxLength: 5 }),
      (qualities, asked) => {
        const shares = shareQualities(qualities, [...asked, null]);
        expect(shares.reduce((a, b) => a + b)).toBe(qualities);
        expect(Math.min(...shares)).toBeGreaterThanOrEqual(0);
      },
    );
    fc.assert(property, seeded);
    expect(shareQualities(5, [null, null, null])).toEqual([2, 2, 1]);
  });

  test.each([
    [1, 1, 0, false, "standing"],
    [2, 2, 1, false, "standing"],
    [3, 5, 6, true, "standing"],
    [4, 10, 24, true, "unconscious"],
    [5, 10, 48, true, "dying"],
    [7, 10, 48, true, "dying"],
    [8, 0, 0, false, "dead"],
  ])(
    "an overrun of %i notes %i and needs %i hours",
    (overrun, notedLoss, stabilisationHours, sequel, state) => {
      const hit = metal.hitCharacter({ effort: 20, fatigue: 0, rupture: 3, damage: 3 + overrun });
      expect(hit).toMatchObject({
        overrun,
        fatigue: overrun,
        notedLoss,
        stabilisationHours,
        sequel,
        state,
      });
    },
  );

  test("a social overrun of 4 or more defeats, with nothing to stabilise", () => {
    const hit = metal.hitCharacter({
      effort: 20,
      fatigue: 0,
      rupture: 3,
      damage: 12,
      bloodless: true,
    });
    expect(hit).toMatchObject({
      state: "defeated",
      notedLoss: 10,
      sequel: true,
      stabilisationHours: 0,
    });
  });

  test("an overrun leaves a figurant at the end of a line", () => {
    const property = fc.property(fc.nat(19), fc.integer({ min: 1, max: 9 }), (ticked, overrun) => {
      const hit = metal.hitFigurant({
        lines: [5, 5, 5, 5],
        ticked,
        rupture: 3,
        damage: 3 + overrun,
      });
      expect([hit.ticked % 5, hit.ticked > ticked, hit.down]).toEqual([0, true, hit.ticked === 20]);
    });
    fc.assert(property, seeded);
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
});

describe("exal", () => {
  test("it stays within 0 and 200 dice, and nothing lasts once it is empty", () => {
    const faces = fc.array(fc.integer({ min: 1, max: 6 }), {
      minLength: 5,
      maxLength: 200,
      size: "max",
    });
    const property = fc.property(
      faces,
      fc.subarray(["vortex", "stagnation", "blaze"]),
      fc.boolean(),
      (dice, lasting, pole) => {
        const after = metal.exalTest({ faces: dice, lasting, pole, vortexRepeats: true });
        expect(after.dice >= 0 && after.dice <= (pole ? 0 : 200)).toBe(true);
        expect(after.lasting).toEqual(after.dice ? expect.arrayContaining(lasting) : []);
      },
    );
    fc.assert(property, seeded);
  });

  test("only a Renforcement keeps it alive from day to day", () => {
    expect(exalAfterDays({ dice: 5, lasting: ["reinforcement"] }, 2)).toEqual({
      dice: 3,
      lasting: ["reinforcement"],
    });
    expect(exalAfterDays({ dice: 5, lasting: ["blaze"] }, 1)).toEqual({ dice: 0, lasting: [] });
  });

  test("a radius includes its edge, and spares those who cannot be measured", () => {
    expect(
      [15, 15.1, null].map((distance) => isStruck(FLUID_RULES.lightning.harm, true, distance)),
    ).toEqual([true, false, false]);
    expect([true, false].map((bearer) => isStruck(FLUID_RULES.flashes.harm, bearer, null))).toEqual(
      [false, true],
    );
  });

  test("a scene's units are read as people write them", () => {
    expect(["m", "Mètres", " ft.", "km", "cases", ""].map(metresPerUnit)).toEqual([
      1,
      1,
      0.3048,
      1000,
      null,
      null,
    ]);
  });
});
