import { iconPath } from "../../platform/core/system";
import { t } from "../../platform/foundry/i18n";
import { macroData } from "../../platform/ui/hotbar";
import { explainRating, skillName } from "../cards/labels";
import { gradedSkill } from "../rules/arithmetic/rolls";
import {
  hasSkill,
  isStyle,
  SKILL_BASES,
  skillValue,
  type Characteristic,
  type CombatStyle,
  type Fighter,
  type Skill,
} from "../rules/fighter/fighter";
import { rate, type Attempt } from "../rules/fighter/rating";
import { herculeanTenth } from "../settings";

export interface ChanceView {
  label: string;
  chance: number;
  why: string;
  /** Whether the fighter's state makes it less than the skill. */
  lowered: boolean;
}

export interface SkillView extends ChanceView {
  ref: string;
  total: number;
  known: boolean;
  base: string;
  macro: string;
}

export const characteristicName = (id: Characteristic): string => t(`BM.D100.Characteristic.${id}`);

export function chanceView(fighter: Fighter, attempt: Attempt): ChanceView {
  const rating = rate(fighter, attempt);
  const chance = gradedSkill(rating.base, rating.grade, herculeanTenth.get());
  return {
    label: skillName(rating),
    chance,
    why: explainRating(rating),
    lowered: chance < rating.base,
  };
}

export function skillView(fighter: Fighter, skill: Skill | CombatStyle): SkillView {
  const ref = isStyle(skill) ? skill.id : skill;
  const view = chanceView(fighter, { skill });
  return {
    ...view,
    ref,
    total: skillValue(fighter, skill),
    known: hasSkill(fighter, skill),
    base: SKILL_BASES[isStyle(skill) ? "style" : skill].map(characteristicName).join(" + "),
    macro: macroData({
      call: "d100.test",
      input: { actor: fighter.id, skill: ref },
      name: view.label,
      img: iconPath("rolling-dices"),
    }),
  };
}
