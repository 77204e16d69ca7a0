/* The usual bodies, and which of them a list of locations looks like. */
import { isArm, isLeg, type HitLocation, type NAMED_LOCATIONS, type Part } from "./location";

export const BODIES = ["humanoid", "quadruped", "winged", "insect", "serpent"] as const;
export type Body = (typeof BODIES)[number];

interface TemplateLocation extends Pick<HitLocation, "part" | "upTo" | "bonus"> {
  /** The location's id, if it is not that of its part. */
  id?: (typeof NAMED_LOCATIONS)[number];
}

const TEMPLATES: Record<Body, TemplateLocation[]> = {
  humanoid: [
    { part: "rightLeg", upTo: 3, bonus: 0 },
    { part: "leftLeg", upTo: 6, bonus: 0 },
    { part: "abdomen", upTo: 9, bonus: 1 },
    { part: "chest", upTo: 12, bonus: 2 },
    { part: "rightArm", upTo: 15, bonus: -1 },
    { part: "leftArm", upTo: 18, bonus: -1 },
    { part: "head", upTo: 20, bonus: 0 },
  ],
  quadruped: [
    { id: "rightHind", part: "rightLeg", upTo: 3, bonus: 0 },
    { id: "leftHind", part: "leftLeg", upTo: 6, bonus: 0 },
    { id: "hindquarters", part: "abdomen", upTo: 9, bonus: 1 },
    { id: "forequarters", part: "chest", upTo: 12, bonus: 2 },
    { id: "rightFore", part: "rightLeg", upTo: 15, bonus: 0 },
    { id: "leftFore", part: "leftLeg", upTo: 18, bonus: 0 },
    { part: "head", upTo: 20, bonus: 0 },
  ],
  winged: [
    { part: "rightLeg", upTo: 3, bonus: 0 },
    { part: "leftLeg", upTo: 6, bonus: 0 },
    { part: "abdomen", upTo: 9, bonus: 1 },
    { part: "chest", upTo: 12, bonus: 2 },
    { id: "rightWing", part: "limb", upTo: 15, bonus: -1 },
    { id: "leftWing", part: "limb", upTo: 18, bonus: -1 },
    { part: "head", upTo: 20, bonus: 0 },
  ],
  insect: [
    { id: "rightHind", part: "rightLeg", upTo: 1, bonus: -1 },
    { id: "leftHind", part: "leftLeg", upTo: 2, bonus: -1 },
    { id: "rightMiddle", part: "rightLeg", upTo: 3, bonus: -1 },
    { id: "leftMiddle", part: "leftLeg", upTo: 4, bonus: -1 },
    { part: "abdomen", upTo: 9, bonus: 1 },
    { id: "thorax", part: "chest", upTo: 13, bonus: 2 },
    { id: "rightFore", part: "rightLeg", upTo: 14, bonus: -1 },
    { id: "leftFore", part: "leftLeg", upTo: 15, bonus: -1 },
    { part: "head", upTo: 20, bonus: 0 },
  ],
  serpent: [
    { id: "tail", part: "limb", upTo: 4, bonus: 0 },
    { id: "hindBody", part: "abdomen", upTo: 9, bonus: 1 },
    { id: "midBody", part: "abdomen", upTo: 13, bonus: 2 },
    { id: "foreBody", part: "chest", upTo: 17, bonus: 1 },
    { part: "head", upTo: 20, bonus: 0 },
  ],
};

export const templateLocations = (body: Body): HitLocation[] =>
  TEMPLATES[body].map(({ id, part, upTo, bonus }) => ({
    id: id ?? part,
    part,
    name: "",
    upTo,
    bonus,
    printed: null,
    natural: 0,
    sundered: 0,
    damage: 0,
    treated: false,
  }));

export const humanBody = (): HitLocation[] => templateLocations("humanoid");

/**
 * The locations of another body. One that both bodies have keeps its wound, armour and printed hit points, and new ones
 * get the thinnest hide.
 */
export function reshaped(locations: HitLocation[], body: Body): HitLocation[] {
  const hide = locations.length > 0 ? Math.min(...locations.map(({ natural }) => natural)) : 0;
  return templateLocations(body).map((fresh) => {
    const kept = locations.find(({ id }) => id === fresh.id);
    const { part, upTo, bonus } = fresh;
    return kept ? { ...kept, part, upTo, bonus } : { ...fresh, natural: hide };
  });
}

/** The body that these locations are drawn as. Null if they are like none of the templates. */
export function bodyOf(locations: HitLocation[]): Body | null {
  const count = (part: Part): number => locations.filter((each) => each.part === part).length;
  const legs = locations.filter(isLeg).length;
  const arms = locations.filter(isArm).length;
  const otherLimbs = count("limb");
  if (legs >= 6) return "insect";
  if (legs === 0) return arms === 0 && otherLimbs <= 2 && count("head") > 0 ? "serpent" : null;
  if (legs === 2 && arms > 0) return otherLimbs <= 2 ? "humanoid" : null;
  if (otherLimbs >= 2) return "winged";
  return legs >= 4 ? "quadruped" : null;
}
