/* What a fighter's state does to its rolls. */
import { half } from "../../../platform/core/numbers";
import type { Share } from "../../../platform/effects/rules/shares";
import { IMPALEMENTS } from "../arithmetic/damage";
import { combineGrades, type Grade } from "../arithmetic/rolls";
import { armourAt } from "./body";
import { skillShares } from "./effect-shares";
import { fatiguePenalties, isStyle, skillValue, type AnySkill, type Fighter } from "./fighter";
import { isArm, isLeg } from "./location";
import { conditionsOf, hasCondition, hasConditionAt } from "./state";

/** One way to make a roll. */
export interface Attempt {
  skill: AnySkill;
  grade?: Grade;
  /** Grades harder, or easier if negative. */
  steps?: number;
  /** What the roll is for. Fighting suffers from being prone or blind; dodging, only from being blind. */
  use?: "melee" | "ranged" | "dodge";
  /** Whether the roll is a shot at a prone target. */
  atProne?: boolean;
  isCharge?: boolean;
}

/** A skill as it stands for one roll. */
export interface Rating {
  /** A key under `BM.D100.Skill`. */
  skill: string;
  /** The name of a combat style, or of a skill that the rules do not know. */
  style: string;
  base: number;
  /** What Active Effects count for in `base`. The logs of older cards have none. */
  shares?: Share[];
  grade: Grade;
  /** What made the roll harder: keys under `BM.D100.Cause`. */
  causes: string[];
}

interface Penalty {
  cause: "fatigue" | "impaled" | "prone" | "blinded" | "atProne" | "charge";
  grade: Grade;
}

function impalementGrade(fighter: Fighter): Grade {
  const penalties = conditionsOf(fighter, "impaled").map(({ penalty }) => penalty);
  const worst = IMPALEMENTS.findLast((penalty) => penalties.includes(penalty)) ?? "none";
  if (worst === "none") return "standard";
  return worst === "incapacitated" ? "herculean" : worst;
}

function penaltiesTo(fighter: Fighter, { use, atProne, isCharge }: Attempt): Penalty[] {
  const penalties: Penalty[] = [
    { cause: "fatigue", grade: fatiguePenalties(fighter.fatigue).grade },
    { cause: "impaled", grade: impalementGrade(fighter) },
  ];
  if (hasCondition(fighter, "prone")) {
    if (use === "melee") penalties.push({ cause: "prone", grade: "formidable" });
    if (use === "ranged") penalties.push({ cause: "prone", grade: "herculean" });
  }
  if (use && hasCondition(fighter, "blinded"))
    penalties.push({ cause: "blinded", grade: "herculean" });
  if (atProne) penalties.push({ cause: "atProne", grade: "formidable" });
  if (isCharge) penalties.push({ cause: "charge", grade: "hard" });
  return penalties.filter(({ grade }) => grade !== "standard");
}

/** An entangled arm or leg is disabled. Anywhere else, the tangle hampers every roll. */
const isHamperedByTangle = (fighter: Fighter): boolean =>
  fighter.locations.some(
    (location) =>
      !isArm(location) && !isLeg(location) && hasConditionAt(fighter, location, "entangled"),
  );

function namesOf(skill: AnySkill): Pick<Rating, "skill" | "style"> {
  if (typeof skill === "string") return { skill, style: "" };
  return { skill: isStyle(skill) ? "style" : "other", style: skill.name };
}

/**
 * The attempt for a plain test of a skill. A skill that serves to fight or to dodge takes the same penalties as in a
 * fight.
 */
export function plainAttempt(skill: AnySkill): Attempt {
  if (isStyle(skill) || skill === "unarmed") return { skill, use: "melee" };
  return skill === "evade" ? { skill, use: "dodge" } : { skill };
}

export function rate(fighter: Fighter, attempt: Attempt): Rating {
  const { skill, grade = "standard" } = attempt;
  const penalties = penaltiesTo(fighter, attempt);
  const causes: string[] = penalties.map(({ cause }) => cause);
  let steps = attempt.steps ?? 0;
  if (isHamperedByTangle(fighter)) {
    steps += 1;
    causes.push("entangled");
  }
  return {
    ...namesOf(skill),
    base: skillValue(fighter, skill),
    shares: skillShares(fighter, skill),
    grade: combineGrades([grade, ...penalties.map((penalty) => penalty.grade)], steps),
    causes,
  };
}

export function initiativeByFormula(fighter: Fighter): Record<"base" | "armour", number> {
  const worn = fighter.locations.map((location) => armourAt(fighter, location).worn);
  // Subtracted from 0, since negating 0 gives -0.
  return {
    base: half(fighter.characteristics.dex + fighter.characteristics.int),
    armour: 0 - Math.max(0, ...worn),
  };
}

/** The terms that a fighter adds to its initiative d10. */
export function initiativeTerms(
  fighter: Fighter,
): Record<"base" | "armour" | "fatigue" | "surprise", number> {
  const { initiative } = fighter.printed;
  return {
    ...(initiative === null ? initiativeByFormula(fighter) : { base: initiative, armour: 0 }),
    fatigue: 0 - fatiguePenalties(fighter.fatigue).initiative,
    surprise: hasCondition(fighter, "surprised") ? -10 : 0,
  };
}
