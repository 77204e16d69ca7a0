import { expect, test } from "vitest";
import { spelledDifficulty } from "../../../src/metal/rules/skills";
import { parseWhole } from "../../../src/platform/core/typed-numbers";

test.each([
  ["(2)", -2],
  [" ( 3 ) ", -3],
  ["(−2)", -2],
  ["(+1)", 1],
  ["(0)", 0],
  ["1", 1],
])("a link's difficulty written %s is %i", (written, dice) => {
  expect(parseWhole("difficulty", spelledDifficulty(written), -12)).toBe(dice);
});
