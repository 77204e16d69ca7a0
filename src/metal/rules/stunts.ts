import type { OpposedOutcome } from "./opposed";

/** The margin by which a stunt has won, its performer being the first side. Null unless it has. */
export const stuntMargin = (outcome: OpposedOutcome | null): number | null =>
  outcome?.winner === 0 ? outcome.margin : null;

/** The damage that a margin buys. A win with no lead is still worth one point. */
export const stuntDamage = (margin: number): number => Math.max(1, margin);
