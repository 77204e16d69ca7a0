import * as v from "valibot";
import { phrase, refuse } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { ownerOf } from "../../platform/engine/commands/senders";
import { modelIn, requireModel } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { restore } from "../actors/restore";
import { endCondition } from "../conditions/inflict";
import { conditionId } from "../rules/conditions";
import { RESTORED } from "../rules/rolling/power-effects";
import { BelongingModel, restoredLabel } from "./model";

function applyEffects(draft: CommandDraft, user: MetalActor, thing: BelongingModel): void {
  for (const kind of RESTORED.filter((each) => thing.restores[each] > 0)) {
    const amount = restore(draft, user, kind, thing.restores[kind]);
    if (amount > 0)
      draft.notice(restoredLabel(kind, amount), { about: [user.parent], tells: "numbers" });
  }
  if (thing.cures) endCondition(draft, user, conditionId(thing.cures));
}

/** Uses up one of a stack, for its holder's benefit. The last one takes its row along. */
export const useUp = defineCommand(
  "metal.useUp",
  { by: ownerOf("item"), input: { item: v.string() } },
  (draft, input) => {
    const thing = requireModel(input.item, BelongingModel);
    const { parent: item, quantity } = thing;
    const user = modelIn(item.parent, MetalActor) ?? refuse("wrongKind");
    const names = { name: user.name, what: item.name };
    if (user.state === "dead") refuse("deadUsesNothing", names);
    if (quantity === 0) refuse("tooFewHeld", { ...names, held: 0 });
    if (quantity > 1) draft.edit(thing).quantity -= 1;
    else draft.delete(item);
    draft.notice(phrase("BM.UseUp.done", names), { about: [user.parent], tells: "traits" });
    applyEffects(draft, user, thing);
  },
);
