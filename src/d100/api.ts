/* `game.system.api.d100`. Released macros rely on it: add to it, never rename or remove. */
import { declareAction, type Declaration } from "./dialogs/declare";
import type { Grade } from "./rules/arithmetic/rolls";
import { FIST } from "./rules/fighter/weapon";

/** The id of the card that was posted; null if the call was refused with a message. */
type PostedCard = Promise<string | null>;

interface RollInput {
  /** A UUID. By default the selected token, else the user's character. */
  actor?: string;
  grade?: Grade;
}

interface TestInput extends RollInput {
  /** The id of a skill, or of one of the fighter's combat styles. */
  skill: string;
}

interface AttackInput extends RollInput {
  /** The UUID or id of one of the fighter's weapons, or `unarmed`. */
  weapon?: string;
  target?: string;
}

export const api = {
  test({ skill, ...input }: TestInput): PostedCard {
    return declareAction({ ...input, action: "test", ref: skill });
  },

  attack({ weapon = FIST.id, ...input }: AttackInput): PostedCard {
    // A macro may pass anything. A UUID ends with the id.
    const id = String(weapon).split(".").at(-1);
    return declareAction({ ...input, action: "attack", ref: id });
  },

  act(input: Declaration): PostedCard {
    return declareAction(input);
  },
};
