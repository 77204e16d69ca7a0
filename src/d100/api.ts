/* `game.system.api.d100`. Released macros rely on it: add to it, never rename or remove. */
import * as v from "valibot";
import { writeChronicle } from "../platform/chronicle/command";
import { checkObject } from "../platform/core/public";
import { documentNameOf, idOf } from "../platform/core/uuid";
import { parseInput, textInput } from "../platform/engine/commands/inputs";
import { isShiftHeld } from "../platform/foundry/adapter";
import { notifyOnRefusal } from "../platform/foundry/i18n";
import { actingActor } from "../platform/models/lookup";
import { macroActor, macroUse, type MacroActor, type Usable } from "../platform/models/macros";
import { promptAction } from "./dialogs/action-form";
import { declareAction, type Declaration } from "./dialogs/declare";
import { skillRef } from "./dialogs/test-link";
import { FighterModel } from "./models/fighter";
import type { Grade } from "./rules/arithmetic/rolls";
import { findSkill } from "./rules/fighter/fighter";
import { FIST, isInHand } from "./rules/fighter/weapon";

/** The id of the card that was posted; null if a window was opened, or if the call was refused with a message. */
type PostedCard = Promise<string | null>;

interface RollInput extends MacroActor {
  grade?: Grade;
  /** Opens the dialog first, unless Shift is held. */
  dialog?: boolean;
}

interface TestInput extends RollInput {
  /** The id or name of a skill, or of one of the fighter's combat styles. */
  skill: string;
}

interface AttackInput extends RollInput {
  /** The name, UUID or id of one of the fighter's weapons, or `unarmed`. */
  weapon?: string;
  target?: string;
}

/** Of two weapons of one name, the one in hand comes first. */
function weaponsOf(model: FighterModel): Usable[] {
  const { weapons } = model.asFighter();
  const carried = weapons.toSorted((a, b) => Number(isInHand(b)) - Number(isInHand(a)));
  return [...carried, FIST].map(({ id, name }) => ({ ref: id, name }));
}

function declare(input: Declaration & Pick<RollInput, "dialog">): PostedCard {
  const { actor = actingActor().uuid, dialog, ...declaration } = input;
  if (dialog && !isShiftHeld()) {
    return promptAction({ ...declaration, actor });
  }
  return declareAction({ ...declaration, actor });
}

export const api = {
  async test(input: TestInput): PostedCard {
    checkObject(input);
    return notifyOnRefusal(() => {
      const ref = skillRef(parseInput({ skill: textInput }, input).skill);
      const knowsIt = (model: FighterModel): boolean => Boolean(findSkill(model.asFighter(), ref));
      const actor = macroActor(input, FighterModel, knowsIt).parent.uuid;
      return declare({ ...input, action: "test", actor, ref });
    });
  },

  async attack(input: AttackInput = {}): PostedCard {
    checkObject(input);
    return notifyOnRefusal(() => {
      const { weapon } = parseInput({ weapon: v.optional(v.string(), FIST.id) }, input);
      const wanted = documentNameOf(weapon) === "Item" ? idOf(weapon) : weapon;
      const use = macroUse(input, FighterModel, weaponsOf, wanted);
      return declare({ ...input, ...use, action: "attack" });
    });
  },

  async act(input: Declaration): PostedCard {
    checkObject(input);
    return notifyOnRefusal(() => declare(input));
  },

  endEvening: writeChronicle,
};
