import fc from "fast-check";
import { expect, test } from "vitest";
import { isChange, parseWhole, quantityAfter } from "../../../src/platform/core/typed-numbers";

test.each([
  ["+2", 2],
  [" 3 ", 3],
  ["−1", -1],
  ["– 4", -4],
  ["\u00a05\u202f", 5],
  ["２", 2],
  ["007", 7],
  ["-0", 0],
  ["3,0", 3],
  ["3.00", 3],
  ["=-3", -3],
])("%j is read as %i", (typed, value) => {
  expect(parseWhole("field", typed, -12, 12)).toBe(value);
});

test.each([
  [" ", "emptyNumber"],
  ["1,5", "notWhole"],
  ["1.5", "notWhole"],
  ["1e1", "notWhole"],
  ["1 2", "notWhole"],
  ["0,005", "notWhole"],
  ["1 00", "notWhole"],
  ["2-3", "notWhole"],
  ["1²", "notWhole"],
  ["13", "tooLarge"],
  ["-13", "tooSmall"],
])("%j is refused as %s", (typed, code) => {
  expect(() => parseWhole("field", typed, -12, 12)).toThrow(expect.objectContaining({ code }));
});

test("a number is read as any country writes it", () =>
  fc.assert(
    fc.property(
      fc.integer({ min: -999_999_999, max: 999_999_999 }),
      fc.constantFrom("fr", "en", "de", "de-CH", "sv"),
      fc.constantFrom(0, 2),
      (value, locale, minimumFractionDigits) => {
        const typed = value.toLocaleString(locale, { minimumFractionDigits });
        expect(parseWhole("field", typed, -Infinity)).toBe(value);
      },
    ),
  ));

const STACK = { field: "field", current: 20, max: 9999 };

test.each([
  ["5", 5, false],
  ["+5", 25, true],
  [" + 5 ", 25, true],
  ["＋５", 25, true],
  ["−5", 15, true],
  ["-20", 0, true],
  ["+1 000", 1020, true],
  ["1 000", 1000, false],
  ["=5", 5, false],
  ["20+5", 25, false],
  ["30 - 5", 25, false],
])("%j over a stack of 20 gives %i", (typed, value, countsFromIt) => {
  expect(quantityAfter(typed, STACK)).toBe(value);
  expect(isChange(typed)).toBe(countsFromIt);
});

test.each([
  ["-21", "changeTooLow"],
  ["+9 980", "changeTooHigh"],
  ["20-21", "tooSmall"],
  ["=-1", "tooSmall"],
  ["+5+5", "notWhole"],
  ["+", "notWhole"],
  ["20+", "notWhole"],
  ["", "emptyNumber"],
])("%j over a stack of 20 is refused as %s", (typed, code) => {
  expect(() => quantityAfter(typed, STACK)).toThrow(expect.objectContaining({ code }));
});
