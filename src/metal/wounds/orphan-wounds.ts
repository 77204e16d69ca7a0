import { actorsInPlay } from "../../platform/actors/in-play";
import { leave } from "../../platform/combat/ending";
import { modelsIn } from "../../platform/models/lookup";
import { CharacterModel } from "../actors/character";

/** Adds to the counters the losses noted in combats that were deleted while no GM was connected. */
export async function landOrphanWounds(): Promise<void> {
  for (const character of modelsIn(actorsInPlay(), CharacterModel)) {
    const isOver = (conflict: string): boolean =>
      conflict !== "" &&
      !game.combats.get(conflict)?.combatants.some(({ actor }) => actor === character.parent);
    const overConflicts = character.wounds.map(({ conflict }) => conflict).filter(isOver);
    for (const combatId of new Set(overConflicts)) {
      await leave({ ruleset: "metal", combatId, actors: [character.uuid] });
    }
  }
}
