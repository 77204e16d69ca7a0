import { sum } from "./numbers";

/** One combatant's turn. A combat keeps them all, in order: going back is dropping the last. */
export interface Turn {
  /** `<round>.<position in the round>`: the same again after going back and forward. */
  id: string;
  round: number;
  /** Which pass down the initiative order this is, from 1. */
  cycle: number;
  combatant: string;
}

/** Something that a combatant did or gained in a round. Entries are only added and removed, so any can be undone. */
export interface LedgerEntry {
  id: string;
  round: number;
  turn: string;
  /** `action` for one that is spent; a ruleset adds kinds of its own. */
  kind: string;
  /** Actions gained, or spent if negative. */
  actions: number;
}

/** A place in the initiative order. */
export interface Seat {
  id: string;
  out: boolean;
  /** Actions at the start of a round. */
  actions: number;
  ledger: readonly LedgerEntry[];
}

export function actionsIn(
  round: number,
  seat: Pick<Seat, "actions" | "ledger">,
): { left: number; total: number } {
  const changes = seat.ledger
    .filter((entry) => entry.round === round)
    .map((entry) => entry.actions);
  const total = seat.actions + sum(changes.filter((change) => change > 0));
  return { left: Math.max(0, seat.actions + sum(changes)), total };
}

const canAct = (round: number, seat: Seat): boolean => !seat.out && actionsIn(round, seat).left > 0;

export function firstTurn(order: readonly Seat[], round: number): Turn {
  return {
    id: `${round}.1`,
    round,
    cycle: 1,
    combatant: order.find((seat) => canAct(round, seat))?.id ?? "",
  };
}

/** The ids of those who have let their turn go by since anyone last spent an action. */
function passedInARow(order: readonly Seat[], turns: readonly Turn[]): Set<string> {
  const spent = order.flatMap((seat) => seat.ledger).filter((entry) => entry.actions < 0);
  const busyTurns = new Set(spent.map((entry) => entry.turn));
  const lastBusy = turns.findLastIndex((turn) => busyTurns.has(turn.id));
  return new Set(turns.slice(lastBusy + 1).map((turn) => turn.combatant));
}

/** The turn after the last of `trail`, or null when the round is over: nobody has an action left, or all passed. */
export function turnAfter(
  order: readonly Seat[],
  trail: readonly Turn[],
  round: number,
): Turn | null {
  const turns = trail.filter((turn) => turn.round === round);
  const passed = passedInARow(order, turns);
  const indexOf = (turn: Turn): number => order.findIndex((seat) => seat.id === turn.combatant);
  // A combatant who left has no seat: go on from the last one who still has.
  const last = turns.findLast((turn) => indexOf(turn) >= 0);
  const from = last ? indexOf(last) + 1 : 0;
  const candidates = [...order.slice(from), ...order.slice(0, from)];
  const next = candidates.find((seat) => canAct(round, seat) && !passed.has(seat.id));
  if (!next) return null;
  const wrapsAround = order.indexOf(next) < from;
  const cycle = (last?.cycle ?? 1) + (wrapsAround ? 1 : 0);
  return { id: `${round}.${turns.length + 1}`, round, cycle, combatant: next.id };
}
