import { expect, test } from "vitest";
import { attackOdds } from "../../../src/metal/rules/attack-odds";
import { metal } from "../../../src/rules";

/** Every way that `count` dice can fall. */
const throwsOf = (count) =>
  count
    ? throwsOf(count - 1).flatMap((faces) => [1, 2, 3, 4, 5, 6].map((face) => [face, ...faces]))
    : [[]];
const mean = (values) => values.reduce((total, value) => total + Number(value), 0) / values.length;

test("an attack's odds equal a full enumeration of both pools", () => {
  const effect = (damage) =>
    metal.hitFigurant({ lines: [4, 4, 4, 4], ticked: 6, rupture: 2, damage });
  const damages = throwsOf(5).map((faces) => {
    const attack = metal.resolveTest({ dice: faces.slice(0, 3), risks: 1, threshold: 9 });
    return metal.conflictDamage({
      attack,
      menace: 1,
      defence: metal.resolveTest({ dice: faces.slice(3), threshold: 6 }),
      cover: 1,
    });
  });
  expect(
    attackOdds({
      attack: { pool: 4, risks: 1, threshold: 9 },
      defence: { pool: 2, threshold: 6 },
      menace: 1,
      cover: 1,
      effect,
    }),
  ).toEqual({
    damage: expect.closeTo(mean(damages.map(Boolean)), 12),
    overrun: expect.closeTo(mean(damages.map((damage) => effect(damage).overrun > 0)), 12),
    felled: expect.closeTo(mean(damages.map((damage) => effect(damage).down)), 12),
  });
});
