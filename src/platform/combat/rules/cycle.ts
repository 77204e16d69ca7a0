/* The turn cycle. In a cycle, everyone who can act has one turn. A round is as many cycles as it takes. */
import { sum } from "../../core/numbers";

/** How many rounds before the current one a combat remembers, and so how far back the GM can go. */
export const ROUNDS_REMEMBERED = 3;

/** The turns of a round so far: for each cycle, the ids of those who had one. The last is still going on. */
export interface RoundTurns {
  /** 0 until the combat starts. */
  round: number;
  cycles: string[][];
}

/** Where a combat stands, and how it got there. */
export interface Progress extends RoundTurns {
  /** Oldest first. */
  pastRounds: RoundTurns[];
}

/** Something that a combatant did or gained in a round. Entries are only added and removed, so any can be undone. */
export interface LedgerEntry {
  id: string;
  round: number;
  /** The id of the turn, anyone's, during which it happened. */
  turn: string;
  /** `action` or `reaction` for one that is spent; a ruleset adds kinds of its own. */
  kind: string;
  /** Actions gained, or spent if negative. */
  actions: number;
}

/** Whoever takes turns. */
export interface Contender {
  id: string;
  /** The id of the contender's band. Its members share a turn, which the first who can act holds for all. */
  band?: string;
  isOut: boolean;
  /** Whether the contender has no action in the first round. */
  isSurprised?: boolean;
  actionsPerRound: number;
  ledger: readonly LedgerEntry[];
}

export interface Initiative {
  value: number;
  /** Decides between equal values, highest first. */
  tiebreak: number;
}

export const byInitiative = (a: Initiative, b: Initiative): number =>
  b.value - a.value || b.tiebreak - a.tiebreak;

/** Contenders, by initiative. */
export type Order = readonly Contender[];

export const notStarted = (): Progress => ({ round: 0, cycles: [], pastRounds: [] });

/** The id of whoever's turn it is. Null before the start, and in a round where nobody can act. */
export const whoseTurn = ({ cycles }: RoundTurns): string | null => cycles.at(-1)?.at(-1) ?? null;

const turnIdAt = (round: number, position: number): string => `${round}.${position}`;

/** Names the current turn. It is the same again after going back and forward. */
export const turnId = ({ round, cycles }: RoundTurns): string =>
  turnIdAt(round, cycles.flat().length);

/** Drops the entries of rounds that are too far from `round` to come back to. */
export const remembered = <Entry extends { round: number }>(
  entries: readonly Entry[],
  round: number,
): Entry[] => entries.filter((entry) => Math.abs(round - entry.round) <= ROUNDS_REMEMBERED);

export function actionsIn(
  round: number,
  { actionsPerRound, ledger, isSurprised }: Omit<Contender, "id" | "isOut">,
): { left: number; total: number } {
  if (isSurprised && round === 1) return { left: 0, total: 0 };
  const changes = ledger.filter((entry) => entry.round === round).map((entry) => entry.actions);
  const total = actionsPerRound + sum(changes.filter((change) => change > 0));
  return { left: Math.max(0, actionsPerRound + sum(changes)), total };
}

const canAct = (round: number, contender: Contender): boolean =>
  !contender.isOut && actionsIn(round, contender).left > 0;

const bandOf = ({ id, band = id }: Contender): string => band;

function bandsOf(ids: readonly string[], order: Order): Set<string> {
  const named = new Set(ids);
  return new Set(order.filter(({ id }) => named.has(id)).map(bandOf));
}

/** The ids of those who have let their turn go by since anyone last spent an action. */
function passedInARow({ round, cycles }: RoundTurns, order: Order): string[] {
  const spent = order.flatMap(({ ledger }) => ledger).filter(({ actions }) => actions < 0);
  const busyTurns = new Set(spent.map(({ turn }) => turn));
  const turns = cycles.flat();
  const lastBusy = turns.findLastIndex((_, index) => busyTurns.has(turnIdAt(round, index + 1)));
  return turns.slice(lastBusy + 1);
}

/** Gives `id` the turn, in the current cycle. If they have had it, this goes back to it. */
export function turnGivenTo(progress: Progress, id: string): Progress {
  const cycle = progress.cycles.at(-1) ?? [];
  const before = cycle.includes(id) ? cycle.slice(0, cycle.indexOf(id)) : cycle;
  return { ...progress, cycles: [...progress.cycles.slice(0, -1), [...before, id]] };
}

/**
 * The turn goes down the order from the place `from`, then round to anyone that the cycle has missed, so no change of
 * order skips anybody. Once all who wait have been served, a new cycle opens.
 */
