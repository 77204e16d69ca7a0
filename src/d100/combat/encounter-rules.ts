import { partyOf } from "../../platform/actors/party";
import type { EncounterRules } from "../../platform/encounters/ruleset";
import { modelIn } from "../../platform/models/lookup";
import { FighterModel } from "../models/fighter";

export const encounterRules: EncounterRules = {
  party: () => partyOf(FighterModel).map(({ parent }) => parent),
  surprise: {
    holdsFor: (actor) => modelIn(actor, FighterModel)?.statuses.includes("surprised") ?? false,
    fieldsFor(actor) {
      const update = modelIn(actor, FighterModel)?.statusUpdate("surprised", true);
      const conditions = update?.["system.conditions"];
      return conditions ? { conditions } : {};
    },
  },
};
