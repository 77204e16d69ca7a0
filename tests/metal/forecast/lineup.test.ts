import { expect, test } from "vitest";
import { forecast } from "../../../src/metal/rules/forecast/forecast";

const HERO = { skill: 4, menace: 2, cover: 2 };
const THUG = { value: 2, menace: 2, cover: 1 };

test("a figurant may fight beside the party, and a character against it", () => {
  const victory = (party, foes) => forecast({ party, foes, runs: 200 }).victory;
  const champion = { value: 5, menace: 9, cover: 5, armour: 9 };
  expect(victory([HERO], [champion, THUG])).toBeLessThan(0.05);
  expect(victory([HERO], [{ ...champion, side: "party" }, THUG])).toBeGreaterThan(0.95);
  expect(victory([HERO, { skill: 20, menace: 9, cover: 5, side: "foes" }], [])).toBeLessThan(0.05);
  expect(() => victory([HERO], [{ ...THUG, side: "party" }])).toThrow(
    expect.objectContaining({ code: "forecast.emptySide" }),
  );
});
