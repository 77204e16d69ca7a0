import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import type { Restored } from "../rules/rolling/power-effects";
import { CharacterModel } from "./character";
import { FigurantModel } from "./figurant";
import type { MetalActor } from "./metal-actor";

/** Gives back Effort or boxes, or takes them again if `amount` is negative. Returns how much it could. */
export function restore(
  draft: CommandDraft,
  model: MetalActor,
  kind: Restored,
  amount: number,
): number {
  if (model instanceof FigurantModel) {
    // A figurant has one counter for everything, and no Effort.
    const data = draft.edit(model);
    const cleared = kind === "effort" ? 0 : Math.min(amount, data.ticked);
    data.ticked -= cleared;
    return cleared;
  }
  if (!(model instanceof CharacterModel)) return 0;
  const data = draft.edit(model);
  if (kind === "effort") {
    data.effort = Math.max(0, data.effort + amount);
    return amount;
  }
  const cleared = Math.min(amount, data.counters[kind]);
  data.counters[kind] -= cleared;
  return cleared;
}
