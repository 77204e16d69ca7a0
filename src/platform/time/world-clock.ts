/*
 * The world's time, as commands change it. They add to a count of the seconds that commands have let pass, and Foundry's
 * clock moves by as much. So an undo takes back its own hours, whatever else has moved the clock since.
 */
import * as v from "valibot";
import { valueAt, type Data } from "../core/data";
import { refuse } from "../core/refusal";
import type { Draft } from "../engine/transactions/draft";
import { worldClockFlags } from "../foundry/settings";

/** Stands for the clock where the engine wants a document: its flags live in a setting. Cards store this value. */
export const WORLD_CLOCK = "WorldClock";

function cleanElapsed(stored: unknown): { seconds: number } {
  const seconds = valueAt(stored, ["seconds"]);
  return { seconds: typeof seconds === "number" ? seconds : 0 };
}

const elapsedIn = (flags: Data): number => cleanElapsed(flags.elapsed).seconds;

/** Moves the clock with the rest of a command, and back with its undo. Returns the world time that it will show. */
export function letTimePass(draft: Draft, seconds: number): number {
  draft.flag(WORLD_CLOCK, "elapsed", cleanElapsed).seconds += seconds;
  return game.time.worldTime + seconds;
}

/** The `seen` input of a command that lets time pass. It is the commands' count, which a running clock leaves alone. */
export const clockAsSeen = (): number => elapsedIn(worldClockFlags.get());

export const seenClockInput = v.optional(v.number());

/** Refuses if another command has let time pass since the sender looked, as when two GMs pass the same night. */
export function requireClockAsSeen(seen: number | undefined): void {
  if (seen !== undefined && seen !== clockAsSeen()) refuse("timeHasPassed");
}

/** Whether a plan has already moved the clock by `seconds`. Half of them is proof enough, as the clock may be running. */
const hasMovedClock = (seconds: number, plannedAt: number | undefined): boolean =>
  plannedAt !== undefined && (game.time.worldTime - plannedAt) / seconds > 1 / 2;

/**
 * Writes Foundry's clock, and only then the flags, which hold the plan's receipt. So a plan with a receipt has moved the
 * clock; one without is written again, and `plannedAt` tells whether the clock is still to move.
 */
export async function writeWorldClock(flags: Data, plannedAt: number | undefined): Promise<void> {
  const before = clockAsSeen();
  const seconds = elapsedIn(flags) - before;
  if (seconds !== 0 && !hasMovedClock(seconds, plannedAt)) await game.time.advance(seconds);
  // After a long silence, another tab may have finished this plan and gone on to others.
  if (clockAsSeen() === before) await worldClockFlags.set(flags);
}
