/* Foundry's world time counts seconds. Here it starts at midnight on day 1, and a day has 24 hours. */

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export interface Moment {
  day: number;
  hour: number;
  minute: number;
}

export function momentOf(worldTime: number): Moment {
  const days = Math.floor(worldTime / DAY);
  const seconds = worldTime - days * DAY;
  return {
    day: days + 1,
    hour: Math.floor(seconds / HOUR),
    minute: Math.floor((seconds % HOUR) / MINUTE),
  };
}

/** The seconds until the clock next strikes `hour`: a whole day if it is striking it now. */
export function secondsUntil(hour: number, worldTime: number): number {
  const today = Math.floor(worldTime / DAY) * DAY + hour * HOUR;
  return (today > worldTime ? today : today + DAY) - worldTime;
}
