import { expect, test } from "vitest";
import { facilitiesNeeded } from "../../../src/metal/rules/test";
import { metal } from "../../../src/rules";

/** Every way that `count` dice can fall. */
const throwsOf = (count) =>
  count
    ? throwsOf(count - 1).flatMap((faces) => [1, 2, 3, 4, 5, 6].map((face) => [face, ...faces]))
    : [[]];
const mean = (values) => values.reduce((total, value) => total + Number(value), 0) / values.length;

test.each([1, 2, 3, 4, 5])("testOdds equals a full enumeration of %i rolled dice", (rolled) => {
  const throws = throwsOf(rolled);
  for (const threshold of [6, 9, 12, 15]) {
    for (const [risks, blood] of [
      [0, 0],
      [2, 1],
      [1, rolled],
    ]) {
      const results = throws.map((faces) =>
        metal.resolveTest({
          dice: faces.slice(blood),
          bloodDice: faces.slice(0, blood),
          risks,
          threshold,
        }),
      );
      expect(metal.testOdds({ pool: rolled + risks, risks, bloodDice: blood, threshold })).toEqual({
        success: expect.closeTo(mean(results.map(({ success }) => success)), 12),
        critical: expect.closeTo(mean(results.map(({ critical }) => critical)), 12),
        meanQualities: expect.closeTo(mean(results.map(({ qualities }) => qualities)), 12),
        successWithFacilities: expect.closeTo(
          mean(throws.map((faces) => facilitiesNeeded(faces, threshold) !== null)),
          12,
        ),
      });
    }
  }
});

test("200 dice always pass, with half of them even", () => {
  expect(metal.testOdds({ pool: 200, threshold: 15 })).toMatchObject({
    success: expect.closeTo(1, 12),
    critical: 0,
    meanQualities: expect.closeTo(100, 9),
  });
});

test("the chart has one column for each possible number of risks", () => {
  const chart = metal.riskChart({ pool: 4, bloodDice: 2, threshold: 6 });
  expect(chart).toHaveLength(4);
  expect(chart[3]).toEqual(metal.testOdds({ pool: 4, risks: 3, bloodDice: 1, threshold: 6 }));
});
