/*
 * Putting right the amount of a hit that was applied. The hit is worked out twice from the numbers that its report kept,
 * with each amount, and the target takes the difference as it is now. So whatever has happened since stays.
 */
import { clamp, sum } from "../../../platform/core/numbers";
import { refuse } from "../../../platform/core/refusal";
import { payEffort, type Counter } from "../counters";
import { hitCharacter, hitFigurant, type CharacterHit } from "../damage";
import { overrunLine, worseState, type State } from "../overrun";
import { isMortal, lossCounter, lossOf, type Wound } from "../wounds";
import type { HitReport, Shift } from "./exchange";

export interface AppliedHit {
  report: HitReport;
  stateBefore: State;
  /** The boxes of Tension that came with the damage. */
  tension: number;
}

export interface Patient {
  effort: number;
  counters: Record<Counter, number>;
  wounds: Wound[];
  state: State;
}

export interface CharacterRectifying {
  damage: number;
  /** The wound that the hit leaves if it had left none, whatever its overrun. */
  blankWound: Wound;
  /** Whether a new scene has set the character's Effort since the hit. */
  isEffortRenewed: boolean;
}

const valueBefore = ({ shifts }: HitReport, field: string): number | undefined =>
  shifts.find((shift) => shift.field === field)?.from;

/** A report's shifts, had `field` ended `by` higher. If the hit had not moved it, it starts from `current`. */
function movedBy(shifts: Shift[], field: string, by: number, current: number): Shift[] {
  if (by === 0) return shifts;
  if (!shifts.some((shift) => shift.field === field))
    return [...shifts, { field, from: current, to: Math.max(0, current + by) }];
  return shifts.map((shift) =>
    shift.field === field ? { ...shift, to: Math.max(0, shift.to + by) } : shift,
  );
}

/** Effort stays though it has not moved, as the next rectification starts from it. */
const worthTelling = (shifts: Shift[]): Shift[] =>
  shifts.filter(({ field, from, to }) => from !== to || field === "effort");

const hasBeenTended = (wound: Wound): boolean =>
  wound.hours > 0 || wound.treated || wound.lapsed || wound.sequel !== null;

/** Gives the hit's wound another overrun, in place. Returns the wound as it was, which is blank if there was none. */
function rewound(patient: Patient, blank: Wound, from: number, to: number): Wound {
  const wound = patient.wounds.find(({ id }) => id === blank.id);
  const before = { ...(wound ?? blank), overrun: from };
  if (from === to) return before;
  if (!wound && from > 0) refuse("rectifyHealed");
  if (wound && hasBeenTended(wound) && overrunLine(from) !== overrunLine(to))
    refuse("rectifyTended");
  if (!wound) patient.wounds.push({ ...blank, overrun: to });
  else if (to > 0) wound.overrun = to;
  else patient.wounds.splice(patient.wounds.indexOf(wound), 1);
  return before;
}

const stateFrom = ({ overrun, bloodless }: Wound): State => overrunLine(overrun, bloodless).state;

/** The patient's state once a wound is milder or worse. `later` holds the wounds taken after it. */
function stateAfter(
  patient: Patient,
  hit: AppliedHit,
  [was, is]: [Wound, Wound],
  later: Wound[],
): State {
  if (stateFrom(was) === stateFrom(is)) return patient.state;
  const isWorse = is.overrun > was.overrun;
  if (isWorse) return worseState(patient.state, stateFrom(is));
  // Someone who has got up since, or fallen lower, is no longer as this hit left them.
  if (patient.state !== hit.report.status) return patient.state;
  const stillDue = [is, ...later].map((wound) =>
    stateFrom(wound) === "dying" && !isMortal(wound) ? "unconscious" : stateFrom(wound),
  );
  return stillDue.reduce(worseState, hit.stateBefore);
}

