import { sum } from "../../platform/core/numbers";

export interface Showing {
  success: boolean;
  qualities: number;
}

export interface OpposedOutcome {
  /** The index of the side that wins; null for a tie. */
  winner: 0 | 1 | null;
  /** The winner's lead, in qualities. A success with no quality still beats a failure, by 0. */
  margin: number;
}

const qualitiesOf = ({ success, qualities }: Showing): number => (success ? qualities : 0);

/** A success beats a failure, and between two successes the more qualities win. */
export function opposedOutcome(first: Showing, second: Showing): OpposedOutcome {
  const lead = qualitiesOf(first) - qualitiesOf(second);
  const advantage = Number(first.success) - Number(second.success) || lead;
  if (advantage === 0) return { winner: null, margin: 0 };
  return { winner: advantage > 0 ? 0 : 1, margin: Math.abs(lead) };
}

/** What a group achieves on one test. */
export function groupTotal(showings: readonly Showing[]): { successes: number; qualities: number } {
  return {
    successes: showings.filter(({ success }) => success).length,
    qualities: sum(showings.map(qualitiesOf)),
  };
}
