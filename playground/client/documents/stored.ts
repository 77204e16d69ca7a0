/** The half of a document that holds data: identity, children, preparation and rights. */
import {
  asData,
  asList,
  deepClone,
  getProperty,
  isData,
  randomID,
  type Data,
} from "../../shared/data";
import { OWNERSHIP_LEVELS, ownershipLevel, playerMayWrite } from "../../shared/permissions";
import { EMBEDDED, embeddedIn, type Action, type DocumentName } from "../../shared/protocol";
import { CONFIG } from "../config";
import { plain } from "../data/fields";
import { DataModel, TypeDataModel, type ModelContext, type UpdateOptions } from "../data/model";
import { guarded } from "../hooks";
import { currentUser, manifest, packs, world } from "../world";
import type { Document } from "./document";
import { DocumentCollection } from "./document-collection";
import { modelOf } from "./schema";
import type { User } from "./user";

export interface DocumentContext extends ModelContext {
  pack?: string | null;
}

/** Parents whose children are being built: they prepare those children themselves, afterwards. */
const assembling = new WeakSet<object>();

export class StoredDocument extends DataModel {
  declare static documentName: DocumentName;
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare _id: string;
  declare _stats: Data;
  declare name: string;
  declare type: string;
  declare img: string | null;
  declare flags: Data;
  declare system: unknown;
  declare ownership: Data | undefined;

  constructor(data: Data = {}, context: DocumentContext = {}) {
    super(data, context);
    if (!this.parent || !assembling.has(this.parent)) this.prepareSafely();
  }

  static override migrateData(source: Data): Data {
    const Model = modelOf(this.documentName, source.type);
    if (Model && isData(source.system)) source.system = Model.migrateData(source.system);
    return source;
  }

  get id(): string {
    return this._id;
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof StoredDocument).documentName;
  }

  get uuid(): string {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [prefix, this.documentName, this.id].filter(Boolean).join(".");
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  protected get typeModel(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  protected override _configure({ pack }: DocumentContext, data: Data): void {
    Object.defineProperty(this, "pack", { value: pack ?? this.parent?.pack ?? null });
    for (const [name, field] of embeddedIn(this.documentName)) {
      const children = new DocumentCollection(() => CONFIG[name].documentClass, { parent: this });
      Object.defineProperty(this, field, { value: children });
      Object.defineProperty(this._source, field, {
        enumerable: true,
        get: () => children.map((c) => c._source),
      });
      this.mergeChildren(name, asList(plain(data)[field]));
    }
  }

  private mergeChildren(name: DocumentName, entries: Data[], options: UpdateOptions = {}): void {
    const children = this.getEmbeddedCollection(name);
    assembling.add(this);
    try {
      for (const entry of entries.map(plain)) {
        const _id = (entry._id as string | null | undefined) ?? randomID();
        const child = children.get(_id);
        if (child) child.updateSource(entry, options);
        // An invalid child sinks a document that is being made, but not one that is stored.
        else if (this._source._id) children.load({ ...entry, _id });
        else children.set(_id, children.build({ ...entry, _id }));
      }
    } finally {
      assembling.delete(this);
    }
  }

  /** Children given in `changes` are merged by id; without `recursive`, those left out are removed. */
  override updateSource(changes: Data = {}, options: UpdateOptions = {}): Data {
    for (const [name, field] of options.dryRun ? [] : embeddedIn(this.documentName)) {
      if (!Array.isArray(changes[field])) continue;
      const entries = asList(changes[field]);
      const children = this.getEmbeddedCollection(name);
      const dropped =
        options.recursive === false
          ? children.filter(({ id }) => !entries.some((e) => e._id === id))
          : [];
      for (const { id } of dropped) children.delete(id);
      this.mergeChildren(name, entries, options);
    }
    return super.updateSource(changes, options);
  }

  protected override migrateChanges(changes: Data): Data {
    return super.migrateChanges({ type: this._source.type, ...changes });
  }

  getEmbeddedCollection(name: string): DocumentCollection<Document> {
    const field = EMBEDDED[this.documentName]?.[name as DocumentName];
    if (!field)
      throw new Error(`${name} is not a valid embedded document within a ${this.documentName}`);
    return Reflect.get(this, field) as DocumentCollection<Document>;
  }

  getEmbeddedDocument(name: string, id: string): Document | undefined {
    return this.getEmbeddedCollection(name).get(id);
  }

  private get children(): Document[] {
    return embeddedIn(this.documentName).flatMap(
      ([name]) => this.getEmbeddedCollection(name).contents,
    );
  }

  protected override _initialize(): void {
    super._initialize();
    for (const child of this.children) child._initialize();
  }

  override reset(): void {
    this._initialize();
    this.prepareSafely();
  }

  private prepareSafely(): void {
    guarded(`the preparation of ${this.uuid}`, () => this.prepareData());
  }

  prepareData(): void {
    this.typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const child of this.children) child.prepareSafely();
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags[checkedScope(scope)], key);
  }

  getUserLevel(user: User = currentUser()): number {
    if (this.pack) return packs.get(this.pack)?.getUserLevel(user) ?? OWNERSHIP_LEVELS.NONE;
    return this.parent ? this.parent.getUserLevel(user) : ownershipLevel(this.ownership, user.id);
  }

  testUserPermission(
    user: User,
    permission: keyof typeof OWNERSHIP_LEVELS | number,
    { exact = false } = {},
  ): boolean {
    const wanted = typeof permission === "number" ? permission : OWNERSHIP_LEVELS[permission];
    const level = user.isGM ? OWNERSHIP_LEVELS.OWNER : this.getUserLevel(user);
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    const { documentName, isEmbedded: embedded } = this;
    const owner = this.testUserPermission(user, "OWNER");
    const keys = Object.fromEntries(
      Object.keys(changes).map((path) => [path.split(".")[0] ?? path, true]),
    );
    return user.isGM || playerMayWrite({ action, documentName, embedded, owner, changes: keys });
  }

  get isOwner(): boolean {
    return this.testUserPermission(currentUser(), "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return world.User.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  /** What another world needs of this document: no id, folder or rights. */
  toCompendium(): Data {
    const data = deepClone(asData(this._source));
    for (const key of ["_id", "folder", "sort", "ownership"]) Reflect.deleteProperty(data, key);
    return data;
  }
}

export function checkedScope(scope: string): string {
  if (!["core", "world", manifest.id].includes(scope))
    throw new Error(`Flag scope "${scope}" is not valid`);
  return scope;
}
