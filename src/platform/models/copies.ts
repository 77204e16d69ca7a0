/* A copy stands in for an unlinked token where there is no map. It is a world actor, so it has its own data and UUID. */
import { splitName } from "../actors/rules/namesakes";
import { isData, valueAt, type Data } from "../core/data";
import { SYSTEM_ID } from "../core/system";
import { stableId } from "../core/text";
import { isEdited } from "../engine/transactions/keeping";
import { dataOf, sourceOf } from "../foundry/adapter";
import { ActorModel, ItemModel, StackModel } from "./base";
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

/** What an actor's copies are called before their number. Players read the token's name, which may be a disguise. */
export const stemOfCopies = (original: Data): string =>
  String([valueAt(original, ["prototypeToken", "name"]), original.name].find(Boolean));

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
      [SYSTEM_ID]: { copyOf: copiedId(original) ?? original._id, copyName: name },
    }),
  };
}

function removeField(data: unknown, [field = "", ...rest]: string[]): void {
  if (Array.isArray(data)) for (const row of data) removeField(row, [field, ...rest]);
  else if (isData(data) && rest.length > 0) removeField(data[field], rest);
  else if (isData(data)) delete data[field];
}

function withoutMarks(document: Actor | Item): Data {
  const data = dataOf(document);
  const model = modelIn(document, ActorModel) ?? modelIn(document, ItemModel);
  for (const path of model?.marksOfPlay ?? []) removeField(data.system, path.split("."));
  return data;
}

/** The original's items that a copy still has, each no larger a stack than the copy has left. */
function itemsLeft(original: Actor, copy: Actor): Data[] {
  return original.items.contents.flatMap((item) => {
    const held = copy.items.get(item.id ?? "");
    if (!held) return [];
    const data = withoutMarks(item);
    const [full, left] = [modelIn(item, StackModel), modelIn(held, StackModel)];
    if (full && left && isData(data.system))
      data.system.quantity = Math.min(full.quantity, left.quantity);
    return [data];
  });
}

/** The name that a copy was given. Those of format 2 did not note it, so any number after the stem is taken for theirs. */
function givenName(copy: Actor, original: Actor): unknown {
  const noted = valueAt(sourceOf(copy), ["flags", SYSTEM_ID, "copyName"]);
  return noted ?? `${stemOfCopies(sourceOf(original))} ${splitName(copy.name).number}`;
}

/** Whether a copy is still as it was made: it has no story of its own, and no mark of a fight either. */
export function isUntouchedCopy(actor: Actor): boolean {
  const original = game.actors.get(originalIdOf(actor));
  if (!original || !isCopy(actor) || hasOwnStory(actor)) return false;
  return !isEdited(dataOf(actor), { ...dataOf(original), name: actor.name });
}

/** Whether a copy holds anything that its original does not, besides the marks of its fight. */
export function hasOwnStory(copy: Actor): boolean {
  const original = game.actors.get(originalIdOf(copy));
  if (!original || copy.hasPlayerOwner) return true;
  const name = givenName(copy, original);
  return isEdited(
    { ...withoutMarks(copy), items: copy.items.map(withoutMarks) },
    { ...withoutMarks(original), name, items: itemsLeft(original, copy) },
  );
}