export function nextInOrder<Fighter>(
  order: readonly Fighter[],
  from: number,
  isWaiting: (contender: Fighter) => boolean,
  isServed: (contender: Fighter) => boolean,
): { contender: Fighter; opensCycle: boolean } | null {
  for (let step = 0; step < order.length; step++) {
    const contender = order[(from + step) % order.length];
    if (contender && !isServed(contender) && isWaiting(contender))
      return { contender, opensCycle: false };
  }
  const contender = order.find(isWaiting);
  return contender ? { contender, opensCycle: true } : null;
}

/**
 * The position after the current turn, or null when the round is over. The turn goes to the next in the order whose band
 * has not been served in this cycle, can still act, and has not passed since anyone last spent an action. Once all such
 * bands are served, a new cycle opens. The round is over when none is left.
 */
export function afterTurn(progress: Progress, order: Order): Progress | null {
  const passed = bandsOf(passedInARow(progress, order), order);
  const isWaiting = (contender: Contender): boolean =>
    canAct(progress.round, contender) && !passed.has(bandOf(contender));
  const cycle = progress.cycles.at(-1) ?? [];
  const served = bandsOf(cycle, order);
  // Whoever has left has no place in the order: go on from the last who still has one.
  const places = cycle.map((id) => order.findIndex((contender) => contender.id === id));
  const from = (places.findLast((place) => place >= 0) ?? -1) + 1;
  const next = nextInOrder(order, from, isWaiting, (contender) => served.has(bandOf(contender)));
  if (!next) return null;
  const { id } = next.contender;
  if (!next.opensCycle) return turnGivenTo(progress, id);
  return { ...progress, cycles: [...progress.cycles, [id]] };
}

/** Round `round`, before its first turn. */
export function roundOpened(progress: Progress, round: number): Progress {
  const played = [...progress.pastRounds, { round: progress.round, cycles: progress.cycles }];
  const earlier = played.filter((past) => past.round > 0 && past.round < round);
  return { round, cycles: [], pastRounds: remembered(earlier, round) };
}

/** The first turn of round `round`. */
export function roundStarted(progress: Progress, order: Order, round: number): Progress {
  const opened = roundOpened(progress, round);
  return afterTurn(opened, order) ?? opened;
}

const hasLeft = (id: string | null, order: Order): boolean =>
  id !== null && !order.some((contender) => contender.id === id);

/** Whether it is the turn of someone who is no longer in the combat. */
export const isTurnAbandoned = (progress: Progress, order: Order): boolean =>
  hasLeft(whoseTurn(progress), order);

/** Hands the turns of those who have left to others: `heirs` is by the id of the one who left. */
export function turnsHandedOver(progress: Progress, heirs: Record<string, string>): Progress {
  const handedOver = ({ round, cycles }: RoundTurns): RoundTurns => ({
    round,
    cycles: cycles.map((cycle) => cycle.map((id) => heirs[id] ?? id)),
  });
  return { ...handedOver(progress), pastRounds: progress.pastRounds.map(handedOver) };
}

/** The last turn of the round before. Null if that round is not remembered. */
export function previousRoundOf(progress: Progress, order: Order): Progress | null {
  const last = progress.pastRounds.at(-1);
  if (!last) return null;
  const back = { ...last, pastRounds: progress.pastRounds.slice(0, -1) };
  return isTurnAbandoned(back, order) ? previousTurnOf(back, order) : back;
}

/** The last turn before this one whose contender is still there. Null if none is remembered. */
export function previousTurnOf(progress: Progress, order: Order): Progress | null {
  const shortened = progress.cycles.at(-1)?.slice(0, -1) ?? [];
  const cycles = [...progress.cycles.slice(0, -1), shortened].filter((cycle) => cycle.length > 0);
  if (cycles.length === 0) return previousRoundOf(progress, order);
  const back = { ...progress, cycles };
  return isTurnAbandoned(back, order) ? previousTurnOf(back, order) : back;
}

/** Any round, at the turn of `id` or else of whoever comes first. A remembered round is taken up where it stopped. */
export function jumpedTo(
  progress: Progress,
  order: Order,
  round: number,
  id: string | null,
): Progress {
  if (round === 0) return notStarted();
  const known = [...progress.pastRounds, progress].find((past) => past.round === round);
  const resumed = { ...roundOpened(progress, round), cycles: known?.cycles ?? [] };
  if (id !== null) return turnGivenTo(resumed, id);
  return whoseTurn(resumed) === null ? (afterTurn(resumed, order) ?? resumed) : resumed;
}
