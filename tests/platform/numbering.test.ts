import { expect, test } from "vitest";
import { nextNames } from "../../src/platform/actors/rules/namesakes";

test("copies are numbered on from the highest of their name", () => {
  expect(nextNames("Garde", 2, ["Garde"])).toEqual(["Garde 1", "Garde 2"]);
  const taken = ["Garde 2", "Garde 10", "Garde royal 40", "Gardes 50", "Garde 1e9"];
  expect(nextNames("Garde", 1, taken)).toEqual(["Garde 11"]);
  expect(nextNames("Loup (x+)", 1, ["Loup (x+) 3"])).toEqual(["Loup (x+) 4"]);
});
