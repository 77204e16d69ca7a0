/* Hit locations and the armour that covers them, as data. */
import type { Phrase } from "../../../platform/core/refusal";

/** The parts of a human body. */
const HUMAN_PARTS = [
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

export interface HitLocation {
  id: string;
  /** How it takes wounds and wears armour. A centaur has two of each leg. */
  part: Part;
  /** Empty for its usual name. */
  name: string;
  /** The highest d20 face that strikes it. */
  upTo: number;
  /** Hit points besides those of CON + SIZ. */
  bonus: number;
  /** Its hit points as printed; null for those of CON + SIZ and its bonus. */
  printed: number | null;
  /** Its own armour points, and how many of them were sundered. */
  natural: number;
  sundered: number;
  damage: number;
  /** Whether First Aid has been given since it was last hurt. */
  treated: boolean;
}

export interface Armour {
  id: string;
  name: string;
  points: number;
  covers: Part[];
  worn: boolean;
  /** The points sundered from each part. */
  lost: Record<Part, number>;
}

export const ARMOUR_LAYERS = ["worn", "natural"] as const;
export type ArmourLayer = (typeof ARMOUR_LAYERS)[number];

export const isArm = ({ part }: HitLocation): boolean => part === "rightArm" || part === "leftArm";
export const isLeg = ({ part }: HitLocation): boolean => part === "rightLeg" || part === "leftLeg";
export const isVital = ({ part }: HitLocation): boolean =>
  ["abdomen", "chest", "head"].includes(part);

/** The locations of the body templates that their part would not name. */
export const NAMED_LOCATIONS = [
  "rightHind",
  "leftHind",
  "rightMiddle",
  "leftMiddle",
  "rightFore",
  "leftFore",
  "hindquarters",
  "forequarters",
  "rightWing",
  "leftWing",
  "thorax",
  "tail",
  "hindBody",
  "midBody",
  "foreBody",
] as const;

export function locationName({ id, name, part }: HitLocation): Phrase | string {
  if (name) return name;
  const named = NAMED_LOCATIONS.find((known) => known === id);
  return { key: named ? `BM.D100.Location.${named}` : `BM.D100.Part.${part}` };
}

export const hasFourLegs = ({ locations }: { locations: HitLocation[] }): boolean =>
  locations.filter(isLeg).length >= 4;
