/* Reading `@Test[…]` links. */
import { refuse } from "../../platform/core/refusal";
import { searchKey } from "../../platform/core/text";
import { t } from "../../platform/foundry/i18n";
import type { Link, LinkKind } from "../../platform/ui/links";
import { GRADES, type Grade } from "../rules/arithmetic/rolls";
import { SKILLS, type Skill } from "../rules/fighter/fighter";

const spellingsOf = (id: Skill | Grade): string[] =>
  t(`BM.D100.Spelling.${id}`).split(",").map(searchKey);

/** The id of a skill that the rules know by this name, in either language. Any other name stands for itself. */
export const skillRef = (name: string): string =>
  SKILLS.find((skill) => spellingsOf(skill).includes(searchKey(name))) ?? name.trim();

export function skillLabel(ref: string): string {
  const skill = SKILLS.find((id) => id === ref);
  return skill ? t(`BM.D100.Skill.${skill}`) : ref;
}

/** A grade has two words at most, and the longer reading wins: `very easy` is not `easy`. */
function splitGrade(text: string): { name: string; grade: Grade } {
  const words = text.trim().split(/\s+/);
  for (const length of [2, 1]) {
    const ending = searchKey(words.slice(-length).join(" "));
    const grade = GRADES.find((each) => spellingsOf(each).includes(ending));
    if (grade) return { name: words.slice(0, -length).join(" "), grade };
  }
  return { name: words.join(" "), grade: "standard" };
}

/** Any skill, then an optional grade: `endurance difficile`, `Lore (Marsh) hard`. */
function readLink(text: string, label: string): Link {
  const { name, grade } = splitGrade(text);
  if (!name) refuse("d100.noSkillNamed");
  const ref = skillRef(name);
  const parts = [skillLabel(ref)];
  if (grade !== "standard") parts.push(t(`BM.D100.Grade.${grade}`));
  return {
    buttons: [
      {
        label: label || parts.join(" · "),
        hint: t("BM.Link.hint"),
        control: "d100.link",
        input: { ref, grade },
      },
    ],
  };
}

export const testLink: LinkKind = { tags: ["Test"], read: readLink };
