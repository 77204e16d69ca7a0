import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { HOUR, nightLength, secondsPerDay } from "../../../src/platform/time/rules/hours";

const EARTH = { hoursPerDay: 24, minutesPerHour: 60, secondsPerMinute: 60 };

describe("a night", () => {
  test.each([
    [22, 8],
    [0, 6],
    [5, 6],
    [6, 24],
    [14, 16],
  ])("from %i h, with waking at 6 h, lasts %i hours", (hour, hours) =>
    expect(nightLength({ hour, minute: 0, second: 0 }, 6, EARTH)).toBe(hours * HOUR),
  );

  test("ends at the waking hour within a day, or else lasts a quarter of one, in any calendar", () => {
    const count = fc.integer({ min: 4, max: 100 });
    const shapes = fc.record({
      hoursPerDay: count,
      minutesPerHour: count,
      secondsPerMinute: count,
    });
    const night = fc.property(shapes, fc.nat(), fc.nat(), fc.nat(), (shape, a, b, c) => {
      const day = secondsPerDay(shape);
      const hourLength = day / shape.hoursPerDay;
      const [hour, morning] = [a % shape.hoursPerDay, b % shape.hoursPerDay];
      const minute = c % shape.minutesPerHour;
      const seconds = nightLength({ hour, minute, second: 0 }, morning, shape);
      expect(seconds >= day / 4 && seconds <= day).toBe(true);
      const waking = (hour * hourLength + minute * shape.secondsPerMinute + seconds) % day;
      expect(waking === morning * hourLength || seconds === Math.ceil(day / 4)).toBe(true);
    });
    fc.assert(night);
  });
});
