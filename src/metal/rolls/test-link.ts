import { signed } from "../../platform/core/numbers";
import { parseWhole } from "../../platform/core/typed-numbers";
import { phrase, refuse } from "../../platform/core/refusal";
import { searchKey } from "../../platform/core/text";
import { t } from "../../platform/foundry/i18n";
import type { Link, LinkKind } from "../../platform/ui/links";
import { EASIEST, HARDEST, SKILLS, spelledDifficulty, type Skill } from "../rules/skills";

/** A skill by its French name, its name in the reader's language, or its id. A journal has one text for all readers. */
export function skillNamed(name: string): Skill {
  const spellings = (skill: Skill): string[] => [
    skill,
    t(`BM.Skill.${skill}`),
    t(`BM.SkillAlias.${skill}`),
  ];
  return (
    SKILLS.find((skill) => spellings(skill).map(searchKey).includes(searchKey(name))) ??
    refuse("unknownSkill", { name: name.trim() })
  );
}

function readLink(text: string, given: string): Link {
  const [, name = "", number = ""] = /^([\p{L}\p{M}\s]*)(.*)$/su.exec(text) ?? [];
  const skill = skillNamed(name);
  const difficulty = number.trim()
    ? parseWhole(phrase("BM.Dialog.difficulty"), spelledDifficulty(number), HARDEST, EASIEST)
    : 0;
  const label = [t(`BM.Skill.${skill}`), difficulty && signed(difficulty)]
    .filter(Boolean)
    .join(" ");
  return {
    buttons: [
      {
        label: given || label,
        hint: t("BM.Link.hint"),
        control: "metal.link",
        input: { skill, difficulty },
      },
    ],
  };
}

export const testLink: LinkKind = { tags: ["Test"], read: readLink };
