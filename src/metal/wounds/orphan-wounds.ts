import { actorsInPlay } from "../../platform/actors/in-play";
import { leave } from "../../platform/combat/ending";
import { isLeader, leadership } from "../../platform/engine/relay/leader";
import { isCommandWrite } from "../../platform/engine/store/document-writes";
import { modelIn, modelsIn } from "../../platform/models/lookup";
import { CharacterModel } from "../actors/character";

/** The ids of the combats whose end a character's wounds wait for, although the character is not in them. */
function conflictsLeft(character: CharacterModel): string[] {
  const awaited = new Set(character.wounds.map(({ conflict }) => conflict));
  return [...awaited].filter((conflict) => conflict !== "" && !character.fightsIn(conflict));
}

/** Adds to the counters the losses noted in combats that were deleted while no GM was connected. */
export async function landOrphanWounds(): Promise<void> {
  for (const character of modelsIn(actorsInPlay(), CharacterModel)) {
    const actors = [character.uuid];
    // Nothing tells whether players saw one of the GM's actors in that combat.
    const unseen = character.parent.hasPlayerOwner ? [] : actors;
    for (const combatId of conflictsLeft(character)) {
      await leave({ ruleset: "metal", combatId, actors, unseen });
    }
  }
}

/**
 * A duplicate, a new unlinked token or an imported file may have wounds from a fight that it is not in, and Undo may bring a
 * fight back without a row. Their losses land at once.
 */
export function watchInheritedWounds(): void {
  function follow(actor: Actor | null, options: object): void {
    if (!isLeader() || isCommandWrite(options)) return;
    const character = modelIn(actor, CharacterModel);
    if (character && conflictsLeft(character).length > 0) void landOrphanWounds();
  }
  Hooks.on("createActor", (actor, options) => follow(actor, options));
  Hooks.on("updateActor", (actor, _changes, options) => follow(actor, options));
  Hooks.on("createToken", ({ actor }, options) => follow(actor, options));
  Hooks.on("createCombat", (_combat, options) => {
    if (isLeader() && isCommandWrite(options)) void leadership.idle().then(landOrphanWounds);
  });
}
