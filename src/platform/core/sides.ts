export const SIDES = ["party", "foes", "neutral"] as const;
export type Side = (typeof SIDES)[number];
