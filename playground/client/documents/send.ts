/** The caller's side of a write: `_pre` callbacks and hooks, cleaning, then the request. */
import {
  applyChanges,
  deepClone,
  escapeHTML,
  expandObject,
  isEmpty,
  mergeObject,
  messageOf,
  restated,
  type Data,
} from "../../shared/data";
import { OWNERSHIP_LEVELS } from "../../shared/permissions";
import { embeddedIn, type Action, type DocumentName } from "../../shared/protocol";
import { CONFIG } from "../config";
import { requestWrite } from "../connection";
import { plain } from "../data/fields";
import { Hooks } from "../hooks";
import { notifications } from "../ui/notifications";
import { currentUser, packs, worldCollection } from "../world";
import type { Document } from "./document";
import type { DocumentCollection } from "./document-collection";

interface Place {
  parent?: Document | null;
  pack?: string | null;
}

export interface WriteOptions extends Data, Place {}

export function siblingsAt(
  name: DocumentName,
  { parent, pack }: Place,
): DocumentCollection<Document> | undefined {
  // A token's actor is in no collection.
  if (parent) return name === "Actor" ? undefined : parent.getEmbeddedCollection(name);
  return pack ? packs.get(pack) : worldCollection(name);
}

export function findDocument(name: DocumentName, id: string, place: Place): Document | undefined {
  return place.parent
    ? place.parent.getEmbeddedDocument(name, id)
    : siblingsAt(name, place)?.get(id);
}

function existing(name: DocumentName, id: string, place: Place): Document {
  const found =
    findDocument(name, id, place) ?? siblingsAt(name, place)?.getInvalid(id, { strict: false });
  if (!found) throw new Error(`${name} "${id}" does not exist.`);
  return found;
}

const packAt = ({ parent, pack }: Place): string | undefined => parent?.pack ?? pack ?? undefined;

async function openPack(id: string | undefined): Promise<void> {
  const pack = packs.get(id, { strict: true });
  if (pack?.locked) throw new Error(`The pack ${id} is locked.`);
  await pack?.getDocuments();
}

/** `noHook` skips the hooks that could refuse a write, and no others. */
function allowedByHooks(hook: string, options: Data, ...subject: unknown[]): boolean {
  return options.noHook === true || Hooks.call(hook, ...subject, options, currentUser().id);
}

/** What is sent of an update. Only `diff: false` stores what a tab has merely cleaned or migrated for itself. */
function entryFor(
  target: Document,
  changes: Data,
  { diff, recursive }: { diff: boolean; recursive: boolean },
): Data | undefined {
  const changed = validated(() => target.updateSource(changes, { dryRun: true, recursive }));
  if (!changed || (diff && isEmpty(changed))) return undefined;
  if (diff && recursive) return changed;
  const result = applyChanges(target.toObject(), changed);
  if (recursive) return mergeObject(restated(changes, result), changed);
  const keys = Object.keys(diff ? changed : changes).map((key) => key.replace(/^==/, ""));
  return Object.fromEntries(keys.filter((key) => key in result).map((key) => [key, result[key]]));
}

/** Invalid data is reported and skipped. The caller gets no rejection, since Foundry is not known to give one. */
function validated<T>(build: () => T): T | undefined {
  try {
    return build();
  } catch (error) {
    notifications.error(escapeHTML(`Validation failed: ${messageOf(error)}`));
    return undefined;
  }
}

async function send(
  action: Action,
  documentName: DocumentName,
  entries: Data[],
  all: WriteOptions,
): Promise<Document[]> {
  const { parent, pack, ...options } = all;
  if (entries.length === 0) return [];
  if (action !== "update")
    Object.assign(
      options,
      CONFIG[documentName].documentClass.extraOptions(action, entries, parent ?? null),
    );
  try {
    return await requestWrite({
      action,
      documentName,
      parentUuid: parent?.uuid ?? null,
      pack: packAt({ parent, pack }),
      entries,
      options,
    });
  } catch (error) {
    notifications.error(escapeHTML(messageOf(error)), { console: false });
    throw error;
  }
}

export async function sendCreate(
  Class: typeof Document,
  list: Data[],
  given: WriteOptions,
): Promise<Document[]> {
  const options = { render: true, ...given };
  const user = currentUser();
  if (packAt(given)) await openPack(packAt(given));
  const entries: Data[] = [];
  for (const data of list.map((entry) => expandObject(plain(entry)))) {
    const source = { ...deepClone(data), _id: given.keepId ? data._id : null };
    const draft = validated(() => new Class(source, { parent: given.parent, pack: given.pack }));
    if (!draft || (await draft._preCreate(data, options, user)) === false) continue;
    if (!allowedByHooks(`preCreate${Class.documentName}`, options, draft, data)) continue;
    if (draft.ownership && !given.parent)
      draft.updateSource({ ownership: { [user.id]: OWNERSHIP_LEVELS.OWNER } });
    entries.push(draft.toObject());
  }
  const created = await send("create", Class.documentName, entries, options);
  if (given.renderSheet) for (const entry of created) void entry.sheet?.render({ force: true });
  return created;
}

export async function sendUpdate(
  name: DocumentName,
  updates: Data[],
  given: WriteOptions,
): Promise<Document[]> {
  const options = { diff: true, recursive: true, render: true, ...given };
  const user = currentUser();
  if (packAt(given)) await openPack(packAt(given));
  const entries: Data[] = [];
  for (const changes of updates.map(expandObject)) {
    const target = existing(name, String(changes._id), given);
    const nested = embeddedIn(name).find(([, field]) => field in changes);
    if (nested)
      throw new Error(
        `The playground writes ${nested[1]} only through the embedded-document methods.`,
      );
    if ((await target._preUpdate(changes, options, user)) === false) continue;
    if (!allowedByHooks(`preUpdate${name}`, options, target, changes)) continue;
    const entry = entryFor(target, changes, options);
    if (entry) entries.push({ ...entry, _id: target.id });
  }
  if (entries.length === 0) return [];
  const operation: WriteOptions = { parent: null, ...options, updates: entries };
  const documents = entries.flatMap(({ _id }) => findDocument(name, String(_id), given) ?? []);
  await CONFIG[name].documentClass._preUpdateOperation(documents, operation);
  delete operation.updates;
  return send("update", name, entries, operation);
}

export async function sendDelete(
  name: DocumentName,
  ids: string[],
  given: WriteOptions,
): Promise<Document[]> {
  const options = { render: true, ...given };
  const user = currentUser();
  if (packAt(given)) await openPack(packAt(given));
  const entries: Data[] = [];
  for (const id of new Set(given.deleteAll ? siblingsAt(name, given)?.keys() : ids)) {
    const target = existing(name, id, given);
    if ((await target._preDelete(options, user)) === false) continue;
    if (allowedByHooks(`preDelete${name}`, options, target)) entries.push({ _id: id });
  }
  return send("delete", name, entries, options);
}
