/* `game.system.api.metal`. Released macros rely on it: add to it, never rename or remove. */
import { notifyOnRefusal } from "../platform/foundry/i18n";
import { viewedScene } from "../platform/foundry/scenes";
import { actingActor } from "../platform/models/lookup";
import { endPasseByHand } from "./commands/exal";
import { dealDamage } from "./commands/hits";
import { requestTest } from "./commands/rolls";
import { targetUuids, usePower } from "./dialogs/roll-controls";
import { startRoll } from "./dialogs/roll-dialog";
import { skillNamed } from "./dialogs/test-link";
import { readExal } from "./models/exal";

/** The id of the card that was posted; null if a dialog was opened, or if the call was refused with a message. */
type Posted = Promise<string | null>;

interface RollOptions {
  /** A UUID. By default the selected token, else the user's character. */
  actor?: string;
  /** Rolls at once, with no dialog. */
  quick?: boolean;
}

const actorOf = ({ actor }: RollOptions): string => actor ?? actingActor().uuid;

export const api = {
  test: (input: RollOptions & { skill: string; difficulty?: number }): Posted =>
    notifyOnRefusal(() =>
      startRoll(
        { kind: "test", actor: actorOf(input) },
        { skill: skillNamed(input.skill), difficulty: input.difficulty },
        input.quick,
      ),
    ),

  attack: (input: RollOptions & { weapon: string; targets?: string[] }): Posted =>
    notifyOnRefusal(() =>
      startRoll(
        {
          kind: "attack",
          actor: actorOf(input),
          weapon: input.weapon,
          targets: input.targets ?? targetUuids(),
        },
        {},
        input.quick,
      ),
    ),

  power: (input: RollOptions & { power: string }): Posted =>
    notifyOnRefusal(() => usePower(actorOf(input), input.power, input.quick ?? false)),

  request: (input: { actors: string[]; skill: string; difficulty?: number }): Posted =>
    notifyOnRefusal(() => requestTest({ ...input, skill: skillNamed(input.skill) })),

  damage: (input: {
    targets: string[];
    damage: number;
    social?: boolean;
    label?: string;
  }): Posted => dealDamage(input),

  exal(input: { scene?: string } = {}): {
    dice: number;
    lasting: string[];
    pocket: boolean;
    pole: boolean;
  } {
    const { dice, lasting, pocket, pole } = readExal(input.scene ?? viewedScene());
    return { dice, lasting, pocket, pole };
  },

  endPasse: (input: { scene?: string } = {}): Posted => endPasseByHand(input),
};
