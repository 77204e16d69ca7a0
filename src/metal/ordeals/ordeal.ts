import type { InferInput } from "valibot";
import { refuse } from "../../platform/core/refusal";
import type { Posted } from "../../platform/targeting/targets";
import { dealDamage } from "../attacks/commands";
import { opposeTest, type sideInput } from "../rolls/opposed";
import { requestTest } from "../rolls/request";
import { RANKS } from "../rules/figurant";
import type { OpposingSide, Ordeal } from "../rules/ordeal";
import { findSkill } from "../rules/skills";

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
