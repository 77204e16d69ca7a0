/* Reading `@Test[…]` links. */
import { actorsInPlay } from "../../platform/actors/in-play";
import { refuse } from "../../platform/core/refusal";
import { searchKey } from "../../platform/core/text";
import { t } from "../../platform/foundry/i18n";
import { outsideBrackets, splitAt } from "../../platform/import/rules/clauses";
import { labelKey, tidy } from "../../platform/import/rules/words";
import { modelsIn } from "../../platform/models/lookup";
import { brokenTestText, type Link, type LinkKind } from "../../platform/ui/links";
import { FighterModel } from "../models/fighter";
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

const gradeNamed = (name: string): Grade | undefined =>
  GRADES.find((grade) => spellingsOf(grade).includes(labelKey(name)));

/** A grade has two words at most, and the longer reading wins: `very easy` is not `easy`. */
function splitGrade(text: string): { name: string; grade: Grade | undefined } {
  const words = text.replace(/(?<=\S)\(/g, " (").split(" ");
  for (const length of [2, 1]) {
    const ending = words.slice(-length).join(" ");
    // The last word of `Craft (Making it easy)` is no grade.
    const grade = /^[^(]*\)$/.test(ending) ? undefined : gradeNamed(ending);
    const name = words.slice(0, -length).join(" ");
    if (grade) return { name: name.replace(/ [-–—·]$/, ""), grade };
  }
  return { name: text, grade: undefined };
}

function isSkillInPlay(name: string): boolean {
  const fighters = modelsIn(actorsInPlay(), FighterModel);
  const skills = fighters.flatMap(({ otherSkills, styles }) => [...otherSkills, ...styles]);
  return skills.some((skill) => searchKey(skill.name) === searchKey(name));
}

/** A fighter's own skill may hold « ou » or a comma in its name. */
const partsOf = (text: string): string[] =>
  isSkillInPlay(splitGrade(text).name) ? [text] : splitAt(text, "[,;:]| (?:ou|or) ");

/** What only Métal's links can say. */
const BEYOND_A_TEST = /\b(?:secret|echec|failure|degats?|damage)\b/;

/** Any skill or choice of skills, and an optional grade: `endurance difficile`, `Lore (Marsh) or Perception, hard`. */
function readTest(text: string): { refs: string[]; grade: Grade } {
  const isBeyond = BEYOND_A_TEST.test(outsideBrackets(text));
  if (isBeyond && !isSkillInPlay(splitGrade(text).name)) refuse("d100.linkSaysMore");
  const parts = partsOf(text).map(splitGrade);
  const refs = parts.filter(({ name }) => name).map(({ name }) => skillRef(name));
  const [grade = "standard", otherGrade] = new Set(parts.flatMap((part) => part.grade ?? []));
  if (refs.length === 0) refuse("d100.noSkillNamed");
  if (otherGrade) refuse("d100.linkTwoGrades");
  return { refs: [...new Set(refs)], grade };
}

/** A choice of skills gives a button for each. */
function readLink(text: string, label: string): Link {
  const { refs, grade } = readTest(tidy(text));
  const isChoice = refs.length > 1;
  const ending = grade === "standard" ? "" : ` · ${t(`BM.D100.Grade.${grade}`)}`;
  const buttons = refs.map((ref) => ({
    label: (!isChoice && label) || skillLabel(ref) + ending,
    hint: t("BM.Link.hint"),
    control: "d100.link",
    input: { ref, grade },
  }));
  return { title: isChoice ? label : "", buttons, conjunction: t("BM.Link.or") };
}

export const testLink: LinkKind = {
  tags: ["Test"],
  read: readLink,
  playersReadBroken: brokenTestText,
};
