/* An ordeal as the fields of its form, and back. */
import type { Data } from "../../platform/core/data";
import { parseInput, textInput } from "../../platform/engine/commands/inputs";
import { readConditionFields } from "../conditions/form";
import { difficultyInput } from "../rolls/inputs";
import { RANKS } from "../rules/figurant";
import { askedTest, type Cost, type OpposingSide, type Ordeal } from "../rules/ordeal";
import { findSkill } from "../rules/skills";
import { costEntries } from "./cost";

export const SIDES = ["first", "second"] as const;
export type SideName = (typeof SIDES)[number];

function sideFields(test: Ordeal["test"]): Data {
  const entries = SIDES.flatMap((id, index): [string, unknown][] => {
    const side = test.kind === "opposed" ? test.sides[index] : undefined;
    return [
      [`${id}Trait`, side?.trait ?? ""],
      [`${id}Difficulty`, side?.difficulty ?? 0],
    ];
  });
  return Object.fromEntries(entries);
}

/** The fields of a form that opens on this ordeal, but for its actors and its condition. */
export function fieldsOf({ label, test, cost }: Ordeal): Data {
  const asked = test.kind === "request" ? test : askedTest();
  const [skill, secondSkill = "", thirdSkill = ""] = asked.skills;
  return {
    kind: test.kind,
    label,
    skill,
    secondSkill,
    thirdSkill,
    difficulty: asked.difficulty,
    simple: asked.simple,
    allowsHelp: !asked.alone,
    allowsAutomatic: !asked.mustRoll,
    secret: asked.secret,
    ...sideFields(test),
    damage: cost.damage || "",
    social: cost.social,
    tension: cost.tension || "",
  };
}

const difficultyIn = (difficulty: unknown): number =>
  parseInput({ difficulty: difficultyInput }, { difficulty }).difficulty;

/** The name under which an ordeal keeps the actor of one side. */
type SideNamer = (side: SideName) => string;

function readSide(typed: Data, side: SideName, nameOf: SideNamer): OpposingSide {
  const trait = String(typed[`${side}Trait`]);
  return {
    name: nameOf(side),
    trait: findSkill(trait) ?? RANKS.find((rank) => rank === trait) ?? "",
    difficulty: difficultyIn(typed[`${side}Difficulty`]),
  };
}

function readTest(typed: Data, nameOf: SideNamer): Ordeal["test"] {
  if (typed.kind === "none") return { kind: "none" };
  if (typed.kind === "opposed")
    return {
      kind: "opposed",
      sides: [readSide(typed, "first", nameOf), readSide(typed, "second", nameOf)],
    };
  const test = askedTest(findSkill(String(typed.skill)), difficultyIn(typed.difficulty));
  const [skill] = test.skills;
  const others = [typed.secondSkill, typed.thirdSkill].flatMap(
    (name) => findSkill(String(name)) ?? [],
  );
  return {
    ...test,
    skills: [skill, ...new Set(others.filter((other) => other !== skill))],
    simple: typed.simple === true,
    alone: !typed.allowsHelp,
    mustRoll: !typed.allowsAutomatic,
    secret: typed.secret === true,
  };
}

/** An amount that is left empty costs nothing. */
const amountIn = (typed: unknown): string => String(typed).trim() || "0";

function readCost(typed: Data): Cost {
  const cost = parseInput(costEntries, {
    damage: amountIn(typed.damage),
    social: typed.social,
    tension: amountIn(typed.tension),
    condition: readConditionFields(typed),
  });
  return { ...cost, social: cost.social && cost.damage > 0 };
}

export const readOrdeal = (typed: Data, nameOf: SideNamer): Ordeal => ({
  ...parseInput({ label: textInput }, typed),
  test: readTest(typed, nameOf),
  cost: readCost(typed),
});
