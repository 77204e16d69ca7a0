import * as v from "valibot";
import { phrase, refuse } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import { wholeInput } from "../../platform/engine/commands/inputs";
import { ownerOf } from "../../platform/engine/commands/senders";
import { requireModel } from "../../platform/models/lookup";
import { COUNTERS, EFFORT_PER_BOX } from "../rules/counters";
import { CharacterModel } from "./character";
import { FigurantModel } from "./figurant";

/** A click on a box: leaves exactly `boxes` of a counter ticked. */
export const tickBoxes = defineCommand(
  "metal.tick",
  {
    by: ownerOf("actor"),
    direct: true,
    input: {
      actor: v.string(),
      counter: v.picklist([...COUNTERS, "ticked"]),
      boxes: wholeInput("BM.Field.boxes", 0, 9999),
    },
  },
  (draft, { actor, counter, boxes }) => {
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
  { by: ownerOf("actor"), input: { actor: v.string() } },
  (draft, { actor }) => {
    const character = requireModel(actor, CharacterModel);
    if (character.isExhausted) refuse("tooExhausted", { name: character.name });
    const data = draft.edit(character);
    data.counters.fatigue += 1;
    data.effort += EFFORT_PER_BOX;
    draft.notice(
      phrase("BM.Notice.effortBought", { name: character.name, effort: EFFORT_PER_BOX }),
      { about: [character.parent], tells: "event" },
    );
  },
);
