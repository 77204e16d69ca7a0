import type { Data } from "../shared/data";
import { OWNERSHIP_LEVELS, USER_ROLES } from "../shared/permissions";
import type { PackManifest, WorldDocumentName } from "../shared/protocol";
import { Collection } from "./collection";
import { CONFIG } from "./config";
import type { Document } from "./documents/document";
import type { User } from "./documents/user";
import { currentUser, manifest } from "./world";

export interface IndexEntry extends Data {
  _id: string;
  uuid: string;
  name: string;
  img?: string;
}

/** A compendium pack, always locked. */
export class Pack {
  readonly collection: string;
  readonly documentName: WorldDocumentName;
  readonly title: string;
  readonly locked = true;
  readonly index = new Collection<IndexEntry>();
  #documents: Promise<Document[]> | undefined;

  constructor(
    readonly metadata: PackManifest,
    index: Data[],
  ) {
    this.collection = `${manifest.id}.${metadata.name}`;
    this.documentName = metadata.type;
    this.title = metadata.label;
    for (const entry of index as IndexEntry[]) {
      this.index.set(entry._id, {
        ...entry,
        uuid: `Compendium.${this.collection}.${metadata.type}.${entry._id}`,
      });
    }
  }

  get visible(): boolean {
    return this.getUserLevel(currentUser()) >= OWNERSHIP_LEVELS.OBSERVER;
  }

  getUserLevel(user: User): number {
    const roles: Record<string, number> = USER_ROLES;
    const levels: Record<string, number> = OWNERSHIP_LEVELS;
    const granted = Object.entries(
      this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" },
    )
      .filter(([role]) => user.role >= (roles[role] ?? Infinity))
      .map(([, level]) => levels[level] ?? 0);
    return user.isGM ? OWNERSHIP_LEVELS.OWNER : Math.max(0, ...granted);
  }

  getIndex(): Promise<Collection<IndexEntry>> {
    return Promise.resolve(this.index);
  }

  async getDocuments(): Promise<Document[]> {
    return [...(await (this.#documents ??= this.#load()))];
  }

  async getDocument(id: string): Promise<Document | undefined> {
    return (await this.getDocuments()).find((entry) => entry.id === id);
  }

  async #load(): Promise<Document[]> {
    const entries = (await (await fetch(`packs/${this.metadata.name}`)).json()) as Data[];
    return entries.map(
      (data) => new CONFIG[this.documentName].documentClass(data, { pack: this.collection }),
    );
  }
}
