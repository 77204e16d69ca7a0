import { wholePartyOf } from "../../platform/actors/party";
import { owns } from "../../platform/models/lookup";
import { CharacterModel } from "../actors/character";
import type { MetalActor } from "../actors/metal-actor";

/** The players who own an actor, starting with the one whose assigned character it is. */
export const playersOf = (actor: Actor): User[] =>
  game.users
    .filter((user) => !user.isGM && owns(user, actor))
    .sort((a, b) => Number(b.character === actor) - Number(a.character === actor));

/** Whether an actor's death is the table's affair: it is one of the party, or a player plays it or its god-weapon. */
export const isOfTheParty = (model: MetalActor): boolean =>
  [model.parent, ...model.partners].some(({ hasPlayerOwner }) => hasPlayerOwner) ||
  wholePartyOf(CharacterModel).some((member) => member === model);
