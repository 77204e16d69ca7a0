import { isData, valueAt } from "../core/data";
import { hooks, sourceOf } from "../foundry/adapter";
import { activeScene } from "../foundry/scenes";
import { distinctActors } from "../models/lookup";

/** An unlinked token that overrides nothing follows its base actor, and building its own would be slow in a large world. */
export function hasOwnState(token: TokenDocument): boolean {
  const system = valueAt(sourceOf(token), ["delta", "system"]);
  return !token.actorLink && isData(system) && Object.keys(system).length > 0;
}

/** The tokens of the scene with this UUID, and those of any other scene that differ from their base actor. */
const tokensEverywhere = (viewed: string): TokenDocument[] =>
  game.scenes.contents.flatMap(({ uuid, tokens }) =>
    tokens.filter((token) => uuid === viewed || hasOwnState(token)),
  );

/**
 * The world's actors, and the unlinked tokens of the active scene and of combats. With `everyScene`, the tokens of the
 * other scenes count too, as when a night passes. This walks the whole world: do not call it for each hit.
 */
export function actorsInPlay({ everyScene }: { everyScene?: { viewed: string } } = {}): Actor[] {
  const places = [
    ...(activeScene()?.tokens.contents ?? []),
    ...game.combats.contents.flatMap(({ combatants }) => combatants.contents),
    ...(everyScene ? tokensEverywhere(everyScene.viewed) : []),
  ];
  return distinctActors([...game.actors, ...places.map(({ actor }) => actor)]);
}

/** The documents that decide who is in play, and what they hold. */
const DECIDING = ["Actor", "Item", "Scene", "Token", "Combat", "Combatant"];

/** Calls `listener` whenever `actorsInPlay` or an actor's data may have changed. */
export function onActorsInPlayChanged(listener: () => void): void {
  for (const operation of ["create", "update", "delete"])
    for (const documentName of DECIDING)
      hooks().on(`${operation}${documentName}`, () => listener());
}
