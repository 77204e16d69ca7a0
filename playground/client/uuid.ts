import { CONFIG } from "./config";
import type { Document } from "./documents/document";
import type { IndexEntry, Pack } from "./packs";
import { packs, worldCollection } from "./world";

function descend(root: Document | undefined, path: string[]): Document | null {
  let found = root;
  for (let index = 0; found && index < path.length; index += 2) {
    found = found.getEmbeddedDocument(path[index] ?? "", path[index + 1] ?? "");
  }
  return found ?? null;
}

/** Reads a pack's UUID, once redirected. It names no pack if its kind of document is not that pack's. */
function inPack(given: string): { pack: Pack | undefined; id: string; path: string[] } {
  const uuid = CONFIG.compendium.uuidRedirects[given] ?? given;
  const [, scope, name, kind, id = "", ...path] = uuid.split(".");
  const pack = packs.get(`${scope}.${name}`);
  return { pack: pack?.documentName === kind ? pack : undefined, id, path };
}

/** A document that this tab holds: of the world, or of a pack that it has read. */
export function fromLoadedUuid(uuid: string): Document | null {
  if (uuid.startsWith("Compendium.")) {
    const { pack, id, path } = inPack(uuid);
    return descend(pack?.get(id), path);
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
  const { pack, id, path } = inPack(uuid);
  if (path.length === 0) return pack?.index.get(id) ?? null;
  if (strict) throw new Error(`fromUuidSync cannot reach the embedded pack document ${uuid}`);
  return null;
}

export async function fromUuid(uuid: string | null): Promise<Document | null> {
  if (!uuid?.startsWith("Compendium.")) return fromLoadedUuid(uuid ?? "");
  const { pack, id, path } = inPack(uuid);
  return descend(await pack?.getDocument(id), path);
}
