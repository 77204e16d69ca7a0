import * as v from "valibot";
import { isSame } from "../../platform/core/data";
import { phrase } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import { ownerOf } from "../../platform/engine/commands/senders";
import { requireModel } from "../../platform/models/lookup";
import { nameOf } from "../../platform/secrecy/knowledge";
import { FighterModel } from "../models/fighter";
import { writeCondition } from "../rules/fighter/stored-condition";
import { BODIES, reshaped } from "../rules/fighter/templates";

/**
 * Replaces a fighter's locations with those of a template. It asks for no confirmation, as its private card can undo
 * it.
 */
export const setBodyCommand = defineCommand(
  "d100.setBody",
  { by: ownerOf("actor"), input: { actor: v.string(), body: v.picklist(BODIES) } },
  (draft, { actor, body }) => {
    const model = requireModel(actor, FighterModel);
    const stored = draft.edit(model);
    const locations = reshaped(stored.locations, body);
    stored.drawing = "";
    if (isSame(locations, stored.locations)) return;
    stored.locations = locations;
    stored.conditions = model.asFighter(stored).conditions.map(writeCondition);
    const names = { name: nameOf(model.parent), body: phrase(`BM.D100.Body.${body}`) };
    draft.notice(phrase("BM.D100.Line.reshaped", names), { about: [model.parent], for: "sender" });
  },
);
