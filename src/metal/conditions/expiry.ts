/* The conditions that end with a conflict, a scene or the clock. */
import * as v from "valibot";
import { CombatModel } from "../../platform/combat/models";
import type { Departure } from "../../platform/combat/ruleset";
import { phrase, type Phrase } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { findModel, modelIn, modelsIn } from "../../platform/models/lookup";
import type { Clock } from "../../platform/time/clock";
import { MetalActor } from "../actors/metal-actor";
import {
  endsWithConflict,
  endsWithScene,
  hasRunOut,
  type HeldCondition,
} from "../rules/conditions";
import { endConditions, removeConditions } from "./inflict";

/** A conflict is over for those who leave it. One that had not started ends nothing. */
export function endConflictConditions(draft: CommandDraft, departure: Departure): void {
  const { combatId, actors, unseen, endsCombat } = departure;
  if (!endsCombat && !modelIn(game.combats.get(combatId), CombatModel)?.isStarted) return;
  for (const model of modelsIn(actors, MetalActor))
    endConditions(draft, model, endsWithConflict, unseen.includes(model.uuid));
}

/** Ends the conditions that do not outlast a scene, and those whose hours are over at `until`. Returns that in words. */
export function endSceneConditions(
  draft: CommandDraft,
  model: MetalActor,
  until: number,
): Phrase[] {
  const over = removeConditions(
    draft,
    model,
    (held) => endsWithScene(held) || hasRunOut(held, until),
  );
  return over.map(({ name }) => phrase("BM.Condition.over", { condition: name }));
}

const isDue = (held: HeldCondition): boolean => hasRunOut(held, game.time.worldTime);

export const endDueConditions = defineCommand(
  "metal.endDueConditions",
  { by: "gm", input: { holders: v.array(v.string()) } },
  (draft, { holders }) => {
    for (const model of holders.flatMap((uuid) => findModel(uuid, MetalActor) ?? []))
      endConditions(draft, model, isDue);
  },
);

const heldBy = (actor: Actor): HeldCondition[] => modelIn(actor, MetalActor)?.conditions ?? [];

export const conditionClock: Clock = {
  isTimed: (actor) => heldBy(actor).some(({ ends }) => ends === "hours"),
  isDue: (actor) => heldBy(actor).some(isDue),
  playWhatIsDue: (actors) => endDueConditions({ holders: actors.map(({ uuid }) => uuid) }),
};
