/** The experience at which a god-weapon reaches Puissance 1, 2, 3, 4 and 5. */
export const MIGHT_STEPS = [0, 50, 150, 300, 500];

export const mightOf = (experience: number): number =>
  MIGHT_STEPS.filter((step) => experience >= step).length;

export const POWER_CATEGORIES = ["minor", "major", "superior"] as const;
export type PowerCategory = (typeof POWER_CATEGORIES)[number];

/** What a power's category multiplies its experience cost by. */
export const CATEGORY_COST: Record<PowerCategory, number> = { minor: 1, major: 2, superior: 3 };

/** Who commands the bearer's body. */
export const REINS = ["bearer", "weapon"] as const;
export type Reins = (typeof REINS)[number];
