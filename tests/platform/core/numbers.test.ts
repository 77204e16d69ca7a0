import { expect, test } from "vitest";
import { parseWhole } from "../../../src/platform/core/numbers";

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
