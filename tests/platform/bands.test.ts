import fc from "fast-check";
import { expect, test } from "vitest";
import { numberedNames } from "../../src/platform/actors/rules/namesakes";
import { bandName, spreadOver } from "../../src/platform/combat/rules/bands";

const SEEDED = { seed: 13, numRuns: 200 };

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
    SEEDED,
  );
});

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
    SEEDED,
  );
});
