/* `game.system.api.metal`. Released macros rely on it: add to it, never rename or remove. */
import * as v from "valibot";
import { writeChronicle } from "../platform/chronicle/command";
import { checkObject } from "../platform/core/public";
import { refuse } from "../platform/core/refusal";
import { parseInput, textInput } from "../platform/engine/commands/inputs";
import { isShiftHeld } from "../platform/foundry/adapter";
import { notifyOnRefusal, t } from "../platform/foundry/i18n";
import { NO_SCENE, viewedScene } from "../platform/foundry/scenes";
import { macroActor, macroUse, type MacroActor, type Usable } from "../platform/models/macros";
import type { Posted } from "../platform/targeting/targets";
import { MetalActor } from "./actors/metal-actor";
import { dealDamage } from "./attacks/commands";
import { useWeapon } from "./attacks/controls";
import { conditionCalled, type ConditionCall } from "./conditions/call";
import { addCondition } from "./conditions/commands";
import { endPasseByHand } from "./exal/commands";
import { readExal, sceneNamed } from "./exal/model";
import { usePower } from "./god-weapons/powers/controls";
import { untilMigrated } from "./migrations/legacy-weapons";
import { opposeTest } from "./rolls/opposed";
import { requestTest } from "./rolls/request";
import { startRoll } from "./rolls/start-roll";
import { skillNamed } from "./rolls/skill-names";
import type { Rank } from "./rules/figurant";
import { answersTo } from "./rules/rolling/roller";
import type { Skill } from "./rules/skills";

interface RollOptions extends MacroActor {
  /** Rolls at once, with no window. By default, whether Shift is held. */
  quick?: boolean;
}

const isQuick = ({ quick }: RollOptions): boolean => quick ?? isShiftHeld();

async function actorOf(input: RollOptions): Promise<string> {
  const { uuid } = macroActor(input, MetalActor);
  await untilMigrated(uuid);
  return uuid;
}

/** Of two weapons of one name, the one in hand comes first. */
function armsOf({ weapons }: MetalActor): Usable[] {
  const carried = weapons.toSorted((a, b) => Number(b.equipped) - Number(a.equipped));
  return [
    ...carried.map(({ figures }) => ({ ref: figures.uuid, name: figures.name })),
    { ref: "unarmed", name: t("BM.Arm.unarmed") },
    { ref: "social", name: t("BM.Arm.social") },
  ];
}

/** The bearer's powers. One that answers to `wanted` by any of its ids is listed under that id. */
const powersOf = ({ powers }: MetalActor, wanted: string): Usable[] =>
  powers.map((power) => ({ ref: answersTo(power, wanted) ? wanted : power.id, name: power.name }));

const targetsInput = v.nullish(v.array(v.string()));

/** What failing a test costs. */
interface CostInput {
  damage?: number;
  social?: boolean;
  tension?: number;
}

interface SideInput {
  actor: string;
  skill?: string;
  rank?: Rank;
  difficulty?: number;
}

function sideOf(side: SideInput): Omit<SideInput, "skill"> & { skill: Skill | "" } {
  const { skill } = parseInput({ skill: textInput }, side);
  return { ...side, skill: skill && skillNamed(skill) };
}

/** A call that names no skill is a fault of the macro, not a refusal to show at the table. */
function requireSkill(input: unknown): void {
  parseInput({ skill: v.string() }, input);
}

export const api = {
  async test(input: RollOptions & { skill: string; difficulty?: number }): Posted {
    requireSkill(input);
    const quick = isQuick(input);
    return notifyOnRefusal(async () => {
      const actor = await actorOf(input);
      const choices = { skill: skillNamed(input.skill), difficulty: input.difficulty };
      return startRoll({ kind: "test", actor }, choices, quick);
    });
  },

  async attack(
    input: RollOptions & { weapon: string; targets?: string[]; helpers?: string[] },
  ): Posted {
    const quick = isQuick(checkObject(input));
    return notifyOnRefusal(async () => {
      const { weapon, targets } = parseInput({ weapon: textInput, targets: targetsInput }, input);
      await actorOf(input);
      const { actor, ref } = macroUse(input, MetalActor, armsOf, weapon);
      return useWeapon({ actor, targets: targets ?? undefined, quick }, ref, input.helpers);
    });
  },

  async power(input: RollOptions & { power: string; targets?: string[] }): Posted {
    const quick = isQuick(checkObject(input));
    return notifyOnRefusal(async () => {
      const { power, targets } = parseInput({ power: v.string(), targets: targetsInput }, input);
      await actorOf(input);
      const { actor, ref } = macroUse(input, MetalActor, (model) => powersOf(model, power), power);
      return usePower({ actor, targets: targets ?? undefined, quick }, ref);
    });
  },

  async request(input: {
    actors: string[];
    skill: string;
    otherSkills?: string[];
    difficulty?: number;
    alone?: boolean;
    mustRoll?: boolean;
    cost?: CostInput;
  }): Posted {
    requireSkill(input);
    return notifyOnRefusal(async () => {
      const { otherSkills } = parseInput({ otherSkills: v.optional(v.array(v.string())) }, input);
      const skill = skillNamed(input.skill);
      return requestTest({ ...input, skill, otherSkills: otherSkills?.map(skillNamed) });
    });
  },

  async oppose(input: {
    first: SideInput;
    second: SideInput;
    label?: string;
    cost?: CostInput;
  }): Posted {
    const { first, second, label, cost } = checkObject(input);
    return notifyOnRefusal(() =>
      opposeTest({ first: sideOf(first), second: sideOf(second), label, cost }),
    );
  },

  async damage(input: {
    targets: string[];
    damage: number;
    social?: boolean;
    tension?: number;
    label?: string;
  }): Posted {
    return dealDamage(input);
  },

  async condition(input: ConditionCall): Posted {
    const { targets } = checkObject(input);
    return notifyOnRefusal(() => addCondition({ targets, condition: conditionCalled(input) }));
  },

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

  async endPasse(input: { scene?: string } = {}): Posted {
    return endPasseByHand(input);
  },

  endEvening: writeChronicle,
};
