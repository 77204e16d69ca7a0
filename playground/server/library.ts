/** What a tab reads over its socket, and so with its lag: packs and templates. */
import { readFileSync } from "node:fs";
import type { Data } from "../shared/data";
import type { Manifest, PackMetadata, PackSummary, Readable, WorldData } from "../shared/protocol";
import { fileWithin } from "./http";
import type { Packs } from "./packs";

interface Shelf {
  metadata: PackMetadata;
  locked: boolean;
  documents: Data[];
}

export class Library {
  constructor(
    private readonly system: string,
    private readonly manifest: Manifest,
    private readonly systemPacks: Packs,
    private readonly world: WorldData,
  ) {}

  summaries(): PackSummary[] {
    return this.shelves().map(({ metadata, locked, documents }) => ({
      metadata,
      locked,
      index: documents.map(({ _id, name, type, img }) => ({ _id, name, type, img })),
    }));
  }

  /** Null if there is no such thing. */
  read(what: Readable, name: string): unknown {
    if (what === "template") return this.template(name);
    return this.shelves().find(({ metadata }) => metadata.id === name)?.documents ?? null;
  }

  private template(path: string): string | null {
    const prefix = `systems/${this.manifest.id}/`;
    const isTemplate = path.startsWith(prefix) && /\.(hbs|html)$/.test(path);
    const file = isTemplate && fileWithin(this.system, path.slice(prefix.length));
    try {
      return file ? readFileSync(file, "utf8") : null;
    } catch {
      return null;
    }
  }

  private shelves(): Shelf[] {
    const { id, packs = [] } = this.manifest;
    const ofSystem = packs.map((pack): Shelf => ({
      metadata: { ...pack, id: `${id}.${pack.name}`, packageType: "system", packageName: id },
      locked: true,
      documents: this.systemPacks.get(pack.name) ?? [],
    }));
    const ofWorld = (this.world.packs ?? []).map(
      ({ locked = false, documents, ...pack }): Shelf => ({
        metadata: {
          ...pack,
          id: `world.${pack.name}`,
          packageType: "world",
          packageName: "playground",
        },
        locked,
        documents,
      }),
    );
    return [...ofSystem, ...ofWorld];
  }
}
