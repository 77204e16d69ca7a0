/* Rupture, initiative and actions, for sheets, the tracker and the forecast alike. */
import { half } from "../../platform/core/numbers";

/** One term of a sum that is shown with its parts. */
interface Addend {
  source: string;
  value: number;
}

/** The armour's term in a rupture. Armour counts for nothing in a social conflict. */
export const armourTerm = (protection: number, social: boolean): Addend => ({
  source: "armour",
  value: social ? 0 : protection,
});

export const characterRupture = (circumstance: Addend, gear: readonly Addend[]): Addend[] => [
  circumstance,
  ...gear,
  { source: "base", value: 1 },
];

export const characterInitiative = (circumstance: Addend, freeAspect: number): Addend[] => [
  circumstance,
  { source: "aspect", value: freeAspect },
];

/** Whether a figurant's speciality gives its initiative, unless the GM says otherwise. */
export const specialityFits = (attackRank: string, social: boolean): boolean =>
  !social && attackRank !== "standard";

/** Added to a character's tiebreak, so that characters win initiative ties whatever their skill. */
const CHARACTER_FIRST = 100;

/**
 * The number that breaks initiative ties. `level` is a character's circumstance skill, or a figurant's low standard
 * pool.
 */
export const tiebreakAt = (level: number, isCharacter: boolean): number =>
  level + (isCharacter ? CHARACTER_FIRST : 0);

export const actionsAt = (level: number): number => half(level);