/** Gives a character the difference, in place. Returns the report that the hit should have had. */
export function rectifyCharacter(
  patient: Patient,
  hit: AppliedHit,
  { damage, blankWound, isEffortRenewed }: CharacterRectifying,
): HitReport {
  const { report } = hit;
  const { counters } = patient;
  const effort = valueBefore(report, "effort") ?? patient.effort;
  const replay = (amount: number): CharacterHit =>
    hitCharacter({ effort, fatigue: 0, rupture: report.rupture, damage: amount });
  const [dealt, due] = [replay(report.damage), replay(damage)];

  const position = patient.wounds.findIndex(({ id }) => id === blankWound.id);
  const later = position < 0 ? [] : patient.wounds.slice(position + 1);
  const was = rewound(patient, blankWound, dealt.overrun, due.overrun);
  const is = { ...was, overrun: due.overrun };
  patient.state = stateAfter(patient, hit, [was, is], later);

  const counter = lossCounter(was);
  const loss = lossOf(is) - lossOf(was);
  const wasNoted = dealt.overrun > 0 && report.noted > 0;
  const isNoted = wasNoted || was.conflict !== "";
  let shifts = report.shifts.filter(({ field }) => field !== "effort");
  shifts = movedBy(shifts, "fatigue", due.fatigue - dealt.fatigue, counters.fatigue);
  if (!isNoted) shifts = movedBy(shifts, counter, loss, counters[counter]);
  if (!was.conflict) counters[counter] = Math.max(0, counters[counter] + loss);

  const paid = payEffort(patient.effort, isEffortRenewed ? 0 : dealt.effort - due.effort);
  patient.effort = paid.effort;
  counters.fatigue = Math.max(0, counters.fatigue + due.fatigue - dealt.fatigue + paid.boxes);

  const state = worseState(hit.stateBefore, stateFrom(is));
  const staysExhausted = report.status === "exhausted" && due.fatigue >= dealt.fatigue;
  const milderStatus = staysExhausted ? "exhausted" : "";
  return {
    ...report,
    damage,
    overrun: due.overrun,
    status: state === hit.stateBefore ? milderStatus : state,
    noted: isNoted ? lossOf(is) : 0,
    shifts: worthTelling([{ field: "effort", from: effort, to: due.effort }, ...shifts]),
  };
}

export interface FigurantRectifying {
  damage: number;
  lines: readonly number[];
  /** What becomes of the figurant if it falls. */
  fall: State;
}

/** Gives a figurant the difference, in place. Returns the report that the hit should have had. */
export function rectifyFigurant(
  figurant: { ticked: number; state: State },
  { report, stateBefore, tension }: AppliedHit,
  { damage, lines, fall }: FigurantRectifying,
): HitReport {
  const size = sum(lines);
  const from = valueBefore(report, "ticked") ?? (report.damage > 0 ? size : figurant.ticked);
  function replay(amount: number): ReturnType<typeof hitFigurant> {
    const blow = hitFigurant({ lines, ticked: from, rupture: report.rupture, damage: amount });
    return { ...blow, ticked: Math.min(size, blow.ticked + tension) };
  }
  const [dealt, due] = [replay(report.damage), replay(damage)];
  const boxes = due.ticked - dealt.ticked;
  // A full counter does not record by how much a later hit overflowed it.
  if (boxes < 0 && dealt.ticked < size && figurant.ticked >= size) refuse("rectifyFallen");

  if (boxes !== 0) figurant.ticked = clamp(figurant.ticked + boxes, 0, size);
  if (boxes > 0 && due.down) figurant.ticked = size;
  const falls = boxes > 0 && figurant.ticked >= size;
  if (falls) figurant.state = worseState(figurant.state, fall);
  else if (dealt.down && !due.down && figurant.state === report.status)
    figurant.state = stateBefore;

  const state = due.down ? worseState(stateBefore, fall) : stateBefore;
  const milderStatus = from < size && due.ticked >= size ? "exhausted" : "";
  return {
    ...report,
    damage,
    overrun: due.overrun,
    status: state === stateBefore ? milderStatus : state,
    shifts:
      report.shifts.length > 0 || boxes !== 0 ? [{ field: "ticked", from, to: due.ticked }] : [],
  };
}
