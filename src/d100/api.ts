/* `game.system.api.d100`. Released macros rely on it: add to it, never rename or remove. */
import type { Grade } from "./rules/rolls";
import { declare, type Declaration } from "./sheets/declare";

/** The id of the card that was posted; null if the call was refused with a message. */
type Posted = Promise<string | null>;

interface Roller {
  /** A UUID. By default the selected token, else the user's character. */
  actor?: string;
  grade?: Grade;
}

export const api = {
  /** `skill` is the id of a skill, or of one of the fighter's combat styles. */
  test: ({ skill, ...input }: Roller & { skill: string }): Posted =>
    declare({ ...input, action: "test", ref: skill }),

  /** `weapon` is the UUID or id of one of the fighter's weapons, or `unarmed`. */
  attack: ({
    weapon = "unarmed",
    ...input
  }: Roller & { weapon?: string; target?: string }): Posted =>
    declare({ ...input, action: "attack", ref: String(weapon).split(".").at(-1) }),

  act: (input: Declaration): Posted => declare(input),
};
