/* An ordeal as the fields of its form, and back. */
import type { Data } from "../../platform/core/data";
import { parseInput, textInput } from "../../platform/engine/commands/inputs";
import { readConditionFields } from "../conditions/form";
import { difficultyInput } from "../rolls/inputs";
import { difficultyKey } from "../rolls/labels";
import { RANKS } from "../rules/figurant";
import { findSkill } from "../rules/skills";
import { costEntries, type Cost } from "./cost";
import { askedTest, type AskedTest, type OpposingSide, type Ordeal } from "./ordeal";

export const SIDES = ["first", "second"] as const;
export type SideName = (typeof SIDES)[number];

/** The fields of a form that opens on this test, and no cost. */
export function fieldsOf({ skills, difficulty, simple, alone, mustRoll, secret }: AskedTest): Data {
  const [skill, secondSkill = "", thirdSkill = ""] = skills;
  return {
    kind: "request",
    skill,
    secondSkill,
    thirdSkill,
    difficulty: difficultyKey(difficulty),
    simple,
    allowsHelp: !alone,
    allowsAutomatic: !mustRoll,
    secret,
    firstDifficulty: difficultyKey(0),
    secondDifficulty: difficultyKey(0),
  };
}

const difficultyIn = (difficulty: unknown): number =>
  parseInput({ difficulty: difficultyInput }, { difficulty }).difficulty;

function readSide(typed: Data, side: SideName): OpposingSide {
  const trait = String(typed[`${side}Trait`]);
  return {
    trait: findSkill(trait) ?? RANKS.find((rank) => rank === trait) ?? "",
    difficulty: difficultyIn(typed[`${side}Difficulty`]),
  };
}

function readTest(typed: Data): Ordeal["test"] {
  if (typed.kind === "none") return { kind: "none" };
  if (typed.kind === "opposed")
    return { kind: "opposed", sides: [readSide(typed, "first"), readSide(typed, "second")] };
  const test = askedTest(findSkill(String(typed.skill)), difficultyIn(typed.difficulty));
  const others = [typed.secondSkill, typed.thirdSkill].flatMap(
    (name) => findSkill(String(name)) ?? [],
  );
  return {
    ...test,
    skills: [test.skills[0], ...others],
    simple: typed.simple === true,
    alone: !typed.allowsHelp,
    mustRoll: !typed.allowsAutomatic,
    secret: typed.secret === true,
  };
}

/** An amount that is left empty costs nothing. */
const amountIn = (typed: unknown): string => String(typed).trim() || "0";

function readCost(typed: Data): Cost {
  return parseInput(costEntries, {
    damage: amountIn(typed.damage),
    social: typed.social,
    tension: amountIn(typed.tension),
    condition: readConditionFields(typed),
  });
}

export const readOrdeal = (typed: Data): Ordeal => ({
  ...parseInput({ label: textInput }, typed),
  test: readTest(typed),
  cost: readCost(typed),
});
