/** Turns the entries of a source into the documents that the Foundry CLI compiles. */
import { stableId } from "../../src/platform/core/text";
import { applyChanges, deepClone, expandObject, type Data } from "../../playground/shared/data";
import { SYSTEM_ID, iconPath } from "../../src/platform/core/system";
import { readJson } from "../files";
import { instantiate, type Models } from "./models";
import type { Shelf } from "./shelf";
import { requireDistinct, SourceError, type EntryOf, type PackSource, type Thing } from "./sources";

/** A later version fails to load on an older Foundry, and a missing one sets off a migration. */
const coreVersion = readJson<{ compatibility: { minimum: string } }>("system.json").compatibility
  .minimum;
const _stats = { coreVersion, systemId: SYSTEM_ID };

const sortOf = (index: number): number => (index + 1) * 100_000;

function item(models: Models, thing: Thing, place: string): Data {
  const { system } = instantiate(models.Item, thing, place);
  return {
    name: thing.name,
    type: thing.type,
    img: iconPath(thing.icon),
    system,
    effects: [],
    _stats,
  };
}

/** An actor cannot hold another: it carries an item of the same subtype, which names the original to import. */
function standIn(models: Models, shelf: Shelf, address: string, place: string): Data {
  const { type, name, icon, system: whole } = shelf.find("Actor", address, place);
  // What it shows until then.
  const figures = Object.entries(whole).filter(([field]) =>
    ["skill", "menace", "cover", "range"].includes(field),
  );
  const system = {
    ...Object.fromEntries(figures),
    original: shelf.uuidOf("Actor", address, place),
  };
  return item(models, { type, name, icon, system }, place);
}

function carried(
  models: Models,
  shelf: Shelf,
  given: EntryOf<"Actor">["items"][number],
  place: string,
): Data {
  if (!("from" in given)) return item(models, given, place);
  if (shelf.holdsActors(given.from)) return standIn(models, shelf, given.from, place);
  const base = shelf.find("Item", given.from, place);
  const system = applyChanges(deepClone(base.system), given.system);
  const thing = {
    type: base.type,
    name: given.name ?? base.name,
    icon: given.icon ?? base.icon,
    system,
  };
  const compendiumSource = shelf.uuidOf("Item", given.from, place);
  return { ...item(models, thing, place), _stats: { ..._stats, compendiumSource } };
}

function actor(models: Models, shelf: Shelf, entry: EntryOf<"Actor">, address: string): Data {
  const place = shelf.placeOf(address);
  const items = entry.items.map((given, index) => {
    // Macros name a power by this `id`.
    const _id = "id" in given && given.id ? stableId(given.id) : shelf.idOf(`${address}/${index}`);
    const _key = `!actors.items!${shelf.idOf(address)}.${_id}`;
    return {
      _id,
      _key,
      sort: sortOf(index),
      ...carried(models, shelf, given, `${place}.items.${index}`),
    };
  });
  function idOfItem(_reference: string, key: string): string {
    const index = entry.items.findIndex((given) => "key" in given && given.key === key);
    if (index < 0) throw new SourceError(place, `none of its items has the key ${key}`);
    return `"${items[index]?._id}"`;
  }
  const linked = JSON.parse(
    JSON.stringify(entry.system).replace(/"item:([\w-]+)"/g, idOfItem),
  ) as Data;
  const { system, defaults } = instantiate(models.Actor, { ...entry, system: linked }, place);
  const img = iconPath(entry.icon);
  const prototypeToken = { name: entry.name, texture: { src: img }, ...expandObject(entry.token) };
  const own = {
    name: entry.name,
    type: entry.type,
    img,
    system,
    items,
    effects: [],
    prototypeToken,
    _stats,
  };
  return applyChanges(expandObject(defaults), own);
}

function journal(shelf: Shelf, entry: EntryOf<"JournalEntry">, address: string): Data {
  requireDistinct(entry.pages, shelf.placeOf(address));
  const pages = entry.pages.map(({ key, name, text }, index) => {
    const content = shelf.withUuids(text, `${shelf.placeOf(address)}.pages.${key}`);
    const _id = shelf.idOf(`${address}/${key}`);
    const _key = `!journal.pages!${shelf.idOf(address)}.${_id}`;
    return {
      _id,
      _key,
      name,
      type: "text",
      text: { format: 1, content },
      sort: sortOf(index),
      _stats,
    };
  });
  return { name: entry.name, pages, _stats };
}

export function documentsOf(
  models: Models,
  shelf: Shelf,
  pack: string,
  source: PackSource,
): Data[] {
  const each = <Entry extends { key: string }>(
    section: string,
    entries: Entry[],
    make: (entry: Entry, address: string) => Data,
  ): Data[] =>
    entries.map((entry, index) => {
      const address = `${pack}/${entry.key}`;
      const _id = shelf.idOf(address);
      return { _id, _key: `!${section}!${_id}`, sort: sortOf(index), ...make(entry, address) };
    });
  switch (source.document) {
    case "Item":
      return each("items", source.entries, (entry, address) =>
        item(models, entry, shelf.placeOf(address)),
      );
    case "Actor":
      return each("actors", source.entries, (entry, address) =>
        actor(models, shelf, entry, address),
      );
    case "JournalEntry":
      return each("journal", source.entries, (entry, address) => journal(shelf, entry, address));
  }
}
