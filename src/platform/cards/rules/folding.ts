/* When a chat card folds to one line. */

/**
 * A `waiting` card needs something from someone. A `lingering` one is over, but has yet to be read, or may still be
 * corrected. A `settled` one has been read and closed.
 */
export type CardStage = "waiting" | "lingering" | "settled";

export interface FoldFacts {
  stage: CardStage;
  /** True if the viewer has folded the card by hand, false if they have opened it, else undefined. */
  choice: boolean | undefined;
  /** The viewer's setting. */
  foldsByItself: boolean;
  /** Whether the card is the latest, the viewer's own latest, or one whose dice they have picked. */
  isAtHand: () => boolean;
}

export function isFolded({ stage, choice, foldsByItself, isAtHand }: FoldFacts): boolean {
  if (stage === "waiting") return false;
  if (choice !== undefined) return choice;
  return foldsByItself && (stage === "settled" || !isAtHand());
}
