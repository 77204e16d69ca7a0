/* What a click on a `@Test[…]` link does. */
import * as v from "valibot";
import { refuse } from "../../platform/core/refusal";
import { booleanInput } from "../../platform/engine/commands/inputs";
import { notifyOnRefusal } from "../../platform/foundry/i18n";
import { actingActor } from "../../platform/models/lookup";
import { preselected } from "../../platform/targeting/actors-form";
import { defineControl } from "../../platform/ui/controls";
import { actCommand } from "../commands/action";
import { FighterModel } from "../models/fighter";
import { GRADES, type Grade } from "../rules/arithmetic/rolls";
import { promptAction } from "./action-form";
import { declareAction } from "./declare";

function playersCharacters(): Actor[] {
  const players = game.users.contents.filter(({ isGM }) => !isGM);
  const characters = players.flatMap(({ character }) => character ?? []);
  return characters.length > 0 ? characters : refuse("noActor");
}

/** Posts a test for each actor, and warns of any who lacks the skill. Resolves to the last card's id, or null with none. */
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
      else await promptAction(intent);
      return;
    }
    const pointedAt = preselected(FighterModel).map(({ parent }) => parent);
    const actors = pointedAt.length > 0 ? pointedAt : playersCharacters();
    await askForTest(
      actors.map(({ uuid }) => uuid),
      ref,
      grade,
    );
  },
);
