import type { ActorModel } from "../models/base";
import { modelsIn, type Class } from "../models/lookup";

/** The players' actors of one kind, by name; all those of that kind, until some have players. */
export function partyOf<Model extends ActorModel>(kind: Class<Model>): Model[] {
  const all = modelsIn(game.actors, kind);
  const played = all.filter(({ parent }) => parent.hasPlayerOwner);
  return (played.length ? played : all).sort((a, b) => a.parent.name.localeCompare(b.parent.name));
}
