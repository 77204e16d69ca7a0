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

/** The kinds of body part. `limb` is any that a human lacks: a tail, a wing. */
export const PARTS = [...HUMAN_PARTS, "limb"] as const;
export type Part = (typeof PARTS)[number];

export interface HitLocation {
  id: string;
  /** The kind of part, which decides how the location takes wounds and wears armour. A centaur has two of each leg. */
  part: Part;
  /** The location's own name; empty for its usual one. */
  name: string;
  /** The highest d20 face that strikes the location. */
  upTo: number;
  /** Hit points besides those of CON + SIZ. */
  bonus: number;
  /** The location's hit points as printed; null to use CON + SIZ and `bonus`. */
  printed: number | null;
  /** The location's own armour points. `sundered` counts those that it has lost. */
  natural: number;
  sundered: number;
  damage: number;
  /** Whether the location has had First Aid since it was last hurt. */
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

/** The locations of the body templates whose name is not that of their part. */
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
