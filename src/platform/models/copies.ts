/* A copy stands in for an unlinked token where there is no map. It is a world actor, so it has its own data and UUID. */
import { valueAt, type Data } from "../core/data";
import { SYSTEM_ID } from "../core/system";
import { stableId } from "../core/text";
import { dataOf, sourceOf } from "../foundry/adapter";

/** Copies are made in this folder. One that the GM takes out of it is theirs to keep. */
export const COPIES_FOLDER = stableId("copies");

function copiedId(actor: Actor): string | null {
  const id = valueAt(sourceOf(actor), ["flags", SYSTEM_ID, "copyOf"]);
  return typeof id === "string" ? id : null;
}

/** The id of the world actor that a copy or an unlinked token comes from; any other actor's own. */
export const originalIdOf = (actor: Actor): string => copiedId(actor) ?? actor.id ?? "";

export const isCopy = (actor: Actor): boolean =>
  copiedId(actor) !== null && sourceOf(actor).folder === COPIES_FOLDER;

/** The draft gives it an id of its own. */
export function copyData(original: Actor, name: string): Data {
  const { prototypeToken, flags, ...data } = dataOf(original);
  delete data._stats;
  return {
    ...data,
    name,
    folder: COPIES_FOLDER,
    prototypeToken: Object.assign({}, prototypeToken, { name, actorLink: true }),
    flags: Object.assign({}, flags, { [SYSTEM_ID]: { copyOf: originalIdOf(original) } }),
  };
}

/** Whether deleting a copy would lose more than the marks of its fight. */
export function isWorthKeeping(copy: Actor): boolean {
  const original = game.actors.get(originalIdOf(copy));
  return (
    !original ||
    copy.hasPlayerOwner ||
    copy.items.some(({ id }) => !original.items.has(id ?? "")) ||
    game.scenes.some(({ tokens }) => tokens.some(({ actorId }) => actorId === copy.id))
  );
}
