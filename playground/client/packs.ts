import { asData, type Data } from "../shared/data";
import { OWNERSHIP_LEVELS, USER_ROLES } from "../shared/permissions";
import {
  PACK_SETTING,
  type PackMetadata,
  type PackSummary,
  type WorldDocumentName,
  type Write,
} from "../shared/protocol";
import { Collection } from "./collection";
import { CONFIG } from "./config";
import { requestRead } from "./connection";
import type { Document } from "./documents/document";
import { DocumentCollection } from "./documents/document-collection";
import type { User } from "./documents/user";
import { readSetting, writeSetting } from "./settings";
import { announce, currentUser } from "./world";

export interface IndexEntry extends Data {
  _id: string;
  uuid: string;
  name: string;
  img?: string;
}

const configuration = (): Data => asData(readSetting(PACK_SETTING));

/** A compendium pack. It holds only the documents that were asked for, and only the world's own can be unlocked. */
export class Pack extends DocumentCollection<Document> {
  readonly metadata: PackMetadata;
  readonly collection: string;
  readonly documentName: WorldDocumentName;
  readonly title: string;
  readonly index = new Collection<IndexEntry>();
  readonly #lockedAtFirst: boolean;
  #loading: Promise<void> | undefined;

  constructor({ metadata, locked, index }: PackSummary) {
    super(() => CONFIG[metadata.type].documentClass, { pack: metadata.id });
    this.metadata = metadata;
    this.collection = metadata.id;
    this.documentName = metadata.type;
    this.title = metadata.label;
    this.#lockedAtFirst = locked;
    for (const entry of index) this.#list(entry);
  }

  get config(): Data {
    return asData(configuration()[this.collection]);
  }

  get locked(): boolean {
    return Boolean(this.config.locked ?? this.#lockedAtFirst);
  }

  async configure(changes: { locked?: boolean }): Promise<void> {
    if (this.metadata.packageType !== "world")
      throw new Error("The playground unlocks only the world's own packs.");
    const config = { ...this.config, ...changes };
    await writeSetting(PACK_SETTING, { ...configuration(), [this.collection]: config });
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
    await (this.#loading ??= this.#loadAll());
    return this.contents;
  }

  async getDocument(id: string): Promise<Document | undefined> {
    return (await this.getDocuments()).find((entry) => entry.id === id);
  }

  updateIndex({ action, entries }: Write): void {
    for (const entry of entries) {
      if (action === "delete") this.index.delete(String(entry._id));
      else this.#list({ ...this.index.get(String(entry._id)), ...entry });
    }
    announce("pack");
  }

  #list({ _id, name, type, img }: Data): void {
    const uuid = `Compendium.${this.collection}.${this.documentName}.${String(_id)}`;
    this.index.set(String(_id), { _id, name, type, img, uuid } as IndexEntry);
  }

  async #loadAll(): Promise<void> {
    for (const source of (await requestRead("pack", this.collection)) as Data[])
      if (!this.has(String(source._id))) this.load(source);
  }
}
