/* Foundry's world time counts seconds. The rules' minutes and hours are fixed; the length of a day is the calendar's. */

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;

/** How a calendar divides its day. */
export interface DayShape {
  hoursPerDay: number;
  minutesPerHour: number;
  secondsPerMinute: number;
}

export interface TimeOfDay {
  hour: number;
  minute: number;
  second: number;
}

/** The share of a day that the shortest night takes: 6 hours out of 24. */
const SHORTEST_NIGHT = 1 / 4;

const secondsAt = ({ hour, minute, second }: TimeOfDay, shape: DayShape): number =>
  (hour * shape.minutesPerHour + minute) * shape.secondsPerMinute + second;

export const secondsPerDay = (shape: DayShape): number =>
  secondsAt({ hour: shape.hoursPerDay, minute: 0, second: 0 }, shape);

/** The seconds that a night lasts: until the clock next strikes `morning`, or longer for those who go to bed late. */
export function nightLength(bedtime: TimeOfDay, morning: number, shape: DayShape): number {
  const day = secondsPerDay(shape);
  const wait =
    secondsAt({ hour: morning, minute: 0, second: 0 }, shape) - secondsAt(bedtime, shape);
  return Math.max(wait > 0 ? wait : wait + day, Math.ceil(day * SHORTEST_NIGHT));
}
