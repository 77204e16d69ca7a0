/* What deleting a document would lose. Undo, the end of a fight and the linking of a token all ask here. */
import { isData, isSame, valueAt, type Data } from "../../core/data";
import { documentNameOf } from "../../core/uuid";
import type { Change } from "./plan";
import type { Store } from "./store";

export const itemsIn = ({ items }: Data): Data[] =>
  Array.isArray(items) ? items.filter(isData) : [];

/** What people write in a document, with its items or its pages by id. */
function contentOf(document: Data): Data {
  const { name, system, text, pages } = document;
  const parts = Array.isArray(pages) ? pages.filter(isData) : itemsIn(document);
  const contents = parts.map((part) => [String(part._id), contentOf(part)] as const);
  return { name, system, text: valueAt(text, ["content"]), parts: Object.fromEntries(contents) };
}

/** Whether someone has worked on a document, given its whole data `now` and as it would be `untouched`. */
export const isEdited = (now: Data, untouched: Data): boolean =>
  now.img !== untouched.img || !isSame(contentOf(now), contentOf(untouched));

/** Whether a document would still be pointed at, as by a token or a row, once `changes` are written. */
export function isInUse(store: Store, uuid: string, changes: readonly Change[]): boolean {
  const isFolder = documentNameOf(uuid) === "Folder";
  function releases(change: Change, dependant: string): boolean {
    if (change.op === "delete") return `${dependant}.`.startsWith(`${change.uuid}.`);
    const leavesFolder =
      change.op === "update" && change.edits.some(({ path }) => path[0] === "folder");
    return dependant === change.uuid && (leavesFolder || !isFolder);
  }
  const isReleased = (dependant: string): boolean =>
    changes.some((change) => releases(change, dependant));
  return !store.dependantsOf(uuid).every(isReleased);
}
