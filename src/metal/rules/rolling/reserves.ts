/* What an actor pays with, and reads its threshold from. */
import { sum } from "../../../platform/core/numbers";
import { COUNTERS, counterThreshold, payEffort, type Counter } from "../counters";

export interface CharacterReserves {
  kind: "character";
  effort: number;
  counters: Record<Counter, number>;
  lines: Record<Counter, readonly number[]>;
}

/** A figurant's one counter stands for Effort, box for point. */
export interface FigurantReserves {
  kind: "figurant";
  ticked: number;
  lines: readonly number[];
}

export type Reserves = CharacterReserves | FigurantReserves;

export interface Payment<Left extends Reserves = Reserves> {
  left: Left;
  /** The Fatigue boxes ticked to make up for missing Effort. */
  boxes: number;
}

export function hasFullCounter(reserves: Reserves): boolean {
  if (reserves.kind === "figurant") return reserves.ticked >= sum(reserves.lines);
  return COUNTERS.some((counter) => reserves.counters[counter] >= sum(reserves.lines[counter]));
}

export function thresholdOf(reserves: Reserves): number {
  if (reserves.kind === "figurant") return counterThreshold(reserves.lines, reserves.ticked);
  const { lines, counters } = reserves;
  return Math.max(
    ...COUNTERS.map((counter) => counterThreshold(lines[counter], counters[counter])),
  );
}

export function characterPayment(
  reserves: CharacterReserves,
  cost: number,
): Payment<CharacterReserves> | null {
  const { effort, boxes } = payEffort(reserves.effort, cost);
  const fatigue = reserves.counters.fatigue + boxes;
  if (boxes > 0 && (hasFullCounter(reserves) || fatigue > sum(reserves.lines.fatigue))) return null;
  return { left: { ...reserves, effort, counters: { ...reserves.counters, fatigue } }, boxes };
}

export function figurantPayment(
  reserves: FigurantReserves,
  cost: number,
): Payment<FigurantReserves> | null {
  const ticked = Math.max(0, reserves.ticked + cost);
  if (cost > 0 && ticked > sum(reserves.lines)) return null;
  return { left: { ...reserves, ticked }, boxes: 0 };
}

/** Pays Effort, or takes it back if `cost` is negative. Null if the actor is too exhausted. */
export function paymentOf(reserves: Reserves, cost: number): Payment | null {
  return reserves.kind === "character"
    ? characterPayment(reserves, cost)
    : figurantPayment(reserves, cost);
}
