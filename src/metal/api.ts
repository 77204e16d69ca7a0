/* `game.system.api.metal`. Released macros rely on it: add to it, never rename or remove. */
import { viewedScene } from "../platform/foundry/document-store";
import { notifyOnRefusal } from "../platform/foundry/i18n";
import { actingActor } from "../platform/models/lookup";
import { dealDamage } from "./cards/hit-commands";
import { request } from "./cards/roll-commands";
import { endPasseByHand } from "./combat/exal-commands";
import { readExal } from "./models/exal";
import { targets, usePower } from "./sheets/roll-controls";
import { begin } from "./sheets/roll-dialog";
import { skillNamed } from "./sheets/test-link";

/** The id of the card that was posted; null if a dialog was opened, or if the call was refused with a message. */
type Posted = Promise<string | null>;

interface Roller {
  /** A UUID. By default the selected token, else the user's character. */
  actor?: string;
  /** Rolls at once, with no dialog. */
  quick?: boolean;
}

const roller = ({ actor }: Roller): string => actor ?? actingActor().uuid;

export const api = {
  test: (input: Roller & { skill: string; difficulty?: number }): Posted =>
    notifyOnRefusal(() =>
      begin(
        { kind: "test", actor: roller(input) },
        { skill: skillNamed(input.skill), difficulty: input.difficulty },
        input.quick,
      ),
    ),

  attack: (input: Roller & { weapon: string; targets?: string[] }): Posted =>
    notifyOnRefusal(() =>
      begin(
        {
          kind: "attack",
          actor: roller(input),
          weapon: input.weapon,
          targets: input.targets ?? targets(),
        },
        {},
        input.quick,
      ),
    ),

  power: (input: Roller & { power: string }): Posted =>
    notifyOnRefusal(() => usePower(roller(input), input.power, input.quick ?? false)),

  request: (input: { actors: string[]; skill: string; difficulty?: number }): Posted =>
    notifyOnRefusal(() => request({ ...input, skill: skillNamed(input.skill) })),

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
