/* A condition that is typed, in any form that draws the `condition-fields` partial, or given by a macro. */
import type { Data } from "../../platform/core/data";
import { parseInput, textInput } from "../../platform/engine/commands/inputs";
import { labelled, t } from "../../platform/foundry/i18n";
import { skillOptions, type SelectOptions } from "../rolls/labels";
import { ENDINGS, FIGURES, type Condition } from "../rules/conditions";
import { SKILLS } from "../rules/skills";
import { conditionInput } from "./fields";
import { conditionNamed, knownConditions } from "./known";

export interface ConditionFieldsView {
  /** The id of the list of names that the name's field suggests. */
  list: string;
  names: string[];
  name: string;
  figures: { id: string; label: string; value: number | "" }[];
  skills: { id: string; label: string; on: boolean }[];
  endings: SelectOptions;
  ends: string;
  count: number | "";
  /** Whether its figures are in view at first. */
  unfolded: boolean;
}

/** For the `condition-fields` partial: blank, or filled in with `shown`. */
export function conditionFieldsView(shown?: Condition): ConditionFieldsView {
  const ticked: readonly string[] = shown?.skills ?? [];
  return {
    list: `bm-conditions-${foundry.utils.randomID()}`,
    names: knownConditions().map(({ name }) => name),
    name: shown?.name ?? "",
    figures: FIGURES.map((id) => ({
      id,
      label: t(`BM.Condition.Figure.${id}`),
      value: shown?.[id] || "",
    })),
    skills: Object.entries(skillOptions()).map(([id, label]) => ({
      id,
      label,
      on: ticked.includes(id),
    })),
    endings: { "": "—", ...labelled("BM.Condition.Ends", ENDINGS) },
    ends: shown?.ends ?? "",
    count: shown?.count || "",
    unfolded: shown !== undefined,
  };
}

const isGiven = (value: unknown): boolean =>
  value !== undefined && value !== null && (typeof value !== "string" || value.trim() !== "");

/**
 * The condition that was typed, or a refusal. A known name brings its figures unless one is given, and then its duration
 * unless one is given. A `count` with no `ends` is a number of passes.
 */
export function conditionFrom(typed: Data): Condition {
  const given = Object.fromEntries(Object.entries(typed).filter(([, value]) => isGiven(value)));
  const known = conditionNamed(parseInput({ name: textInput }, given).name);
  const usual = FIGURES.some((figure) => figure in given) ? { icon: known?.icon } : known;
  const ending = "count" in given && { ends: "passes" };
  const condition = { ...usual, ...ending, ...given, name: known?.name ?? given.name };
  return parseInput({ condition: conditionInput }, { condition }).condition;
}

/** The condition in a form's fields. Null if they were all left blank. */
export function readConditionFields(values: Data): Condition | null {
  const fields = ["name", ...FIGURES, "ends", "count"];
  const typed: Data = Object.fromEntries(fields.map((id) => [id, values[`condition.${id}`]]));
  const skills = SKILLS.filter((skill) => values[`condition.skill.${skill}`] === true);
  if (skills.length > 0) typed.skills = skills;
  return Object.values(typed).some(isGiven) ? conditionFrom(typed) : null;
}
