/* The book's recovery rates are not known to us: the table gives its own, and with none nothing heals by itself. */
import { overrunLine } from "./overrun";
import { isMortal, type Wound } from "./wounds";

export interface RecoveryRates {
  /** The boxes that each night clears, on a character's three counters and on a figurant's one. */
  fatigue: number;
  weakness: number;
  tension: number;
  ticked: number;
  /** The age in days at which a wound closes; 0 for never. `longWoundDays` is for a wound of long healing. */
  woundDays: number;
  longWoundDays: number;
  /** Whether the unconscious wake. */
  wakes: boolean;
  /** The hour at which a night ends. */
  morning: number;
}

export const NO_RECOVERY: RecoveryRates = {
  fatigue: 0,
  weakness: 0,
  tension: 0,
  ticked: 0,
  woundDays: 0,
  longWoundDays: 0,
  wakes: true,
  morning: 6,
};

export const boxesAfterRest = (boxes: number, perNight: number, nights: number): number =>
  Math.max(0, boxes - perNight * nights);

/** Whether a wound has closed by `now`, with days of `dayLength` seconds. It stays open until its conflict has ended, and while it keeps the patient dying. */
export function hasHealed(
  wound: Wound,
  now: number,
  rates: RecoveryRates,
  dayLength: number,
): boolean {
  const { longHealing } = overrunLine(wound.overrun, wound.bloodless);
  const days = longHealing ? rates.longWoundDays : rates.woundDays;
  return days > 0 && !wound.conflict && !isMortal(wound) && now - wound.at >= days * dayLength;
}
