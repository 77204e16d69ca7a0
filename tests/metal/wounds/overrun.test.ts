import fc from "fast-check";
import { expect, test } from "vitest";
import { metal } from "../../../src/rules";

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
  fc.assert(property);
});
