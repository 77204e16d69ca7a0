/* `game.system.api.metal`. Released macros rely on it: add to it, never rename or remove. */
import * as v from "valibot";
import { parseInput } from "../platform/commands/inputs";
import { checkObject } from "../platform/core/public";
import { refuse } from "../platform/core/refusal";
import { notifyOnRefusal } from "../platform/foundry/i18n";
import { NO_SCENE, viewedScene } from "../platform/foundry/scenes";
import { actingActor } from "../platform/models/lookup";
import { untilAwake } from "./commands/awakening";
import { endPasseByHand } from "./commands/exal";
import { dealDamage } from "./commands/hits";
import { requestTest } from "./commands/rolls";
import { targetUuids, usePower } from "./dialogs/roll-controls";
import { startRoll } from "./dialogs/roll-dialog";
import { skillNamed } from "./dialogs/test-link";
import { readExal, sceneNamed } from "./models/exal";

/** The id of the card that was posted; null if a dialog was opened, or if the call was refused with a message. */
type Posted = Promise<string | null>;

interface RollOptions {
  /** A UUID. By default the selected token, else the user's character. */
  actor?: string;
  /** Rolls at once, with no dialog. */
  quick?: boolean;
}

async function actorOf({ actor }: RollOptions): Promise<string> {
  const uuid = parseInput({ actor: v.nullish(v.string()) }, { actor }).actor ?? actingActor().uuid;
  await untilAwake(uuid);
  return uuid;
}

/** A call that names no skill is a fault of the macro, not a refusal to show at the table. */
function requireSkill(input: unknown): void {
  parseInput({ skill: v.string() }, input);
}

export const api = {
  async test(input: RollOptions & { skill: string; difficulty?: number }): Posted {
    requireSkill(input);
    return notifyOnRefusal(async () =>
      startRoll(
        { kind: "test", actor: await actorOf(input) },
        { skill: skillNamed(input.skill), difficulty: input.difficulty },
        input.quick,
      ),
    );
  },

  async attack(
    input: RollOptions & { weapon: string; targets?: string[]; helpers?: string[] },
  ): Posted {
    const { weapon, targets, helpers, quick } = checkObject(input);
    return notifyOnRefusal(async () =>
      startRoll(
        {
          kind: "attack",
          actor: await actorOf(input),
          weapon,
          targets: targets ?? targetUuids(),
          helpers,
        },
        {},
        quick,
      ),
    );
  },

  async power(input: RollOptions & { power: string }): Posted {
    const { power, quick = false } = checkObject(input);
    return notifyOnRefusal(async () => usePower(await actorOf(input), power, quick));
  },

  async request(input: { actors: string[]; skill: string; difficulty?: number }): Posted {
    requireSkill(input);
    return notifyOnRefusal(() => requestTest({ ...input, skill: skillNamed(input.skill) }));
  },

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
    const scene = parseInput({ scene: v.nullish(v.string()) }, input).scene ?? viewedScene();
    if (scene !== NO_SCENE && !sceneNamed(scene)) refuse("unknownScene", { scene });
    const { dice, lasting, pocket, pole } = readExal(scene);
    return { dice, lasting, pocket, pole };
  },

  endPasse: (input: { scene?: string } = {}): Posted => endPasseByHand(input),
};
