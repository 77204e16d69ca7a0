import { refuse, type Phrase } from "../../platform/core/refusal";
import { woundLevel, type Wound } from "./damage";
import type { Fighter } from "./fighter";

/** The parts that armour can cover. */
export const HUMAN_PARTS = [
  "rightLeg",
  "leftLeg",
  "abdomen",
  "chest",
  "rightArm",
  "leftArm",
  "head",
] as const;

/** `limb` is any other: a tail, a wing. */
export const PARTS = [...HUMAN_PARTS, "limb"] as const;
export type Part = (typeof PARTS)[number];

export interface Location {
  id: string;
  /** How it takes wounds and wears armour. A centaur has two of each leg. */
  part: Part;
  /** Empty for the name of its part. */
  name: string;
  /** The highest d20 face that strikes it. */
  upTo: number;
  /** Hit points besides those of CON + SIZ. */
  bonus: number;
  natural: number;
  /** The natural armour points that were sundered. */
  sundered: number;
  damage: number;
  /** Whether First Aid has been given since it was last hurt. */
  treated: boolean;
}

export interface Armour {
  id: string;
  points: number;
  covers: Part[];
  worn: boolean;
  /** The points sundered from each part. */
  lost: Record<Part, number>;
}

export const humanBody = (): Location[] =>
  HUMAN_PARTS.map((part, at) => ({
    id: part,
    part,
    name: "",
    upTo: Math.min(20, 3 * at + 3),
    bonus: [0, 0, 1, 2, -1, -1][at] ?? 0,
    natural: 0,
    sundered: 0,
    damage: 0,
    treated: false,
  }));

export const isArm = ({ part }: Location): boolean => part.endsWith("Arm");
export const isLeg = ({ part }: Location): boolean => part.endsWith("Leg");
export const isVital = ({ part }: Location): boolean => ["abdomen", "chest", "head"].includes(part);

export const locationName = ({ name, part }: Location): Phrase | string =>
  name || { key: `BM.D100.Part.${part}` };

export const locationOf = (fighter: Fighter, id: string): Location | undefined =>
  fighter.locations.find((location) => location.id === id);

export const byFace = (fighter: Fighter): Location[] =>
  fighter.locations.toSorted((a, b) => a.upTo - b.upTo);

/** Faces above the last location's strike it too. */
export function locationAt(fighter: Fighter, face: number): Location {
  const sorted = byFace(fighter);
  return (
    sorted.find(({ upTo }) => face <= upTo) ??
    sorted.at(-1) ??
    refuse("d100.noBody", { name: fighter.name })
  );
}

export const maxHitPoints = (
  { characteristics: { con, siz } }: Fighter,
  { bonus }: Location,
): number => Math.max(1, Math.ceil((con + siz) / 5) + bonus);

export const hitPoints = (fighter: Fighter, location: Location): number =>
  maxHitPoints(fighter, location) - location.damage;

export const woundAt = (fighter: Fighter, location: Location): Wound =>
  woundLevel(hitPoints(fighter, location), maxHitPoints(fighter, location));

export const piecesOn = ({ armours }: Fighter, { part }: Location): Armour[] =>
  armours.filter(({ worn, covers }) => worn && covers.includes(part));

/** Of several pieces worn on one location, the best counts. */
export function armourAt(fighter: Fighter, location: Location): { worn: number; natural: number } {
  const worn = piecesOn(fighter, location).map(({ points, lost }) => points - lost[location.part]);
  return { worn: Math.max(0, ...worn), natural: Math.max(0, location.natural - location.sundered) };
}

export const isSundered = (fighter: Fighter, location: Location): boolean =>
  location.sundered > 0 || piecesOn(fighter, location).some(({ lost }) => lost[location.part] > 0);

/** Takes `points` off a location's armour for good: first off the `worn` points that met the blow, then the natural. */
export function stripArmour(
  fighter: Fighter,
  location: Location,
  points: number,
  worn: number,
): void {
  const left = Math.max(0, worn - points);
  for (const piece of worn ? piecesOn(fighter, location) : []) {
    piece.lost[location.part] = Math.max(piece.lost[location.part], piece.points - left);
  }
  location.sundered += Math.max(0, points - worn);
}
