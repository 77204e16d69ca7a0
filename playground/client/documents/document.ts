/** The half of a document that acts: writes, their callbacks, and windows. */
import { asList, type Data } from "../../shared/data";
import { embeddedIn, type Action, type DocumentName } from "../../shared/protocol";
import type { ApplicationV2 } from "../apps/application";
import { sheetClassOf } from "../apps/sheet-registry";
import { CONFIG } from "../config";
import { askNameAndType } from "../ui/create-dialog";
import { download } from "../ui/dom";
import { fromUuid } from "../uuid";
import { subtypesOf } from "../world";
import { sendCreate, sendDelete, sendUpdate, type WriteOptions } from "./send";
import { checkedScope, StoredDocument } from "./stored";
import type { User } from "./user";

export type Verdict = Promise<boolean | undefined>;
type DescendantEvent = [
  parent: Document,
  collection: string,
  documents: Document[],
  data: unknown[],
  options: Data,
  userId: string,
];

export class Document extends StoredDocument {
  /** The open windows that show this document. */
  readonly apps: Record<string, ApplicationV2> = {};
  #sheet: ApplicationV2 | undefined;

  static get implementation(): typeof Document {
    return CONFIG[this.documentName].documentClass;
  }

  static get TYPES(): string[] {
    return subtypesOf(this.documentName);
  }

  /** The options that the host adds to a write of such documents, just before it leaves. */
  static extraOptions(_action: Action, _entries: Data[], _parent: Document | null): Data {
    return {};
  }

  /** The last word on an update's options. */
  static _preUpdateOperation(_documents: Document[], operation: Data): Promise<void> {
    const { updates, parent } = operation as { updates: Data[]; parent: Document | null };
    Object.assign(operation, this.extraOptions("update", updates, parent));
    return Promise.resolve();
  }

  static createDocuments(data: Data[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return sendCreate(this.implementation, data, options);
  }

  static updateDocuments(updates: Data[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return sendUpdate(this.documentName, updates, options);
  }

  static deleteDocuments(ids: string[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return sendDelete(this.documentName, ids, options);
  }

  static async create(
    data: Data | Data[],
    options: WriteOptions = {},
  ): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static async createDialog(
    data: Data = {},
    options: WriteOptions = {},
    dialog: { types?: string[] } = {},
  ): Promise<unknown> {
    const answer = await askNameAndType(this.documentName, dialog.types ?? this.TYPES.slice(1));
    return (
      answer &&
      this.implementation.create({ ...data, ...answer }, { renderSheet: true, ...options })
    );
  }

  static async fromDropData({ uuid }: { uuid?: string }): Promise<Document> {
    const found = await fromUuid(uuid ?? null);
    if (found?.documentName !== this.documentName)
      throw new Error(`No ${this.documentName} has the UUID ${uuid}`);
    return found;
  }

  private get documentClass(): typeof Document {
    return this.constructor as typeof Document;
  }

  private get place(): WriteOptions {
    return { parent: this.parent, pack: this.pack };
  }

  async update(changes: Data = {}, options: Data = {}): Promise<Document | undefined> {
    return (
      await this.documentClass.updateDocuments([{ ...changes, _id: this.id }], {
        ...options,
        ...this.place,
      })
    )[0];
  }

  async delete(options: Data = {}): Promise<Document | undefined> {
    return (await this.documentClass.deleteDocuments([this.id], { ...options, ...this.place }))[0];
  }

  createEmbeddedDocuments(
    name: DocumentName,
    data: Data[],
    options: Data = {},
  ): Promise<Document[]> {
    return CONFIG[name].documentClass.createDocuments(data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(
    name: DocumentName,
    updates: Data[],
    options: Data = {},
  ): Promise<Document[]> {
    return CONFIG[name].documentClass.updateDocuments(updates, { ...options, parent: this });
  }

  deleteEmbeddedDocuments(
    name: DocumentName,
    ids: string[],
    options: Data = {},
  ): Promise<Document[]> {
    return CONFIG[name].documentClass.deleteDocuments(ids, { ...options, parent: this });
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    return this.update({ [`flags.${checkedScope(scope)}.${key}`]: value });
  }

  async unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    return this.update({ [`flags.${checkedScope(scope)}.${key.replace(/[^.]+$/, "-=$&")}`]: null });
  }

  get sheet(): ApplicationV2 | null {
    const Sheet = this.#sheet ? undefined : sheetClassOf(this);
    if (Sheet) this.#sheet = new Sheet({ document: this });
    return this.#sheet ?? null;
  }

  render(force = false, options: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...options, force });
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  exportToJSON(): void {
    const json = JSON.stringify(this.toCompendium(), null, 2);
    download(`fvtt-${this.documentName}-${this.name}.json`, json, "application/json");
  }

  async importFromJSON(json: string): Promise<this> {
    const imported = new this.documentClass(JSON.parse(json) as Data).toCompendium();
    const fields = embeddedIn(this.documentName);
    const own = Object.entries(imported).filter(
      ([key]) => !fields.some(([, field]) => field === key),
    );
    await this.update(Object.fromEntries(own), { recursive: false });
    for (const [name, field] of fields) {
      await this.deleteEmbeddedDocuments(name, [...this.getEmbeddedCollection(name).keys()]);
      await this.createEmbeddedDocuments(name, asList(imported[field]), { keepId: true });
    }
    return this;
  }

  async _preCreate(data: Data, options: Data, user: User): Verdict {
    return this.typeModel?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Verdict {
    return this.typeModel?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Verdict {
    return this.typeModel?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    this.typeModel?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}` });
    this.typeModel?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) void app.close();
    this.typeModel?._onDelete(options, userId);
  }

  _onCreateDescendantDocuments(...event: DescendantEvent): void {
    this.descendantsChanged("create", event);
  }

  _onUpdateDescendantDocuments(...event: DescendantEvent): void {
    this.descendantsChanged("update", event);
  }

  _onDeleteDescendantDocuments(...event: DescendantEvent): void {
    this.descendantsChanged("delete", event);
  }

  private descendantsChanged(action: string, [, collection, , , options]: DescendantEvent): void {
    if (options.render !== false) this.render(false, { renderContext: `${action}${collection}` });
  }
}
