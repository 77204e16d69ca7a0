import { actorsInPlay } from "../../platform/actors/in-play";
import { leave } from "../../platform/combat/ending";
import { modelsIn } from "../../platform/models/lookup";
import { CharacterModel } from "../actors/character";

/** Lands the wounds of those whose combat went while no GM was there to see it. */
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
