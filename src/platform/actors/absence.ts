import * as v from "valibot";
import { phrase, refuse } from "../core/refusal";
import { defineCommand } from "../engine/commands/command";
import { booleanInput } from "../engine/commands/inputs";
import { ActorModel } from "../models/base";
import { requireModel } from "../models/lookup";
import { nameOf } from "../secrecy/knowledge";

export const setAbsent = defineCommand(
  "setAbsent",
  { by: "gm", input: { actor: v.string(), value: booleanInput } },
  (draft, { actor, value: absent }) => {
    const model = requireModel(actor, ActorModel);
    if (!model.hasBody) refuse("wrongKind");
    if (model.absent === absent) return;
    draft.edit(model).absent = absent;
    const key = absent ? "BM.Absence.leaves" : "BM.Absence.returns";
    draft.notice(phrase(key, { name: nameOf(model.parent) }), {
      about: [model.parent],
    });
  },
);
