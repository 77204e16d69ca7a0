/** How an actor appears to those who cannot read its sheet. It holds no secret, so it may be stored. */
export interface Guise {
  /** Whether the GM hides the actor's token, or its row in the tracker. */
  isHidden: boolean;
  /** Null if the token keeps its name from players, in a world that heeds this. */
  name: string | null;
  portrait: string;
}

export const HIDDEN: Guise = { isHidden: true, name: null, portrait: "" };

export const mostVisible = (guises: readonly Guise[]): Guise | undefined =>
  guises.find(({ isHidden }) => !isHidden) ?? guises[0];

/** Hidden, or else nameless, or else under another name than the actor's own. */
export const mostSecret = (guises: readonly Guise[], ownName: string): Guise | undefined =>
  guises.find(({ isHidden }) => isHidden) ??
  guises.find(({ name }) => name === null) ??
  guises.find(({ name }) => name !== ownName) ??
  guises[0];
