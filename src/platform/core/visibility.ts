/** Who reads a card: everyone, its author and the GMs, the GMs alone, or its author alone. */
export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
export type Visibility = (typeof VISIBILITIES)[number];
