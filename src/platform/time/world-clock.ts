/*
 * The world's time, as commands change it. They add to a count of the seconds that commands have let pass, and Foundry's
 * clock moves by as much. So an undo takes back its own hours, whatever else has moved the clock since.
 */
import { valueAt, type Data } from "../core/data";
import type { Draft } from "../engine/transactions/draft";
import { t } from "../foundry/i18n";
import { worldClockFlags } from "../foundry/settings";
import { momentOf } from "./rules/hours";

/** Stands for the clock where the engine wants a document: its flags live in a setting. Cards store this value. */
export const WORLD_CLOCK = "WorldClock";

function cleanElapsed(stored: unknown): { seconds: number } {
  const seconds = valueAt(stored, ["seconds"]);
  return { seconds: typeof seconds === "number" ? seconds : 0 };
}

/** Moves the clock with the rest of a command, and back with its undo. Returns the world time that it will show. */
export function letTimePass(draft: Draft, seconds: number): number {
  draft.flag(WORLD_CLOCK, "elapsed", cleanElapsed).seconds += seconds;
  return game.time.worldTime + seconds;
}

export function writeWorldClock(flags: Data): Promise<unknown> {
  const before = cleanElapsed(worldClockFlags.get().elapsed).seconds;
  const seconds = cleanElapsed(flags.elapsed).seconds - before;
  return Promise.all([game.time.advance(seconds), worldClockFlags.set(flags)]);
}

/** The day and the hour, such as « Jour 3, 6 h 00 ». */
export function sayMoment(worldTime: number): string {
  const { day, hour, minute } = momentOf(worldTime);
  return t("BM.Clock.moment", { day, hour, minute: String(minute).padStart(2, "0") });
}
