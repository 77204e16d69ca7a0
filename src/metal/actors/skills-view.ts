import { iconPath } from "../../platform/core/system";
import { t } from "../../platform/foundry/i18n";
import { macroData } from "../../platform/ui/hotbar";
import { explainTerms } from "../rolls/labels";
import { SKILLS, type Skill } from "../rules/skills";
import type { CharacterModel } from "./character";

/** The score of a skill that was never learnt. */
const UNTRAINED = 1;

interface SkillRow {
  id: Skill;
  name: string;
  macro: string;
  value: number;
  /** Empty unless an effect changes the score. */
  why: string;
  stored: number;
}

/** For the `skills` partial. `trained` has the best first; the other lists go by name. */
export interface SkillsView {
  all: SkillRow[];
  trained: SkillRow[];
  others: SkillRow[];
}

function skillRow(model: CharacterModel, id: Skill): SkillRow {
  const name = t(`BM.Skill.${id}`);
  const macro = macroData({
    call: "metal.test",
    input: { skill: id, defaultActor: model.uuid },
    name,
    img: iconPath("rolling-dices"),
  });
  const term = model.skillTerm(id);
  const why = term.shares?.length ? explainTerms([term]).why : "";
  return { id, name, macro, value: term.value, why, stored: model._source.skills[id] };
}

export function skillsView(model: CharacterModel): SkillsView {
  const all = SKILLS.map((id) => skillRow(model, id)).sort((a, b) =>
    a.name.localeCompare(b.name, game.i18n.lang),
  );
  const isTrained = ({ value, stored }: SkillRow): boolean => Math.max(value, stored) > UNTRAINED;
  return {
    all,
    trained: all.filter(isTrained).sort((a, b) => b.value - a.value),
    others: all.filter((skill) => !isTrained(skill)),
  };
}
