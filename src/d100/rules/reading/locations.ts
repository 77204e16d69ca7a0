/* Hit locations: their part from their name, and their place on the d20. */
import { phrase, Refusal, refuse } from "../../../platform/core/refusal";
import { problemAt, type Problem } from "../../../platform/import/rules/problems";
import { labelKey } from "../../../platform/import/rules/words";
import type { Part } from "../fighter/location";
import { assume, readNumber, type ReadFighter, type ReadLocation } from "./creature";

export interface PrintedLocation {
  line: number;
  name: string;
  /** Such as `01-03`, or `18`. */
  range: string;
  armour: string;
  hitPoints: string;
}

export interface PlacedLocation {
  line: number;
  from: number;
  location: ReadLocation;
}

const RIGHT = /\b(?:right|r|droite?)\b|\bd$/;
const LEFT = /\b(?:left|gauche)\b|^l\b|\bg$/;
const LEG = /\b(?:(?:fore|hind)?legs?|jambes?|pattes?|anterieure?|posterieure?)\b/;
const ARM = /\b(?:arms?|bras)\b/;

/** The words that give a location its part. The first entry that matches wins. */
const PARTS_BY_NAME: { words: RegExp; part: Part; isCertain: boolean }[] = [
  { words: /\b(?:heads?|tetes?)\b/, part: "head", isCertain: true },
  { words: /\b(?:chest|poitrine|poitrail|torso|torse|thorax)\b/, part: "chest", isCertain: true },
  { words: /\b(?:abdomen|belly|ventre)\b/, part: "abdomen", isCertain: true },
  {
    words: /\b(?:wings?|ailes?|tail|queue|tentac(?:le|ule)s?|pincers?|pinces?|fins?|nageoires?)\b/,
    part: "limb",
    isCertain: true,
  },
  { words: /\b(?:neck|cou|encolure|cephalothorax)\b/, part: "head", isCertain: false },
  {
    words: /\b(?:hind ?quarters?|croupe|arriere train|metathorax)\b/,
    part: "abdomen",
    isCertain: false,
  },
  {
    words: /\b(?:body|corps|tronc|fore ?quarters?|avant train|prothorax|length|segment)\b/,
    part: "chest",
    isCertain: false,
  },
];

function partOf(name: string): { part: Part; isCertain: boolean } {
  const key = labelKey(name);
  const [isRight, isLeft] = [RIGHT.test(key), LEFT.test(key)];
  if (isRight !== isLeft) {
    if (LEG.test(key)) return { part: isRight ? "rightLeg" : "leftLeg", isCertain: true };
    if (ARM.test(key)) return { part: isRight ? "rightArm" : "leftArm", isCertain: true };
  }
  return PARTS_BY_NAME.find(({ words }) => words.test(key)) ?? { part: "limb", isCertain: false };
}

export function placeLocation(fighter: ReadFighter, printed: PrintedLocation): PlacedLocation {
  const { line, name, range } = printed;
  const faces = range.split(/[-−‐-―]/).map((face) => readNumber("face", name, face));
  const [from = 0, upTo = from] = faces;
  if (upTo < from || faces.length > 2) refuse("reading.badRange", { name, range });
  const { part, isCertain } = partOf(name);
  if (!isCertain) assume(fighter, line, "part", { name, part: phrase(`BM.D100.Part.${part}`) });
  const armour = /^[-–—]$/.test(printed.armour) ? 0 : readNumber("armour", name, printed.armour);
  const hitPoints = readNumber("hitPoints", name, printed.hitPoints);
  return { line, from, location: { name, part, upTo, armour, hitPoints } };
}

const LAST_FACE = 20;

/** Gives a fighter its locations, and says where their ranges overlap or leave faces out. */
export function setLocations(fighter: ReadFighter, placed: PlacedLocation[]): Problem[] {
  const sorted = placed.toSorted((a, b) => a.location.upTo - b.location.upTo);
  fighter.locations = sorted.map(({ location }) => location);
  if (!sorted.length) assume(fighter, fighter.line, "noLocations");

  return sorted.flatMap(({ line, from, location: { name, upTo } }, at) => {
    const previous = sorted[at - 1]?.location;
    const expected = (previous?.upTo ?? 0) + 1;
    const slips: Refusal[] = [];
    if (previous && from < expected)
      slips.push(new Refusal("reading.overlap", { name, other: previous.name }));
    if (from > expected) slips.push(new Refusal("reading.gap", { name, face: expected }));
    if (at === sorted.length - 1 && upTo < LAST_FACE)
      slips.push(new Refusal("reading.gap", { name, face: upTo + 1 }));
    return slips.map((slip) => problemAt(line, slip));
  });
}
