/* `@Test[…]` links. */
import * as v from "valibot";
import { booleanInput } from "../../platform/commands/inputs";
import { refuse } from "../../platform/core/refusal";
import { searchKey } from "../../platform/core/text";
import { notifyOnRefusal, t } from "../../platform/foundry/i18n";
import { actingActor, selectedActors, targetedActors } from "../../platform/models/lookup";
import { defineControl } from "../../platform/ui/controls";
import type { TestLink } from "../../platform/ui/links";
import { actCommand } from "../commands/action";
import { GRADES, type Grade } from "../rules/arithmetic/rolls";
import { SKILLS, type Skill } from "../rules/fighter/fighter";
import { declareAction } from "./declare";

/** The targeted tokens, else the selected ones. */
export const pointedActors = (): Actor[] | undefined =>
  [targetedActors(), selectedActors()].find((actors) => actors.length > 0);

function playersCharacters(): Actor[] {
  const players = game.users.contents.filter(({ isGM }) => !isGM);
  const characters = players.flatMap(({ character }) => character ?? []);
  return characters.length > 0 ? characters : refuse("noActor");
}

/** One who lacks the skill is named in a message, and the others are still asked. Null if nobody was. */
export async function askForTest(
  actors: string[],
  ref: string,
  grade: Grade,
): Promise<string | null> {
  let lastCard: string | null = null;
  for (const actor of actors) {
    const card = await notifyOnRefusal(() =>
      actCommand({ action: "test", actor, ref, grade, asked: true }),
    );
    lastCard = card ?? lastCard;
  }
  return lastCard;
}

/** A player rolls; the GM asks others to. */
export const testLinkControl = defineControl(
  "d100.link",
  { ref: v.string(), grade: v.picklist(GRADES), shift: booleanInput },
  async ({ ref, grade, shift }) => {
    if (!game.user.isGM) {
      const intent = { action: "test", actor: actingActor().uuid, ref, grade };
      if (shift) await declareAction(intent);
      else await (await import("./action-dialog")).openActionDialog(intent);
      return;
    }
    const actors = pointedActors() ?? playersCharacters();
    await askForTest(
      actors.map(({ uuid }) => uuid),
      ref,
      grade,
    );
  },
);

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
export function readLink(text: string): TestLink {
  const { name, grade } = splitGrade(text);
  if (!name) refuse("d100.noSkillNamed");
  const ref = skillRef(name);
  const parts = [skillLabel(ref)];
  if (grade !== "standard") parts.push(t(`BM.D100.Grade.${grade}`));
  return { label: parts.join(" · "), control: "d100.link", input: { ref, grade } };
}
