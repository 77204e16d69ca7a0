import * as v from "valibot";
import { phrase, refuse } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { ownerOf } from "../../platform/engine/commands/senders";
import { requireModel } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { preparationBonus } from "../rules/pool";
import { splitPool } from "../rules/rolled-test";
import { traitOf } from "../rules/rolling/assemble";
import type { Choices } from "../rules/rolling/order";
import type { Situation } from "../rules/rolling/situation";
import { modelOfRoller } from "./situations";
import { spendForTest } from "./test-steps";

export const dropPreparation = defineCommand(
  "metal.dropPreparation",
  { by: ownerOf("actor"), input: { actor: v.string() } },
  (draft, { actor }) => {
    const model = requireModel(actor, MetalActor);
    draft.edit(model).preparation = null;
    draft.notice(phrase("BM.Notice.preparationDropped", { name: model.name }), {
      about: [model.parent],
      tells: "event",
    });
  },
);

export function prepare(draft: CommandDraft, situation: Situation, choices: Choices): void {
  if (choices.prepared) refuse("preparationFeedsNone");
  const model = modelOfRoller(situation);
  const test = spendForTest(draft, { ...situation, action: "action" }, { ...choices, risks: 0 });
  const { actor, name, skill, rank } = test;
  const dice = preparationBonus(splitPool(test).pool);
  if (model.preparation) draft.warnings.push(phrase("BM.Warning.preparationReplaced"));
  draft.edit(model).preparation = {
    id: draft.id,
    dice,
    blocked: 0,
    skill: traitOf(test),
    aspects: test.aspects.map(({ id }) => id),
  };
  draft.post({
    type: "preparation",
    system: { actor, name, skill, rank, dice },
    summary: phrase("BM.Summary.preparation", { name: model.name }),
    speaker: model.parent,
    visibility: choices.visibility,
  });
}
