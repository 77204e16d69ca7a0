/* Dates and the length of a day, from Foundry's calendar, which a module may have replaced. */
import { t } from "../foundry/i18n";
import { secondsPerDay, type DayShape, type TimeOfDay } from "./rules/hours";

/** Foundry's own calendar starts at year 0. Before this year nobody has set a date, so days are counted instead. */
const FIRST_DATED_YEAR = 10;

export function dayShape(): DayShape {
  const { hoursPerDay, minutesPerHour, secondsPerMinute } = game.time.calendar.days;
  return {
    hoursPerDay: hoursPerDay ?? 24,
    minutesPerHour: minutesPerHour ?? 60,
    secondsPerMinute: secondsPerMinute ?? 60,
  };
}

/** In seconds. */
export const dayLength = (): number => secondsPerDay(dayShape());

export function timeOfDay(worldTime: number): TimeOfDay {
  // A calendar may not read times before its start, so those are moved to the same hour of its first day.
  const daysBeforeStart = Math.max(0, Math.ceil(-worldTime / dayLength()));
  return game.time.calendar.timeToComponents(worldTime + daysBeforeStart * dayLength());
}

/** A calendar names a month by a language key, or in plain words. */
const monthName = (name: string): string => (game.i18n.has(name) ? t(name) : name);

/** A date such as « 3 Brumaire 1040 », or null in a world that only counts its days. */
function sayDate(worldTime: number): string | null {
  const { calendar } = game.time;
  const date = calendar.timeToComponents(worldTime);
  const year = date.year + (calendar.years?.yearZero ?? 0);
  if (year < FIRST_DATED_YEAR) return null;
  const month = calendar.months?.values?.[date.month];
  return month
    ? t("BM.Clock.date", { day: date.dayOfMonth + 1, month: monthName(month.name), year })
    : t("BM.Clock.dayOfYear", { day: date.day + 1, year });
}

const dayNumber = (worldTime: number): number => Math.floor(worldTime / dayLength()) + 1;

/** « Jour 3 », or the calendar's date. */
export const sayDay = (worldTime: number): string =>
  sayDate(worldTime) ?? t("BM.Clock.day", { day: dayNumber(worldTime) });

/** Like `sayDay`, within a sentence: « jour 3 ». */
export const sayDayInText = (worldTime: number): string =>
  sayDate(worldTime) ?? t("BM.Clock.dayInText", { day: dayNumber(worldTime) });

/** The day and the hour, such as « Jour 3, 6 h 00 ». */
export function sayMoment(worldTime: number): string {
  const { hour, minute } = timeOfDay(worldTime);
  const day = sayDay(worldTime);
  return t("BM.Clock.moment", { day, hour, minute: String(minute).padStart(2, "0") });
}
