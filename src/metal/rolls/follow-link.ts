import * as v from "valibot";
import { booleanInput } from "../../platform/engine/commands/inputs";
import { actingActor } from "../../platform/models/lookup";
import { defineControl } from "../../platform/ui/controls";
import { showOrdealForm } from "../ordeals/form";
import { askedTest } from "../ordeals/ordeal";
import { SKILLS } from "../rules/skills";
import { startRoll } from "./start-roll";

/** A player rolls; the GM asks for the test. */
export const followTestLink = defineControl(
  "metal.link",
  { skill: v.picklist(SKILLS), difficulty: v.number(), shift: booleanInput },
  async ({ skill, difficulty, shift }) => {
    if (!game.user.isGM)
      return startRoll({ kind: "test", actor: actingActor().uuid }, { skill, difficulty }, shift);
    return showOrdealForm(askedTest(skill, difficulty));
  },
);
