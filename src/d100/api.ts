/* `game.system.api.d100`. Released macros rely on it: add to it, never rename or remove. */
import { checkObject } from "../platform/core/public";
import { declareAction, type Declaration } from "./dialogs/declare";
import { skillRef } from "./dialogs/test-link";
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
  /** The id or the name of a skill, or of one of the fighter's combat styles. */
  skill: string;
}

interface AttackInput extends RollInput {
  /** The UUID or id of one of the fighter's weapons, or `unarmed`. */
  weapon?: string;
  target?: string;
}

export const api = {
  async test(input: TestInput): PostedCard {
    const { skill, ...rest } = checkObject(input);
    const ref = typeof skill === "string" ? skillRef(skill) : skill;
    return declareAction({ ...rest, action: "test", ref });
  },

  async attack(input: AttackInput = {}): PostedCard {
    const { weapon = FIST.id, ...rest } = checkObject(input);
    // A UUID ends with the id. Anything but a text is left for the command to refuse.
    const ref = typeof weapon === "string" ? weapon.split(".").at(-1) : weapon;
    return declareAction({ ...rest, action: "attack", ref });
  },

  async act(input: Declaration): PostedCard {
    return declareAction(checkObject(input));
  },
};
