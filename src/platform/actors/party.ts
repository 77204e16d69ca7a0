import { ActorModel } from "../models/base";
import { modelIn, modelsIn, type Class } from "../models/lookup";

export const isAbsent = (actor: Actor | null | undefined): boolean =>
  modelIn(actor, ActorModel)?.absent ?? false;

/** The players' actors of one kind, by name, the absent included; all those of that kind, until some have players. */
export function wholePartyOf<Model extends ActorModel>(kind: Class<Model>): Model[] {
  const all = modelsIn(game.actors, kind);
  const played = all.filter(({ parent }) => parent.hasPlayerOwner);
  return (played.length ? played : all).sort((a, b) => a.parent.name.localeCompare(b.parent.name));
}

/** The members of the party who are at the table. Default lists start from it. */
export const partyOf = <Model extends ActorModel>(kind: Class<Model>): Model[] =>
  wholePartyOf(kind).filter(({ absent }) => !absent);
