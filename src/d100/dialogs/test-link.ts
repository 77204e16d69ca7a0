/* `@Test[…]` links. */
import * as v from "valibot";
import { refuse } from "../../platform/core/refusal";
import { searchKey } from "../../platform/core/text";
import { t } from "../../platform/foundry/i18n";
import { selectedActors, targetedActors } from "../../platform/models/lookup";
import { defineControl } from "../../platform/ui/controls";
import type { TestLink } from "../../platform/ui/links";
import { actCommand } from "../commands/action";
import { GRADES, type Grade } from "../rules/arithmetic/rolls";
import { SKILLS, type Skill } from "../rules/fighter/fighter";
import { declareAction } from "./declare";

/** The targeted tokens, else the selected ones, else every player's character. */
function actorsToAsk(): Actor[] {
  const players = game.users.contents.filter(({ isGM }) => !isGM);
  const characters = players.flatMap(({ character }) => character ?? []);
  const candidates = [targetedActors(), selectedActors(), characters];
  return candidates.find((actors) => actors.length > 0) ?? refuse("noActor");
}

/** A player rolls; the GM asks others to. */
export const testLinkControl = defineControl(
  "d100.link",
  { ref: v.string(), grade: v.picklist(GRADES) },
  async ({ ref, grade }) => {
    if (!game.user.isGM) {
      await declareAction({ action: "test", ref, grade });
      return;
    }
    for (const { uuid } of actorsToAsk()) {
      await actCommand({ action: "test", actor: uuid, ref, grade, asked: true });
    }
  },
);

const spellingsOf = (id: Skill | Grade): string[] =>
  t(`BM.D100.Spelling.${id}`).split(",").map(searchKey);

/** Every way to write a test. The standard grade may be left out. */
function spellingsOfTest(skill: Skill, grade: Grade): string[] {
  const skills = spellingsOf(skill);
  const graded = skills.flatMap((name) => spellingsOf(grade).map((word) => `${name} ${word}`));
  return grade === "standard" ? [...skills, ...graded] : graded;
}

function linkLabel(skill: Skill, grade: Grade): string {
  const name = t(`BM.D100.Skill.${skill}`);
  return grade === "standard" ? name : `${name} · ${t(`BM.D100.Grade.${grade}`)}`;
}

/** A skill then an optional grade, each by its name in either language: `endurance difficile`, `brawn hard`. */
export function readLink(text: string): TestLink {
  const wanted = searchKey(text);
  for (const skill of SKILLS) {
    const grade = GRADES.find((each) => spellingsOfTest(skill, each).includes(wanted));
    if (grade)
      return { label: linkLabel(skill, grade), control: "d100.link", input: { ref: skill, grade } };
  }
  return refuse("d100.unknownSkill", { text });
}
