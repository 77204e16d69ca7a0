/** Every client's side of a write: apply it, then run the `_on` callbacks and hooks. */
import type { Data } from "../../shared/data";
import { EMBEDDED, type WorldDocumentName, type Write } from "../../shared/protocol";
import { guarded, Hooks } from "../hooks";
import { fromLoadedUuid } from "../uuid";
import { announce, packs, storedWorld, world } from "../world";
import type { Document } from "./document";
import { findDocument, siblingsAt } from "./send";
import type { TokenDocument } from "./token";

const DESCENDANT_CALLBACKS = {
  create: "_onCreateDescendantDocuments",
  update: "_onUpdateDescendantDocuments",
  delete: "_onDeleteDescendantDocuments",
} as const;

export function loadDocuments(names: WorldDocumentName[]): void {
  for (const name of names) for (const source of storedWorld[name] ?? []) world[name].load(source);
}

function apply(write: Write, entry: Data, parent: Document | null): Document | undefined {
  const { action, documentName: name, pack, options } = write;
  const id = String(entry._id);
  const place = { parent, pack };
  if (action === "update") {
    const recursive = options.recursive !== false;
    const target = findDocument(name, id, place);
    if (target) target.updateSource(entry, { recursive });
    else siblingsAt(name, place)?.updateInvalid(entry, recursive);
    return target;
  }
  const siblings = siblingsAt(name, place);
  if (action === "create") siblings?.load(entry);
  const target = siblings?.get(id);
  if (action === "delete") siblings?.delete(id);
  return target;
}

/** The parents that a change concerns. A token's actor is its own root. */
function ancestorsFrom(parent: Document | null): Document[] {
  return !parent || parent.documentName === "Token"
    ? []
    : [parent, ...ancestorsFrom(parent.parent)];
}

function notify(
  { action, documentName: name, userId }: Write,
  target: Document,
  entry: Data,
  options: Data,
): void {
  guarded(`${action} of ${target.uuid}`, () => {
    if (action === "create") target._onCreate(entry, options, userId);
    else if (action === "update") target._onUpdate(entry, options, userId);
    else target._onDelete(options, userId);
  });
  Hooks.callAll(
    `${action}${name}`,
    target,
    ...(action === "update" ? [entry] : []),
    options,
    userId,
  );
}

export function receiveWrite(write: Write): Document[] {
  const { action, documentName, parentUuid, delta, userId } = write;
  const parent = parentUuid ? fromLoadedUuid(parentUuid) : null;
  if (!parentUuid) packs.get(write.pack)?.updateIndex(write);
  if (parentUuid && !parent) return [];
  const applied = write.entries.flatMap((entry) => {
    const target = guarded(`${action} of ${documentName}`, () => apply(write, entry, parent)) as
      Document | undefined;
    return target ? [{ target, entry }] : [];
  });
  if (delta) (fromLoadedUuid(delta.tokenUuid) as TokenDocument)._source.delta = delta.data;
  if (parent && "combatTurn" in write.options) parent._source.turn = write.options.combatTurn;

  const documents = applied.map(({ target }) => target);
  const ancestors = ancestorsFrom(parent);
  const root = ancestors.at(-1);
  if (root?.documentName !== "Scene") root?.reset();
  for (const changed of root ? [root] : documents) {
    if (changed.documentName !== "Actor" || changed.parent || changed.pack) continue;
    for (const scene of world.Scene)
      for (const token of scene.tokens) token.followBaseActor(changed.id);
  }

  const options = { ...write.options, action, parent };
  for (const { target, entry } of applied) notify(write, target, entry, options);
  const field = (parent && EMBEDDED[parent.documentName]?.[documentName]) ?? "";
  const data = applied.map(({ entry }) => (action === "delete" ? entry._id : entry));
  for (const ancestor of ancestors) {
    guarded(`${action} within ${ancestor.uuid}`, () =>
      ancestor[DESCENDANT_CALLBACKS[action]](
        parent ?? ancestor,
        field,
        documents,
        data,
        options,
        userId,
      ),
    );
  }
  announce(documentName);
  return documents;
}
