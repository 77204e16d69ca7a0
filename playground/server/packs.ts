/** Reads the system's compiled LevelDB packs. */
import { cp, mkdtemp, readdir, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import type { Data } from "../shared/data";
import type { Manifest } from "../shared/protocol";

export type Packs = Map<string, Data[]>;

const cache = new Map<string, Promise<Data[]>>();

/** A stored parent lists its children's ids; each child has a key of its own, such as `!actors.items!<id>.<id>`. */
function assemble(rows: Map<string, Data>, section: string, ids: string, data: Data): Data {
  for (const field of ["items", "effects", "pages", "tokens"]) {
    const childIds = data[field];
    if (!Array.isArray(childIds)) continue;
    data[field] = childIds.map((id: string) => {
      const child = rows.get(`!${section}.${field}!${ids}.${id}`);
      if (!child) throw new Error(`The pack entry ${ids} lacks its embedded document ${id}.`);
      return assemble(rows, `${section}.${field}`, `${ids}.${id}`, child);
    });
  }
  return data;
}

async function readPack(folder: string): Promise<Data[]> {
  // Opening a database locks and rewrites it, so work on a copy.
  const copy = await mkdtemp(join(tmpdir(), "playground-pack-"));
  try {
    await cp(folder, copy, { recursive: true });
    const database = new ClassicLevel<string, Data>(copy, {
      valueEncoding: "json",
      createIfMissing: false,
    });
    const rows = new Map(await database.iterator().all());
    await database.close();
    return [...rows].flatMap(([key, data]) => {
      const [, section = "", id = ""] = key.split("!");
      return section.includes(".") || section === "folders"
        ? []
        : [assemble(rows, section, id, data)];
    });
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

async function cachedPack(folder: string): Promise<Data[]> {
  const times = await Promise.all(
    (await readdir(folder)).map(async (file) => (await stat(join(folder, file))).mtimeMs),
  );
  const key = `${folder}@${Math.max(...times)}`;
  const entries = cache.get(key) ?? readPack(folder);
  cache.set(key, entries);
  return entries;
}

export async function readPacks(system: string, manifest: Manifest): Promise<Packs> {
  const packs = (manifest.packs ?? []).map(
    async ({ name, path }) =>
      [name, await cachedPack(join(system, path ?? `packs/${name}`))] as const,
  );
  return new Map(await Promise.all(packs));
}
