import { combatantOf } from "../../platform/combat/models";
import { findModel, targetedActors } from "../../platform/models/lookup";
import { rememberedTargets } from "../../platform/targeting/aims";
import { FighterModel } from "../models/fighter";
import { conditionsOf } from "../rules/fighter/state";

/**
 * Whom a fighter's attack would go to: the user's targets, else the one foe that the fighter faces, else the last that
 * it attacked.
 */
export function aimOf(model: FighterModel): Actor[] {
  // The GM may still be targeting this very fighter, from the turn before.
  const targeted = targetedActors().filter((actor) => actor !== model.parent);
  if (targeted.length > 0) return targeted;
  const faced = conditionsOf(model.asFighter(), "engaged", "close").flatMap(
    ({ other }) => findModel(other, FighterModel)?.parent ?? [],
  );
  if (faced.length === 1) return faced;
  const last = rememberedTargets(combatantOf(model.parent));
  return faced.length === 0 ? last : last.filter((actor) => faced.includes(actor));
}
