import { refuse } from "../../platform/core/refusal";
import { HOUR } from "../../platform/time/rules/hours";
import type { Counter } from "./counters";
import { FELLING_OVERRUN, overrunLine } from "./overrun";
import type { Outcome } from "./test";

const SEQUEL_HOURS = 12;
export const WORST_SEQUEL = 5;

export interface Wound {
  id: string;
  overrun: number;
  /** Whether the wound's loss is Tension rather than Faiblesse. */
  social: boolean;
  bloodless: boolean;
  /** A label for what caused the wound. */
  cause: string;
  /** The id of the combat at whose end the wound's loss is ticked; empty once it has been. */
  conflict: string;
  /** The world time, in seconds, at which the wound was taken. */
  at: number;
  /** Hours of stabilisation obtained so far. */
  hours: number;
  /** World time until which the patient is held; null before any success, and once a lapse has been reported. */
  heldUntil: number | null;
  /** Whether the GM has ever been asked what becomes of the patient. */
  lapsed: boolean;
  /** Whether its sequel has had a blind treatment, whose result waits for the GM. */
  treated: boolean;
  /** The score of the flaw that the wound left; null until that is settled. */
  sequel: number | null;
}

export const hoursLeft = (wound: Wound): number =>
  Math.max(0, overrunLine(wound.overrun, wound.bloodless).hours - wound.hours);

export const awaitsSequel = (wound: Wound): boolean =>
  overrunLine(wound.overrun, wound.bloodless).sequel && wound.sequel === null;

export const sequelDeadline = (wound: Wound): number => wound.at + SEQUEL_HOURS * HOUR;

/** Whether a wound keeps the patient dying until it is stabilised. */
export const isMortal = (wound: Wound): boolean =>
  overrunLine(wound.overrun, wound.bloodless).state === "dying" && hoursLeft(wound) > 0;

/** Whether the one attempt at a wound's sequel is still open. */
export const isTreatable = (wound: Wound, now: number): boolean =>
  awaitsSequel(wound) && !wound.treated && now <= sequelDeadline(wound);

export const isSequelDue = (wound: Wound, now: number): boolean =>
  awaitsSequel(wound) && now > sequelDeadline(wound);

/** The world time until which a patient holds, or null. A mortal wound that nobody has tended holds for an hour. */
export function endOfHold(wound: Wound): number | null {
  const isUntended = isMortal(wound) && wound.hours === 0 && !wound.lapsed;
  return wound.heldUntil ?? (isUntended ? wound.at + HOUR : null);
}

/** Whether the GM must now be asked what becomes of the patient. */
export const hasHoldRunOut = (wound: Wound, now: number): boolean =>
  isMortal(wound) && (endOfHold(wound) ?? Infinity) <= now;

/** Holds a mortal wound for an hour at the GM's word, after which the GM is asked again. Changes `wound` in place. */
export function grantReprieve(wound: Wound, now: number): void {
  if (isMortal(wound)) wound.heldUntil = Math.max(wound.heldUntil ?? now, now + HOUR);
}

export const stabilisationModifier = (overrun: number): number =>
  Math.min(0, FELLING_OVERRUN - overrun);

export const hoursHeld = ({ success, qualities }: Outcome): number => (success ? 1 + qualities : 0);

export const sequelScore = ({ success, qualities }: Outcome): number =>
  success ? Math.max(0, WORST_SEQUEL - qualities) : WORST_SEQUEL;

export const lossCounter = ({ social }: Pick<Wound, "social">): Counter =>
  social ? "tension" : "weakness";

export const lossOf = ({ overrun, bloodless }: Wound): number =>
  overrunLine(overrun, bloodless).loss;

export function woundOf(patient: { wounds: readonly Wound[] }, id: string): Wound {
  return patient.wounds.find((wound) => wound.id === id) ?? refuse("woundGone");
}
