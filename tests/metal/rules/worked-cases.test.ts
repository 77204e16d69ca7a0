import { expect, test } from "vitest";
import { metal } from "../../../src/rules";
import cases from "./cases.json";

const within = (expected) =>
  typeof expected === "number"
    ? expect.closeTo(expected, 9)
    : Object.fromEntries(
        Object.entries(expected).map(([key, value]) => [
          key,
          typeof value === "number" ? within(value) : value,
        ]),
      );

test.each(cases.filter(({ throws }) => !throws))(
  "$fn gives the right result for $input",
  ({ fn, input, expect: expected }) => {
    const given = structuredClone(input);
    expect({ result: metal[fn](given) }).toMatchObject({ result: within(expected) });
    expect(given).toEqual(input);
  },
);

test.each(cases.filter(({ throws }) => throws))("$fn refuses $input", ({ fn, input }) => {
  expect(() => metal[fn](input)).toThrow(expect.objectContaining({ code: expect.any(String) }));
});

test.each([
  ["buildPool", { skill: NaN }, "notWhole"],
  ["buildPool", { skill: 2.5 }, "notWhole"],
  ["buildPool", { skill: -1 }, "tooSmall"],
  ["buildPool", { skill: 3, bonus: 198 }, "tooManyDice"],
  ["buildPool", { skill: 3, aspects: [{ score: 6, use: "boost" }] }, "tooLarge"],
  ["buildPool", { skill: 3, aspects: [{ score: 1, use: "luck" }] }, "unknownChoice"],
  ["resolveTest", { dice: [], threshold: 6 }, "emptyPool"],
  ["resolveTest", { dice: "12", threshold: 6 }, "notList"],
  ["resolveTest", { dice: [1, 2], facilities: 2, threshold: 6 }, "tooFewEvenDice"],
  ["testOdds", { pool: 3, risks: 3, threshold: 6 }, "tooManyRisks"],
  ["testOdds", { pool: 201, threshold: 6 }, "tooManyDice"],
  ["cooperationBonus", { skill: 1, helperPools: [-1] }, "tooSmall"],
  ["conflictDamage", { attack: null, menace: 1, defence: null, cover: 0 }, "unknownChoice"],
  ["hitFigurant", { lines: [], ticked: 0, rupture: 1, damage: 1 }, "noBoxes"],
  ["exalDecay", { dice: 3, lasting: ["vortex", "vortex"], powerActive: true }, "repeatedEffect"],
  ["exalTest", { faces: [6, 6, 6, 6], lasting: [] }, "exalTooSmall"],
])("%s refuses %j with the code %s", (fn, input, code) => {
  expect(() => metal[fn](input)).toThrow(expect.objectContaining({ code }));
});
