export const SKILLS = [
  "administrator",
  "artisan",
  "artist",
  "athlete",
  "brawler",
  "boatman",
  "wanderer",
  "tinkerer",
  "townsman",
  "scout",
  "scholar",
  "swordsman",
  "courtier",
  "schemer",
  "thief",
  "merchant",
  "physician",
  "orator",
  "peasant",
  "entertainer",
  "soldier",
  "marksman",
  "huntsman",
  "traveller",
  "bearer",
] as const;

export type Skill = (typeof SKILLS)[number];

export const DESIRES = ["knowledge", "pleasure", "power", "wealth", "violence"] as const;

/** The named difficulties, with the dice that each spans from easiest to hardest. */
export const DIFFICULTIES = [
  { id: "verySimple", from: 1, to: 1 },
  { id: "simple", from: 0, to: 0 },
  { id: "complicated", from: -1, to: -2 },
  { id: "hard", from: -3, to: -4 },
  { id: "veryHard", from: -5, to: -7 },
  { id: "extreme", from: -8, to: -12 },
] as const;

export const EASIEST = 1;
export const HARDEST = -12;

/** The skill that stored text names, if any. */
export const findSkill = (id: string | undefined): Skill | undefined =>
  SKILLS.find((skill) => skill === id);

/**
 * A link's difficulty as a signed number. The GM screen writes a malus bare, in brackets: « Porteur (2) » is two dice
 * harder.
 */
export function spelledDifficulty(written: string): string {
  const bracketed = /^\((.*)\)$/s.exec(written.trim())?.[1]?.trim();
  if (bracketed === undefined) return written;
  return /^\d/.test(bracketed) ? `-${bracketed}` : bracketed;
}
