/* What a fighter's state allows, and what it does to its rolls. A `bar` is a code under `BM.Error.d100`. */
import { half } from "../../platform/core/numbers";
import { armourAt, isArm, isLeg, isVital, locationOf, type Location } from "./body";
import { conditionsOf, has, isOut, type Kind } from "./conditions";
import { IMPALEMENTS } from "./damage";
import { fatiguePenalties, skillValue, type Fighter, type Skill, type Style } from "./fighter";
import { combineGrades, GRADES, type Grade } from "./rolls";
import { isDisabled } from "./weapons";

const placesOf = (fighter: Fighter, kind: Kind): Location[] =>
  conditionsOf(fighter, kind).flatMap(({ location }) => locationOf(fighter, location) ?? []);

function barToAll(fighter: Fighter): string | undefined {
  if (isOut(fighter)) return "out";
  return placesOf(fighter, "stunned").some(({ part }) => part === "head") ? "senseless" : undefined;
}

export const barToDefend = (fighter: Fighter): string | undefined =>
  barToAll(fighter) ?? (has(fighter, "surprised") && !fighter.alert ? "surprised" : undefined);

export const barToAct = (fighter: Fighter): string | undefined =>
  barToAll(fighter) ?? (placesOf(fighter, "stunned").some(isVital) ? "winded" : undefined);

export const barToAttack = (fighter: Fighter): string | undefined =>
  barToAct(fighter) ?? conditionsOf(fighter, "surprised", "noAttack")[0]?.kind;

export const barToStep = (fighter: Fighter): string | undefined =>
  fighter.locations.some((leg) => isLeg(leg) && isDisabled(fighter, leg))
    ? "legDisabled"
    : undefined;

export const barToChangeRange = (fighter: Fighter): string | undefined =>
  has(fighter, "gripped") ? "gripped" : barToStep(fighter);

/** One way to make a roll. */
export interface Attempt {
  skill: Skill | Style;
  grade?: Grade;
  /** Grades harder, or easier if negative. */
  steps?: number;
  /** Fighting suffers from being prone or blind; dodging, only from being blind. */
  use?: "melee" | "ranged" | "dodge";
  atProne?: boolean;
}

/** A skill as it stands for one roll. `causes` are keys under `BM.D100.Cause`. */
export interface Rating {
  /** A key under `BM.D100.Skill`, and the name of the style if it is one. */
  skill: string;
  style: string;
  base: number;
  grade: Grade;
  causes: string[];
}

export function rate(
  fighter: Fighter,
  { skill, grade = "standard", steps = 0, use, atProne }: Attempt,
): Rating {
  const impalement =
    IMPALEMENTS[Math.max(0, ...conditionsOf(fighter, "impaled").map(({ amount }) => amount))];
  const penalties = Object.entries({
    fatigue: fatiguePenalties(fighter.fatigue).grade,
    impaled: impalement === "incapacitated" ? "herculean" : impalement,
    prone:
      has(fighter, "prone") && use && { melee: "formidable", ranged: "herculean", dodge: "" }[use],
    blinded: has(fighter, "blinded") && use && "herculean",
    atProne: atProne && "formidable",
  }).flatMap(([cause, penalty]) =>
    GRADES.filter((known) => known === penalty && known !== "standard").map((grade) => ({
      cause,
      grade,
    })),
  );
  const entangled = placesOf(fighter, "entangled").some((place) => !isArm(place) && !isLeg(place));
  return {
    ...(typeof skill === "string" ? { skill, style: "" } : { skill: "style", style: skill.name }),
    base: skillValue(fighter, skill),
    grade: combineGrades(
      [grade, ...penalties.map((penalty) => penalty.grade)],
      steps + Number(entangled),
    ),
    causes: [...penalties.map(({ cause }) => cause), ...(entangled ? ["entangled"] : [])],
  };
}

/** What is added to the d10, term by term. */
export function initiativeTerms(
  fighter: Fighter,
): Record<"base" | "armour" | "fatigue" | "surprise", number> {
  return {
    base: half(fighter.characteristics.dex + fighter.characteristics.int),
    armour:
      0 - Math.max(0, ...fighter.locations.map((location) => armourAt(fighter, location).worn)),
    fatigue: 0 - fatiguePenalties(fighter.fatigue).initiative,
    surprise: has(fighter, "surprised") ? -10 : 0,
  };
}
