import type { Document } from "./documents/document";
import type { IndexEntry } from "./packs";
import { packs, worldCollection } from "./world";

function descend(root: Document | undefined, path: string[]): Document | null {
  let found = root;
  for (let index = 0; found && index < path.length; index += 2) {
    found = found.getEmbeddedDocument(path[index] ?? "", path[index + 1] ?? "");
  }
  return found ?? null;
}

/** A document that this tab holds: of the world, or of a pack that it has read. */
export function fromLoadedUuid(uuid: string): Document | null {
  if (uuid.startsWith("Compendium.")) {
    const [, scope, pack, , id, ...path] = uuid.split(".");
    return descend(packs.get(`${scope}.${pack}`)?.get(id), path);
  }
  const [name = "", id, ...path] = uuid.split(".");
  return descend(worldCollection(name)?.get(id), path);
}

/** Of a pack, this gives only the index entry, as Foundry does unless the document happens to be cached. */
export function fromUuidSync(
  uuid: string | null,
  { strict = true } = {},
): Document | IndexEntry | null {
  if (!uuid?.startsWith("Compendium.")) return fromLoadedUuid(uuid ?? "");
  const [, scope, pack, , id, ...path] = uuid.split(".");
  if (path.length === 0) return packs.get(`${scope}.${pack}`)?.index.get(id) ?? null;
  if (strict) throw new Error(`fromUuidSync cannot reach the embedded pack document ${uuid}`);
  return null;
}

export async function fromUuid(uuid: string | null): Promise<Document | null> {
  if (!uuid?.startsWith("Compendium.")) return fromLoadedUuid(uuid ?? "");
  const [, scope, pack, , id = "", ...path] = uuid.split(".");
  return descend(await packs.get(`${scope}.${pack}`)?.getDocument(id), path);
}
