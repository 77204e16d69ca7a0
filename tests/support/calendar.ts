/** Stand-ins for what a calendar module does, to give as a tab's `module` or to run on one. */
import type { Page } from "@playwright/test";

/** Days of 20 hours, and years of two months of 10 days, from the year 1040. */
export const SHORT_DAYS = `Hooks.once("init", () => {
  CONFIG.time.worldCalendarConfig = {
    name: "Tanæphis",
    years: { yearZero: 1040 },
    months: { values: [{ name: "Brumaire", days: 10 }, { name: "<b>Frimaire</b>", days: 10 }] },
    days: { daysPerYear: 20, hoursPerDay: 20, minutesPerHour: 60, secondsPerMinute: 60 },
  };
});`;

/** Has a GM's tab move the world's time by `seconds` at each real second. Resolves to the function that stops it. */
export async function runClock(gm: Page, seconds = 1): Promise<() => Promise<unknown>> {
  await gm.evaluate(
    `void (globalThis.ticker = setInterval(() => game.time.advance(${seconds}), 1000))`,
  );
  return () => gm.evaluate("clearInterval(globalThis.ticker)");
}
