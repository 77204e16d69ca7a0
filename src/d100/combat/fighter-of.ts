import type { CombatantModel } from "../../platform/combat/models";
import { refuse } from "../../platform/core/refusal";
import { modelIn } from "../../platform/models/lookup";
import { FighterModel } from "../models/fighter";

export const fighterOf = ({ actor }: CombatantModel): FighterModel =>
  modelIn(actor, FighterModel) ?? refuse("wrongKind");
