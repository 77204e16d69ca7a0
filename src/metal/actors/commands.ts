import * as v from "valibot";
import { phrase, refuse } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import { wholeInput } from "../../platform/engine/commands/inputs";
import { requireModel } from "../../platform/models/lookup";
import { COUNTERS, EFFORT_PER_BOX } from "../rules/counters";
import { CharacterModel } from "./character";
import { FigurantModel } from "./figurant";
import { MetalActor } from "./metal-actor";

/** A click on a box: leaves exactly `boxes` of a counter ticked. */
export const tickBoxes = defineCommand(
  "metal.tick",
  {
    actor: v.string(),
    counter: v.picklist([...COUNTERS, "ticked"]),
    boxes: wholeInput("BM.Field.boxes", 0, 9999),
  },
  (draft, { actor, counter, boxes }) => {
    draft.requireOwner(requireModel(actor, MetalActor).parent);
    if (counter === "ticked") {
      const figurant = requireModel(actor, FigurantModel);
      draft.edit(figurant).ticked = Math.min(boxes, figurant.size);
    } else {
      const { counters } = draft.edit(requireModel(actor, CharacterModel));
      counters[counter] = boxes;
    }
  },
);

export const buyEffort = defineCommand(
  "metal.buyEffort",
  { actor: v.string() },
  (draft, { actor }) => {
    const character = requireModel(actor, CharacterModel);
    draft.requireOwner(character.parent);
    if (character.isExhausted) refuse("tooExhausted", { name: character.name });
    const data = draft.edit(character);
    data.counters.fatigue += 1;
    data.effort += EFFORT_PER_BOX;
    draft.noticeSpeaker = character.parent;
    draft.notice(
      phrase("BM.Notice.effortBought", { name: character.name, effort: EFFORT_PER_BOX }),
    );
  },
);

export const dropPreparation = defineCommand(
  "metal.dropPreparation",
  { actor: v.string() },
  (draft, { actor }) => {
    const model = requireModel(actor, MetalActor);
    draft.requireOwner(model.parent);
    draft.edit(model).preparation = null;
    draft.noticeSpeaker = model.parent;
    draft.notice(phrase("BM.Notice.preparationDropped", { name: model.name }));
  },
);
