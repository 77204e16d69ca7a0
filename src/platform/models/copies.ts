/* A copy stands in for an unlinked token where there is no map. It is a world actor, so it has its own data and UUID. */
import { valueAt, type Data } from "../core/data";
import { SYSTEM_ID } from "../core/system";
import { stableId } from "../core/text";
import { sourceOf } from "../foundry/adapter";
import { ActorModel } from "./base";
import { modelIn } from "./lookup";

/** Copies are made in this folder. One that the GM takes out of it is theirs to keep. */
export const COPIES_FOLDER = stableId("copies");

function copiedId(source: Data): string | null {
  const id = valueAt(source, ["flags", SYSTEM_ID, "copyOf"]);
  return typeof id === "string" ? id : null;
}

/** The id of the world actor that a copy or an unlinked token comes from; any other actor's own. */
export const originalIdOf = (actor: Actor): string => copiedId(sourceOf(actor)) ?? actor.id ?? "";

export const isCopy = (actor: Actor): boolean =>
  copiedId(sourceOf(actor)) !== null && sourceOf(actor).folder === COPIES_FOLDER;

/** The data of a copy, given an actor's data. The draft gives the copy an id of its own. */
export function copyData(original: Data, name: string): Data {
  const { prototypeToken, flags, ...data } = original;
  delete data._stats;
  return {
    ...data,
    name,
    folder: COPIES_FOLDER,
    prototypeToken: Object.assign({}, prototypeToken, { name, actorLink: true }),
    flags: Object.assign({}, flags, {
      [SYSTEM_ID]: { copyOf: copiedId(original) ?? original._id },
    }),
  };
}

const isBearer = (actor: Actor): boolean => modelIn(actor, ActorModel)?.isBearer ?? false;

/** Whether deleting a copy would lose more than the marks of its fight. */
export function isWorthKeeping(copy: Actor): boolean {
  const original = game.actors.get(originalIdOf(copy));
  return (
    !original ||
    copy.hasPlayerOwner ||
    (isBearer(copy) && !isBearer(original)) ||
    copy.items.some(({ id }) => !original.items.has(id ?? "")) ||
    game.scenes.some(({ tokens }) => tokens.some(({ actorId }) => actorId === copy.id))
  );
}
