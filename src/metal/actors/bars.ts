/* What is typed in a token's bar. */
import * as v from "valibot";
import { barEntries, valueAfterTyping } from "../../platform/actors/bars";
import { clamp } from "../../platform/core/numbers";
import { defineCommand } from "../../platform/engine/commands/command";
import { ownerOf } from "../../platform/engine/commands/senders";
import { requireModel } from "../../platform/models/lookup";
import { CharacterModel } from "./character";
import { FigurantModel } from "./figurant";

export const typeEffort = defineCommand(
  "metal.typeEffort",
  { by: ownerOf("actor"), direct: ({ isDelta }) => !isDelta, input: barEntries },
  (draft, typed) => {
    const character = requireModel(typed.actor, CharacterModel);
    const data = draft.edit(character);
    data.effort = Math.max(0, valueAfterTyping(data.effort, typed));
  },
);

export const typeBoxes = defineCommand(
  "metal.typeBoxes",
  {
    by: ownerOf("actor"),
    direct: ({ isDelta }) => !isDelta,
    input: { ...barEntries, counts: v.picklist(["left", "ticked"]) },
  },
  (draft, typed) => {
    const figurant = requireModel(typed.actor, FigurantModel);
    const { size } = figurant;
    const data = draft.edit(figurant);
    const ticked =
      typed.counts === "ticked"
        ? valueAfterTyping(data.ticked, typed)
        : size - valueAfterTyping(Math.max(0, size - data.ticked), typed);
    data.ticked = clamp(ticked, 0, size);
  },
);
