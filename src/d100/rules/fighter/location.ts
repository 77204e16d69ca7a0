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
  /** Empty for the name of its part. */
  name: string;
  /** The highest d20 face that strikes it. */
  upTo: number;
  /** Hit points besides those of CON + SIZ. */
  bonus: number;
  /** Its natural armour points, and how many of them were sundered. */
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

const HUMAN_BODY: Pick<HitLocation, "part" | "upTo" | "bonus">[] = [
  { part: "rightLeg", upTo: 3, bonus: 0 },
  { part: "leftLeg", upTo: 6, bonus: 0 },
  { part: "abdomen", upTo: 9, bonus: 1 },
  { part: "chest", upTo: 12, bonus: 2 },
  { part: "rightArm", upTo: 15, bonus: -1 },
  { part: "leftArm", upTo: 18, bonus: -1 },
  { part: "head", upTo: 20, bonus: 0 },
];

export const humanBody = (): HitLocation[] =>
  HUMAN_BODY.map(({ part, upTo, bonus }) => ({
    id: part,
    part,
    name: "",
    upTo,
    bonus,
    natural: 0,
    sundered: 0,
    damage: 0,
    treated: false,
  }));

export const isArm = ({ part }: HitLocation): boolean => part === "rightArm" || part === "leftArm";
export const isLeg = ({ part }: HitLocation): boolean => part === "rightLeg" || part === "leftLeg";
export const isVital = ({ part }: HitLocation): boolean =>
  ["abdomen", "chest", "head"].includes(part);

export const locationName = ({ name, part }: HitLocation): Phrase | string =>
  name || { key: `BM.D100.Part.${part}` };
