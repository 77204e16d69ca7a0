import fc from "fast-check";
import { expect, test } from "vitest";
import { exalAfterDays } from "../../../src/metal/rules/exal";
import { metal } from "../../../src/rules";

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
  fc.assert(property);
});

test("only a Renforcement keeps it alive from day to day", () => {
  expect(exalAfterDays({ dice: 5, lasting: ["reinforcement"] }, 2)).toEqual({
    dice: 3,
    lasting: ["reinforcement"],
  });
  expect(exalAfterDays({ dice: 5, lasting: ["blaze"] }, 1)).toEqual({ dice: 0, lasting: [] });
});
