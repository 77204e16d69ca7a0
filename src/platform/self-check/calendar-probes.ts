/* What the system relies on in the world's calendar, whether it is Foundry's or a module's. */
import { dayLength, dayShape, sayMoment, timeOfDay } from "../time/calendar";
import { nightLength } from "../time/rules/hours";
import { checksOf, expectSame } from "./check";

export const CALENDAR_PROBES = checksOf({
  calendar() {
    const now = game.time.worldTime;
    const hourAt = (worldTime: number): number[] => {
      const { hour, minute } = timeOfDay(worldTime);
      return [hour, minute];
    };
    expectSame("the same hour a day later", hourAt(now + dayLength()), hourAt(now));
    // Half a day ahead, so that the night is not lengthened.
    const { hoursPerDay } = dayShape();
    const morning = (timeOfDay(now).hour + Math.ceil(hoursPerDay / 2)) % hoursPerDay;
    const waking = now + nightLength(timeOfDay(now), morning, dayShape());
    expectSame("a night ends at the waking hour", hourAt(waking), [morning, 0]);
    const moment = sayMoment(now);
    expectSame("every part of the date is given", /undefined|NaN/.test(moment), false);
    return `${moment}; ${dayLength()} s a day`;
  },
});
