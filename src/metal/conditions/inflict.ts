/* Putting a condition on an actor and taking it off, inside a command. */
import { phrase } from "../../platform/core/refusal";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import type { MetalActor } from "../actors/metal-actor";
import { withCondition, type Condition, type HeldCondition } from "../rules/conditions";

/** It says nothing: the command's card shows the condition, or else it calls `noteInflicted`. */
export function inflict(draft: CommandDraft, model: MetalActor, condition: Condition): void {
  const data = draft.edit(model);
  data.conditions = withCondition(data.conditions, condition, game.time.worldTime);
  draft.announce("condition", { actor: model.uuid, condition: structuredClone(condition) });
}

export function noteInflicted(draft: CommandDraft, model: MetalActor, { name }: Condition): void {
  draft.notice(phrase("BM.Condition.inflicted", { name: model.name, condition: name }), {
    about: [model.parent],
    tells: "event",
  });
}

/** Takes away the conditions that are over, and returns them. An actor that has none stays out of the draft. */
export function removeConditions(
  draft: CommandDraft,
  model: MetalActor,
  isOver: (held: HeldCondition) => boolean,
): HeldCondition[] {
  const over = draft.peek(model).conditions.filter(isOver);
  if (over.length === 0) return [];
  const data = draft.edit(model);
  data.conditions = data.conditions.filter((held) => !isOver(held));
  return over;
}

/** Takes away the conditions that are over, and says so. `isSecret` keeps that for the GM, even if the actor is in view. */
export function endConditions(
  draft: CommandDraft,
  model: MetalActor,
  isOver: (held: HeldCondition) => boolean,
  isSecret = false,
): void {
  for (const { name } of removeConditions(draft, model, isOver)) {
    const line = phrase("BM.Condition.ended", { name: model.name, condition: name });
    draft.notice(line, isSecret ? { for: "gm" } : { about: [model.parent], tells: "event" });
  }
}

/** Ends one condition, if the actor holds it, and says so. */
export const endCondition = (draft: CommandDraft, model: MetalActor, id: string): void =>
  endConditions(draft, model, (held) => held.id === id);
