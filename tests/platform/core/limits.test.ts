import { describe, expect, test } from "vitest";
import { checkImport, checkLimits, LIMITS } from "../../../src/platform/core/limits";

describe("limits", () => {
  const text = (length: number) => "x".repeat(length);
  const list = (length: number) => Array.from({ length }, () => "x");

  test.each([
    ["name", text, LIMITS.name, "textTooLong"],
    ["notes", text, LIMITS.richText, "textTooLong"],
    ["description", text, LIMITS.text, "textTooLong"],
    ["targets", list, LIMITS.targets, "tooManyEntries"],
    ["powers", list, LIMITS.list, "tooManyEntries"],
  ])("%s may reach its limit, and pass it only if it is stored so", (field, make, max, code) => {
    const data = (length: number) => ({ rows: [{ [field]: make(length) }] });
    expect(() => checkLimits("input", data(max))).not.toThrow();
    expect(() => checkLimits("input", data(max + 1))).toThrow(code);
    expect(() => checkLimits("input", data(max + 1), data(max + 1))).not.toThrow();
  });

  test("an import has a size and a number of entries", () => {
    expect(() => checkImport({ bytes: 1024 * 1024, entries: 1000 })).not.toThrow();
    expect(() => checkImport({ bytes: 1024 * 1024 + 1 })).toThrow("importTooLarge");
    expect(() => checkImport({ entries: 1001 })).toThrow("importTooLong");
  });
});
