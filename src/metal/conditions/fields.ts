/* A condition as documents store it, and as commands take it. */
import * as v from "valibot";
import { refuse } from "../../platform/core/refusal";
import { textInput, wholeInput } from "../../platform/engine/commands/inputs";
import {
  choice,
  group,
  list,
  number,
  text,
  whole,
  type Fields,
} from "../../platform/models/fields";
import {
  CONDITION_ICONS,
  CONDITION_LIMITS,
  ENDINGS,
  isCounted,
  type Condition,
  type HeldCondition,
} from "../rules/conditions";
import { SKILLS } from "../rules/skills";

const { change, damage, count } = CONDITION_LIMITS;

const changeField = whole(0, -change, change);

const conditionFields: Fields<Condition> = {
  name: text(),
  icon: choice(CONDITION_ICONS),
  dice: changeField,
  skills: list(choice(SKILLS)),
  menace: changeField,
  cover: changeField,
  rupture: changeField,
  initiative: changeField,
  actions: changeField,
  damage: whole(0, 0, damage),
  ends: choice(ENDINGS),
  count: whole(0, 0, count),
};

export const conditionField = group(conditionFields);

export const heldConditionsField = list(
  group<HeldCondition>({ ...conditionFields, id: text(), since: number(), passes: whole() }),
);

const changeInput = (label: string): v.GenericSchema<string | number | undefined, number> =>
  v.optional(wholeInput(label, -change, change), 0);

function checked(condition: Condition): Condition {
  if (!condition.name) refuse("unnamedCondition");
  const counts = isCounted(condition.ends);
  if (counts && condition.count === 0) refuse("conditionNeedsCount");
  const skills = [...new Set(condition.skills)];
  return { ...condition, skills, count: counts ? condition.count : 0 };
}

/** A whole condition. What is left out changes nothing, and by default it ends by hand. */
export const conditionInput = v.pipe(
  v.object({
    name: textInput,
    icon: v.optional(v.picklist(CONDITION_ICONS), "afflicted"),
    dice: changeInput("BM.Condition.Figure.dice"),
    skills: v.optional(v.array(v.picklist(SKILLS)), () => []),
    menace: changeInput("BM.Condition.Figure.menace"),
    cover: changeInput("BM.Condition.Figure.cover"),
    rupture: changeInput("BM.Condition.Figure.rupture"),
    initiative: changeInput("BM.Condition.Figure.initiative"),
    actions: changeInput("BM.Condition.Figure.actions"),
    damage: v.optional(wholeInput("BM.Condition.Figure.damage", 0, damage), 0),
    ends: v.optional(v.picklist(ENDINGS), "hand"),
    count: v.optional(wholeInput("BM.Condition.count", 0, count), 0),
  }),
  v.transform(checked),
);
