import fc from "fast-check";
import { expect, test } from "vitest";
import { shareQualities } from "../../../src/metal/rules/damage";

test("shared qualities add up to the attack's, whenever a target takes the rest", () => {
  const property = fc.property(
    fc.nat(30),
    fc.array(fc.option(fc.nat(12)), { maxLength: 5 }),
    (qualities, asked) => {
      const shares = shareQualities(qualities, [...asked, null]);
      expect(shares.reduce((a, b) => a + b)).toBe(qualities);
      expect(Math.min(...shares)).toBeGreaterThanOrEqual(0);
    },
  );
  fc.assert(property);
  expect(shareQualities(5, [null, null, null])).toEqual([2, 2, 1]);
});
