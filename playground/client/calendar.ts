/** `game.time.calendar`, which a module replaces through `CONFIG.time.worldCalendarConfig`. */
import { deepClone } from "../shared/data";
import { strict } from "./strict";

export interface CalendarConfig {
  name: string;
  /** A calendar may have no eras, and no months. */
  years: { yearZero: number } | null;
  months: { values: { name: string; days: number }[] } | null;
  days: {
    daysPerYear: number;
    hoursPerDay: number;
    minutesPerHour: number;
    secondsPerMinute: number;
  };
}

/** All count from 0. `year` leaves out the calendar's `yearZero`, and `day` is the day of the year. */
type TimeComponents = Record<
  "year" | "day" | "month" | "dayOfMonth" | "hour" | "minute" | "second",
  number
>;

const MONTH_LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const monthName = (month: number): string =>
  new Date(2001, month).toLocaleString("en", { month: "long" });

/** The default calendar, with no leap years. */
export const GREGORIAN: CalendarConfig = {
  name: "Simplified Gregorian",
  years: { yearZero: 0 },
  months: { values: MONTH_LENGTHS.map((days, month) => ({ name: monthName(month), days })) },
  days: { daysPerYear: 365, hoursPerDay: 24, minutesPerHour: 60, secondsPerMinute: 60 },
};

/** Before time 0 the components are negative: no open source shows Foundry doing better. */
function componentsOf({ months, days }: CalendarConfig, worldTime: number): TimeComponents {
  let left = worldTime;
  function take(count: number): number {
    const part = left % count;
    left = Math.trunc(left / count);
    return part;
  }
  const second = take(days.secondsPerMinute);
  const minute = take(days.minutesPerHour);
  const hour = take(days.hoursPerDay);
  const day = take(days.daysPerYear);
  let [month, dayOfMonth] = [0, day];
  for (const { days: length } of months?.values ?? []) {
    if (dayOfMonth < length) break;
    dayOfMonth -= length;
    month += 1;
  }
  return { year: left, day, month, dayOfMonth, hour, minute, second };
}

export function buildCalendar(given: CalendarConfig): object {
  const config = deepClone(given);
  return strict("game.time.calendar", {
    ...config,
    timeToComponents: (worldTime: number) =>
      strict("TimeComponents", componentsOf(config, worldTime)),
  });
}
