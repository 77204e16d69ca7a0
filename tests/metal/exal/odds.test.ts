import { expect, test } from "vitest";
import { metal } from "../../../src/rules";

/** Every way that `count` dice can fall. */
const throwsOf = (count) =>
  count
    ? throwsOf(count - 1).flatMap((faces) => [1, 2, 3, 4, 5, 6].map((face) => [face, ...faces]))
    : [[]];
const mean = (values) => values.reduce((total, value) => total + Number(value), 0) / values.length;

test("the exal's odds equal a full enumeration, after its decay", () => {
  const effects = throwsOf(5).map((faces) => metal.exalTest({ faces, lasting: [] }).effect);
  const expected = Array.from({ length: 11 }, (_, wanted) =>
    expect.closeTo(mean(effects.map((effect) => effect === wanted)), 12),
  );
  expect(metal.exalOdds({ dice: 6, lasting: [], powerActive: false })).toEqual(expected);
  expect(metal.exalOdds({ dice: 5, lasting: [], powerActive: false })).toEqual(
    new Array(11).fill(0),
  );
});
