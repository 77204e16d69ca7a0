export const STATES = [
  "standing",
  "conceded",
  "fled",
  "defeated",
  "unconscious",
  "dying",
  "dead",
] as const;
/** A character's states, from best to worst. Exhaustion is not one of them: it follows from the counters. */
export type State = (typeof STATES)[number];

export const worseState = (a: State, b: State): State =>
  STATES.indexOf(a) >= STATES.indexOf(b) ? a : b;

/** Whether an actor has left a conflict of its own will. */
export const hasWithdrawn = (state: State): boolean => state === "fled" || state === "conceded";

/** The state that remains once a conflict or scene is over, which ends defeat, flight and concession. */
export const afterConflict = (state: State): State =>
  state === "defeated" || hasWithdrawn(state) ? "standing" : state;

export interface OverrunLine {
  id: string;
  /** The least overrun that gives this line of the table. */
  from: number;
  /** Faiblesse, or Tension in a social conflict. */
  loss: number;
  hours: number;
  sequel: boolean;
  longHealing: boolean;
  state: State;
}

const UNHURT: OverrunLine = {
  id: "none",
  from: 0,
  loss: 0,
  hours: 0,
  sequel: false,
  longHealing: false,
  state: "standing",
};
const GRAVE: OverrunLine = {
  id: "grave",
  from: 4,
  loss: 10,
  hours: 24,
  sequel: true,
  longHealing: true,
  state: "unconscious",
};

export const OVERRUNS: readonly OverrunLine[] = [
  { ...UNHURT, id: "scratch", from: 1, loss: 1 },
  { ...UNHURT, id: "light", from: 2, loss: 2, hours: 1 },
  { ...UNHURT, id: "serious", from: 3, loss: 5, hours: 6, sequel: true },
  GRAVE,
  { ...GRAVE, id: "mortal", from: 5, hours: 48, state: "dying" },
  { ...UNHURT, id: "fatal", from: 8, state: "dead" },
];

/** The overrun from which a figurant falls. */
export const FELLING_OVERRUN = GRAVE.from;

/**
 * The line of the overrun table that applies. `bloodless` is for a social conflict, in which nobody is stabilised or
 * killed.
 */
export function overrunLine(overrun: number, bloodless = false): OverrunLine {
  if (overrun === 0) return UNHURT;
  const line = OVERRUNS.findLast((candidate) => candidate.from <= overrun) ?? UNHURT;
  if (!bloodless) return line;
  return overrun < GRAVE.from
    ? { ...line, hours: 0 }
    : { ...GRAVE, hours: 0, longHealing: false, state: "defeated" };
}
