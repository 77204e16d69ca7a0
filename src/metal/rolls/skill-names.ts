import { refuse } from "../../platform/core/refusal";
import { searchKey } from "../../platform/core/text";
import { t } from "../../platform/foundry/i18n";
import { SKILLS, type Skill } from "../rules/skills";

const spellingsOf = (skill: Skill): string[] =>
  [skill, t(`BM.Skill.${skill}`), t(`BM.SkillAlias.${skill}`)].map(searchKey);

/** A skill by its French or English name, or its id. A journal has one text for all readers. */
export const findSkillNamed = (name: string): Skill | undefined =>
  SKILLS.find((skill) => spellingsOf(skill).includes(searchKey(name)));

export const skillNamed = (name: string): Skill =>
  findSkillNamed(name) ?? refuse("unknownSkill", { name: name.trim() });
