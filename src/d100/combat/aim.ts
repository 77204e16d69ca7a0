import { combatantOf } from "../../platform/combat/models";
import { findModel, targetedActors } from "../../platform/models/lookup";
import { isStanding, offeredTargets, rememberedTargets } from "../../platform/targeting/aims";
import { FighterModel } from "../models/fighter";
import { conditionsOf } from "../rules/fighter/state";

/** The one foe that a fighter faces, else the last that it attacked. */
function usualFoes(model: FighterModel): Actor[] {
  const faced = conditionsOf(model.asFighter(), "engaged", "close").flatMap(
    ({ other }) => findModel(other, FighterModel)?.parent ?? [],
  );
  if (faced.length === 1) return faced;
  const last = rememberedTargets(combatantOf(model.parent));
  return faced.length === 0 ? last : last.filter((actor) => faced.includes(actor));
}

/** Whom an attack from a sheet or a macro goes to: the user's targets, whoever they are, else the fighter's usual foe. */
export function aimOf(model: FighterModel): Actor[] {
  // The GM may still be targeting this very fighter, from the turn before.
  const targeted = targetedActors().filter((actor) => actor !== model.parent);
  return targeted.length > 0 ? targeted : usualFoes(model);
}

/** Whom the one-click attacks of a fighter's row go to. */
export function rowAimOf(model: FighterModel): Actor[] {
  const combatant = combatantOf(model.parent);
  return combatant ? offeredTargets(combatant, usualFoes(model).filter(isStanding)) : aimOf(model);
}
