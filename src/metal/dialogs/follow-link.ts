import * as v from "valibot";
import { booleanInput } from "../../platform/commands/inputs";
import { actingActor } from "../../platform/models/lookup";
import { defineControl } from "../../platform/ui/controls";
import { SKILLS } from "../rules/skills";
import { startRoll } from "./roll-dialog";

/** A player rolls; the GM asks for the test. */
export const followTestLink = defineControl(
  "metal.link",
  { skill: v.picklist(SKILLS), difficulty: v.number(), shift: booleanInput },
  async ({ skill, difficulty, shift }) => {
    if (!game.user.isGM)
      return startRoll({ kind: "test", actor: actingActor().uuid }, { skill, difficulty }, shift);
    const { promptRequest } = await import("./request-forms");
    return promptRequest(skill, difficulty);
  },
);
