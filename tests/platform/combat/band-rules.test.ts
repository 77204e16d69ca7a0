import fc from "fast-check";
import { expect, test } from "vitest";
import { bandName, spreadOver } from "../../../src/platform/combat/rules/bands";

const RUNS = { numRuns: 200 };

test("a band is named after its members", () => {
  expect(bandName(["Brigand 1", "Archer", "Brigand 2"])).toBe("Brigand, Archer ×3");
  expect(bandName(["Brigand 2"])).toBe("Brigand 2");
});

test("attackers keep their targets, and those whose target is gone go where the fewest are", () => {
  expect(spreadOver(["a", "b"], ["a", "a", "a", "gone"])).toEqual(["a", "a", "a", "b"]);
});

test("an even spread gives no target two more than another", () => {
  const targets = fc.uniqueArray(fc.constantFrom(..."abcd"), { minLength: 1 });
  const former = fc.array(fc.constantFrom(..."abcde", undefined));
  fc.assert(
    fc.property(targets, former, (given, before) => {
      const spread = spreadOver(given, before, { evenly: true });
      const loads = given.map((target) => spread.filter((each) => each === target).length);
      expect(spread.every((target) => given.includes(target))).toBe(true);
      expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(1);
    }),
    RUNS,
  );
});
