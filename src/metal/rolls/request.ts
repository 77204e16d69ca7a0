import * as v from "valibot";
import { refuse } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import { booleanInput, textInput } from "../../platform/engine/commands/inputs";
import { requireModel } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { exchangeSummary } from "../chronicle/summaries";
import { costFields, costInput } from "../ordeals/cost";
import { newAsk, newExchange } from "../rules/rolling/exchange";
import { SKILLS } from "../rules/skills";
import { difficultyInput } from "./inputs";

/** The GM asks several actors for one test. */
export const requestTest = defineCommand(
  "metal.request",
  {
    by: "gm",
    input: {
      actors: v.array(v.string()),
      skill: v.picklist(SKILLS),
      otherSkills: v.optional(v.array(v.picklist(SKILLS)), () => []),
      difficulty: v.optional(difficultyInput, 0),
      simple: booleanInput,
      alone: booleanInput,
      mustRoll: booleanInput,
      secret: booleanInput,
      label: textInput,
      cost: costInput,
    },
  },
  (draft, { actors, secret, label, cost, ...asked }) => {
    if (!actors.length) refuse("nobodyAsked");
    const otherSkills = [...new Set(asked.otherSkills)].filter((skill) => skill !== asked.skill);
    const models = [...new Set(actors)].map((uuid) => requireModel(uuid, MetalActor));
    const asks = models.map((model) => newAsk(draft.newId(), model, { ...asked, otherSkills }));
    draft.post({
      type: "test",
      system: newExchange({ asks, secret, label, ...costFields(draft, asks, cost) }),
      summary: exchangeSummary,
      about: models.map(({ parent }) => parent),
    });
  },
);
