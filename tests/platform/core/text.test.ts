import { expect, test } from "vitest";
import { searchKey, stableId } from "../../../src/platform/core/text";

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
