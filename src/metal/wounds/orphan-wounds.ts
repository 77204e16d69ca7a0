import { actorsInPlay } from "../../platform/actors/in-play";
import { leave } from "../../platform/combat/ending";
import { isLeader } from "../../platform/engine/relay/leader";
import { isCommandWrite } from "../../platform/engine/store/document-writes";
import { modelIn, modelsIn } from "../../platform/models/lookup";
import { CharacterModel } from "../actors/character";

/** Adds to the counters the losses noted in combats that were deleted while no GM was connected. */
export async function landOrphanWounds(): Promise<void> {
  for (const character of modelsIn(actorsInPlay(), CharacterModel)) {
    const isOver = (conflict: string): boolean => conflict !== "" && !character.fightsIn(conflict);
    const overConflicts = character.wounds.map(({ conflict }) => conflict).filter(isOver);
    const actors = [character.uuid];
    // Nothing tells whether players saw one of the GM's actors in that combat.
    const unseen = character.parent.hasPlayerOwner ? [] : actors;
    for (const combatId of new Set(overConflicts)) {
      await leave({ ruleset: "metal", combatId, actors, unseen });
    }
  }
}

/** A duplicate, or a new unlinked token, has its original's wounds but is not in its fight, so their losses land at once. */
export function watchInheritedWounds(): void {
  function follow(actor: Actor | null, options: object): void {
    const hasNotedLoss = modelIn(actor, CharacterModel)?.wounds.some(({ conflict }) => conflict);
    if (hasNotedLoss && isLeader() && !isCommandWrite(options)) void landOrphanWounds();
  }
  Hooks.on("createActor", (actor, options) => follow(actor, options));
  Hooks.on("createToken", ({ actor }, options) => follow(actor, options));
}
