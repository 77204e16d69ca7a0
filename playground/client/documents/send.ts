/** The caller's side of a write: `_pre` callbacks and hooks, cleaning, then the request. */
import {
  deepClone,
  escapeHTML,
  expandObject,
  isEmpty,
  messageOf,
  type Data,
} from "../../shared/data";
import { OWNERSHIP_LEVELS } from "../../shared/permissions";
import { embeddedIn, type Action, type DocumentName } from "../../shared/protocol";
import { requestWrite } from "../connection";
import { plain } from "../data/fields";
import { Hooks } from "../hooks";
import { notifications } from "../ui/notifications";
import { currentUser, worldCollection } from "../world";
import type { Document } from "./document";

export interface WriteOptions extends Data {
  parent?: Document | null;
}

export function findDocument(
  name: DocumentName,
  id: string,
  parent: Document | null,
): Document | undefined {
  return parent ? parent.getEmbeddedDocument(name, id) : worldCollection(name)?.get(id);
}

function existing(name: DocumentName, id: string, parent: Document | null): Document {
  const found = findDocument(name, id, parent);
  if (!found) throw new Error(`${name} "${id}" does not exist.`);
  return found;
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
  const { parent, ...options } = all;
  if (entries.length === 0) return [];
  try {
    return await requestWrite({
      action,
      documentName,
      parentUuid: parent?.uuid ?? null,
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
  const entries: Data[] = [];
  for (const data of list.map((entry) => expandObject(plain(entry)))) {
    const source = { ...deepClone(data), _id: given.keepId ? data._id : null };
    const draft = validated(() => new Class(source, { parent: given.parent }));
    if (!draft || (await draft._preCreate(data, options, user)) === false) continue;
    if (!Hooks.call(`preCreate${Class.documentName}`, draft, data, options, user.id)) continue;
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
  const entries: Data[] = [];
  for (const changes of updates.map(expandObject)) {
    const target = existing(name, String(changes._id), given.parent ?? null);
    const nested = embeddedIn(name).find(([, field]) => field in changes);
    if (nested)
      throw new Error(
        `The playground writes ${nested[1]} only through the embedded-document methods.`,
      );
    if ((await target._preUpdate(changes, options, user)) === false) continue;
    if (!Hooks.call(`preUpdate${name}`, target, changes, options, user.id)) continue;
    const changed = validated(() =>
      target.updateSource(changes, { dryRun: true, recursive: options.recursive }),
    );
    if (changed && (!options.diff || !isEmpty(changed)))
      entries.push({ ...changed, _id: target.id });
  }
  return send("update", name, entries, options);
}

export async function sendDelete(
  name: DocumentName,
  ids: string[],
  given: WriteOptions,
): Promise<Document[]> {
  const options = { render: true, ...given };
  const user = currentUser();
  const siblings = given.parent
    ? () => given.parent?.getEmbeddedCollection(name)
    : () => worldCollection(name);
  const entries: Data[] = [];
  for (const id of new Set(given.deleteAll ? siblings()?.keys() : ids)) {
    const target = existing(name, id, given.parent ?? null);
    if ((await target._preDelete(options, user)) === false) continue;
    if (Hooks.call(`preDelete${name}`, target, options, user.id)) entries.push({ _id: id });
  }
  return send("delete", name, entries, options);
}
