import { iconPath } from "../../platform/core/system";
import { t } from "../../platform/foundry/i18n";
import { macroData } from "../../platform/ui/hotbar";
import { explainRating, skillName } from "../cards/labels";
import { gradedSkill } from "../rules/arithmetic/rolls";
import {
  hasSkill,
  isOtherSkill,
  isStyle,
  skillByFormula,
  skillValue,
  type AnySkill,
  type Characteristic,
  type Fighter,
} from "../rules/fighter/fighter";
import { plainAttempt, rate, type Attempt } from "../rules/fighter/rating";
import { herculeanTenth } from "../settings";
import { totalView, type TotalView } from "./total-views";

/** Stands for a number that a fighter does not have. */
export const NONE = "–";

export interface ChanceView {
  label: string;
  chance: number;
  why: string;
  /** Whether the fighter's state lowers the skill. */
  lowered: boolean;
}

export interface SkillView extends ChanceView {
  ref: string;
  typed: TotalView;
  known: boolean;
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

function typedSkill(fighter: Fighter, skill: AnySkill, label: string): TotalView {
  const total = hasSkill(fighter, skill) ? skillValue(fighter, skill) : NONE;
  if (isOtherSkill(skill))
    return { field: `system.otherSkills.${skill.id}.value`, label, total, differs: null };
  const field = isStyle(skill)
    ? `system.styles.${skill.id}.printed`
    : `system.printed.skills.${skill}`;
  const isUntrained = skill === "acrobatics" && fighter.training[skill] === 0;
  const byFormula = isUntrained ? NONE : skillByFormula(fighter, skill);
  return totalView({ field, label, total, byFormula });
}

export function skillView(fighter: Fighter, skill: AnySkill): SkillView {
  const ref = typeof skill === "string" ? skill : skill.id;
  const view = chanceView(fighter, plainAttempt(skill));
  return {
    ...view,
    ref,
    typed: typedSkill(fighter, skill, view.label),
    known: hasSkill(fighter, skill),
    macro: macroData({
      call: "d100.test",
      input: {
        skill: (typeof skill !== "string" && skill.name) || ref,
        defaultActor: fighter.id,
        dialog: true,
      },
      name: view.label,
      img: iconPath("rolling-dices"),
    }),
  };
}
