import fc from "fast-check";
import { expect, test } from "vitest";
import { nextNames, numberedNames } from "../../../src/platform/actors/rules/namesakes";

const RUNS = { numRuns: 200 };

test("namesakes are numbered, and a lone name is left alone", () => {
  expect(numberedNames(["Brigand", "Chef", "Brigand"])).toEqual(["Brigand 1", "Chef", "Brigand 2"]);
});

test("a newcomer or a pasted token takes the next number, after Foundry's own too", () => {
  expect(numberedNames(["Loup (2)", "Loup 4", "Loup", "Loup 4"])).toEqual([
    "Loup (2)",
    "Loup 4",
    "Loup 5",
    "Loup 6",
  ]);
});

test("numbered names are distinct, and numbering them again changes nothing", () => {
  const names = fc.array(fc.constantFrom("A", "A 1", "A 2", "A (2)", "B", "B 7"));
  fc.assert(
    fc.property(names, (given) => {
      const numbered = numberedNames(given);
      expect(new Set(numbered).size).toBe(given.length);
      expect(numberedNames(numbered)).toEqual(numbered);
    }),
    RUNS,
  );
});

test("copies are numbered on from the highest of their name", () => {
  expect(nextNames("Garde", 2, ["Garde"])).toEqual(["Garde 1", "Garde 2"]);
  const taken = ["Garde 2", "Garde 10", "Garde royal 40", "Gardes 50", "Garde 1e9"];
  expect(nextNames("Garde", 1, taken)).toEqual(["Garde 11"]);
  expect(nextNames("Loup (x+)", 1, ["Loup (x+) 3"])).toEqual(["Loup (x+) 4"]);
});
