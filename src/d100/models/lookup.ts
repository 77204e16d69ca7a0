import { refuse } from "../../platform/core/refusal";
import { requireModel } from "../../platform/models/lookup";
import { FighterModel } from "./fighter";

/** The fighter that a user names. One in a pack has a sheet and its buttons, but commands cannot reach it. */
export function requireFighter(uuid: string): FighterModel {
  if (uuid.startsWith("Compendium.")) refuse("d100.inPack");
  return requireModel(uuid, FighterModel);
}
