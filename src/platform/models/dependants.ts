import { documentNameOf, idOf } from "../core/uuid";
import { sourceOf, type Doc } from "../foundry/adapter";
import { ActorModel } from "./base";
import { findModel } from "./lookup";

const contentsOf = (folderId: string): Doc[] =>
  [...game.actors, ...game.folders].filter((entry) => sourceOf(entry).folder === folderId);

function usersOf({ parent: actor, partners }: ActorModel): Doc[] {
  const places: (TokenDocument | Combatant)[] = [
    ...game.scenes.contents.flatMap(({ tokens }) => tokens.contents),
    ...game.combats.contents.flatMap(({ combatants }) => combatants.contents),
  ];
  return [
    ...places.filter(({ actorId }) => actorId === actor.id),
    ...game.users.filter(({ character }) => character === actor),
    ...partners,
  ];
}

/** The UUIDs of the documents that point at a world actor or at a folder of actors. */
export function dependantsOf(uuid: string): string[] {
  if (documentNameOf(uuid) === "Folder") return contentsOf(idOf(uuid)).map((entry) => entry.uuid);
  const model = findModel(uuid, ActorModel);
  return model ? usersOf(model).map((user) => user.uuid) : [];
}
