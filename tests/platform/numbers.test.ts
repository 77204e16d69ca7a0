import { expect, test } from "vitest";
import { parseWhole } from "../../src/platform/core/numbers";
import { searchKey, stableId } from "../../src/platform/core/text";

test.each([
  ["+2", 2],
  [" 3 ", 3],
  ["−1", -1],
  ["– 4", -4],
  ["\u00a05\u202f", 5],
  ["２", 2],
  ["007", 7],
  ["-0", 0],
])("%j is read as %i", (typed, value) => {
  expect(parseWhole("field", typed, -12, 12)).toBe(value);
});

test.each([
  [" ", "emptyNumber"],
  ["1,5", "notWhole"],
  ["1.5", "notWhole"],
  ["1e1", "notWhole"],
  ["1 2", "notWhole"],
  ["1²", "notWhole"],
  ["13", "tooLarge"],
  ["-13", "tooSmall"],
])("%j is refused as %s", (typed, code) => {
  expect(() => parseWhole("field", typed, -12, 12)).toThrow(expect.objectContaining({ code }));
});

test("case, accents and spaces do not tell names apart", () => {
  expect(["  MÉDECIN ", "me\u0301decin", "Medecin"].map(searchKey)).toEqual([
    "medecin",
    "medecin",
    "medecin",
  ]);
});

test("stable ids are document ids, and differ for different texts", () => {
  const ids = Array.from({ length: 5000 }, (_, at) => stableId(`card/${at}`));
  expect(new Set(ids).size).toBe(5000);
  expect(ids.every((id) => /^[a-z0-9]{16}$/.test(id))).toBe(true);
});
