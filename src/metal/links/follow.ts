import * as v from "valibot";
import { booleanInput } from "../../platform/engine/commands/inputs";
import { actingActor } from "../../platform/models/lookup";
import { defineControl } from "../../platform/ui/controls";
import { showOrdealForm } from "../ordeals/form";
import { startRoll } from "../rolls/start-roll";
import { readOrdealText, SUBJECTS } from "../rules/links/read-ordeal";
import { SKILLS } from "../rules/skills";
import { lexicon } from "./lexicon";

/** A player rolls the `skill` that they picked. The GM gets the ordeal's form, with the link's `caption` as its reason. */
export const followLink = defineControl(
  "metal.link",
  {
    subject: v.picklist(SUBJECTS),
    text: v.string(),
    caption: v.string(),
    skill: v.optional(v.picklist(SKILLS)),
    shift: booleanInput,
  },
  ({ subject, text, caption, skill, shift }) => {
    const ordeal = readOrdealText({ subject, text, label: caption }, lexicon);
    if (!skill || ordeal.test.kind !== "request") return showOrdealForm(ordeal);
    const { difficulty, simple } = ordeal.test;
    const choices = { skill, difficulty, ...(simple && { simple }) };
    return startRoll({ kind: "test", actor: actingActor().uuid }, choices, shift);
  },
);
