/* Whose side an actor is on, as `game.user` knows it. */
import { usualSide } from "../actors/sides";
import type { Side } from "../core/sides";
import { modelIn } from "../models/lookup";
import { standsFor } from "../secrecy/knowledge";
import { CombatantModel, combatantOf } from "./models";

/** The side of the actor's row, in a running combat or else in the one in view. With no row, its usual side. */
export function sideOf(actor: Actor): Side {
  const inView = game.combat?.combatants.find((row) => standsFor(row, actor));
  const combatant = combatantOf(actor) ?? modelIn(inView, CombatantModel);
  return combatant?.knownSide ?? usualSide(actor);
}

export const areOnSameSide = (one: Actor, other: Actor): boolean => sideOf(one) === sideOf(other);
