/* An ordeal is plain data that names no actor, so it can be written down long before anyone faces it. */
import type { InferInput } from "valibot";
import { refuse } from "../../platform/core/refusal";
import type { Posted } from "../../platform/targeting/targets";
import { dealDamage } from "../attacks/commands";
import { opposeTest, type sideInput } from "../rolls/opposed";
import { requestTest } from "../rolls/request";
import { RANKS, type Rank } from "../rules/figurant";
import { findSkill, type Skill } from "../rules/skills";
import type { Cost } from "./cost";

/** Each actor rolls, on one of `skills`. */
export interface AskedTest {
  kind: "request";
  skills: [Skill, ...Skill[]];
  difficulty: number;
  simple: boolean;
  /** `alone` forbids help, and `mustRoll` an automatic success. */
  alone: boolean;
  mustRoll: boolean;
  secret: boolean;
}

export interface OpposingSide {
  /** A skill or a figurant's pool. With neither, whoever rolls chooses. */
  trait: Skill | Rank | "";
  difficulty: number;
}

/** Two actors roll against each other, and the loser has failed. */
export interface OpposedTest {
  kind: "opposed";
  sides: [OpposingSide, OpposingSide];
}

export interface Ordeal {
  label: string;
  /** With no test, the cost is paid at once. */
  test: AskedTest | OpposedTest | { kind: "none" };
  cost: Cost;
}

export const askedTest = (skill: Skill = "athlete", difficulty = 0): AskedTest => ({
  kind: "request",
  skills: [skill],
  difficulty,
  simple: false,
  alone: false,
  mustRoll: false,
  secret: false,
});

function sideOf(actor: string, { trait, difficulty }: OpposingSide): InferInput<typeof sideInput> {
  const skill = findSkill(trait);
  // A figurant's Standard stands in for any skill.
  const rank = RANKS.find((each) => each === trait) ?? (skill ? "standard" : "");
  return { actor, skill: skill ?? "", rank, difficulty };
}

/** Puts actors through an ordeal. For an opposed test, `actors` are its two sides, in order. */
export function setOrdeal({ label, test, cost }: Ordeal, actors: string[]): Posted {
  switch (test.kind) {
    case "none":
      return dealDamage({ ...cost, label, targets: actors });
    case "request": {
      const [skill, ...otherSkills] = test.skills;
      return requestTest({ ...test, skill, otherSkills, actors, label, cost });
    }
    case "opposed": {
      const [first, second] = actors;
      if (!first || !second) refuse("needsTwoSides");
      const sides = { first: sideOf(first, test.sides[0]), second: sideOf(second, test.sides[1]) };
      return opposeTest({ ...sides, label, cost });
    }
  }
}
