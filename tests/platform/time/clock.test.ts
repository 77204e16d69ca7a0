import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DAY, HOUR, momentOf, secondsUntil } from "../../../src/platform/time/rules/hours";

describe("the clock", () => {
  test.each([
    [0, { day: 1, hour: 0, minute: 0 }],
    [2 * DAY + 6 * HOUR + 659, { day: 3, hour: 6, minute: 10 }],
    [-HOUR, { day: 0, hour: 23, minute: 0 }],
  ])("reads %i seconds", (seconds, moment) => expect(momentOf(seconds)).toEqual(moment));

  test("a night ends at the waking hour, within a day", () => {
    const times = fc.integer({ min: -10 * DAY, max: 1000 * DAY });
    const night = fc.property(fc.integer({ min: 0, max: 23 }), times, (hour, now) => {
      const seconds = secondsUntil(hour, now);
      expect(seconds > 0 && seconds <= DAY).toBe(true);
      expect(momentOf(now + seconds)).toMatchObject({ hour, minute: 0 });
    });
    fc.assert(night);
    expect(secondsUntil(6, 6 * HOUR)).toBe(DAY);
  });
});
