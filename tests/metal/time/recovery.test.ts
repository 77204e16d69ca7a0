import { describe, expect, test } from "vitest";
import { boxesAfterRest, hasHealed, NO_RECOVERY } from "../../../src/metal/rules/recovery";
import { HOUR } from "../../../src/platform/time/rules/hours";

const DAY = 20 * HOUR;

describe("recovery", () => {
  const wound = (more) => ({
    overrun: 2,
    bloodless: false,
    conflict: "",
    at: 0,
    hours: 0,
    ...more,
  });
  const rates = { ...NO_RECOVERY, woundDays: 3, longWoundDays: 30 };

  test("each night clears its boxes, down to none", () => {
    expect([boxesAfterRest(9, 2, 3), boxesAfterRest(9, 2, 5)]).toEqual([3, 0]);
  });

  test.each([
    ["a wound closes at the table's age", {}, 3 * DAY, rates, true],
    ["not before", {}, 3 * DAY - 1, rates, false],
    ["never with no rate", {}, 999 * DAY, NO_RECOVERY, false],
    ["not while its conflict runs", { conflict: "c" }, 9 * DAY, rates, false],
    ["long healing has its own age", { overrun: 4 }, 29 * DAY, rates, false],
    ["a mortal wound stays open", { overrun: 5 }, 99 * DAY, rates, false],
    ["until it is stabilised", { overrun: 5, hours: 48 }, 30 * DAY, rates, true],
  ])("%s", (_, more, now, given, healed) => {
    expect(hasHealed(wound(more), now, given, DAY)).toBe(healed);
  });
});
