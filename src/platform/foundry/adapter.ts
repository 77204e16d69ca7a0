/*
 * Every cast of the system is in this file. The Foundry types know only v13, and only the subtypes, settings and hooks
 * that are declared to them, whereas each ruleset registers its own at run time. Each function keeps the Foundry name
 * that it wraps.
 */
import type { Data } from "../core/data";
import { SYSTEM_ID } from "../core/system";

/** What the system uses of any document. */
export interface Doc {
  readonly id: string | null;
  readonly uuid: string;
  readonly name?: string | null;
  readonly documentName: string;
  readonly parent: unknown;
  readonly pack?: string | null;
  readonly system?: unknown;
  readonly isOwner: boolean;
  readonly _source: object;
  toObject(): object;
}

interface Writable {
  update(changes: Data, options?: Data): Promise<unknown>;
  delete(options?: Data): Promise<unknown>;
  canUserModify(user: User, action: string, data?: Data): boolean;
}

const writable = (document: Doc): Writable => document as Doc & Writable;

/** Resolves to false when a hook cancelled the update, or when it changed nothing. */
export const updateDocument = async (
  document: Doc,
  changes: Data,
  options: Data = {},
): Promise<boolean> => Boolean(await writable(document).update(changes, options));

export const deleteDocument = async (document: Doc, options: Data = {}): Promise<boolean> =>
  Boolean(await writable(document).delete(options));

export const canUpdate = (document: Doc, user: User): boolean =>
  writable(document).canUserModify(user, "update", {});

export function updateSource(document: Doc, changes: Data): void {
  (document as Doc & { updateSource(changes: Data): unknown }).updateSource(changes);
}

export const sourceOf = (document: Doc): Data => document._source as Data;

export const dataOf = (document: Doc): Data => document.toObject() as Data;

export interface Documents {
  Actor: Actor;
  Item: Item;
  ChatMessage: ChatMessage;
  Combat: Combat;
  Combatant: Combatant;
  JournalEntry: JournalEntry;
  Macro: Macro;
  Scene: Scene;
  Token: TokenDocument;
}

interface DocumentConfig {
  documentClass: unknown;
  dataModels: Record<string, unknown>;
  trackableAttributes: Record<string, { bar: string[]; value: string[] }>;
}

export const configOf = (name: keyof Documents): DocumentConfig =>
  CONFIG[name] as object as DocumentConfig;

export function createDocument<Name extends keyof Documents>(
  name: Name,
  data: Data,
  options: Data = {},
): Promise<Documents[Name] | undefined> {
  type Creator = { create(data: Data, options: Data): Promise<Documents[Name] | undefined> };
  return (configOf(name).documentClass as Creator).create(data, options);
}

/**
 * The world document with this UUID, or null if it is gone. Foundry's own lookup can throw for the actor of a deleted
 * token.
 */
export function findDocument(uuid: string): Doc | null {
  if (!uuid || uuid.startsWith("Compendium.")) return null;
  try {
    return (foundry.utils.fromUuidSync as (uuid: string) => Doc | null)(uuid) ?? null;
  } catch {
    return null;
  }
}

/** A document of the world or of a pack. */
export const loadDocument = (uuid: string): Promise<Doc | null> =>
  (foundry.utils.fromUuid as (uuid: string) => Promise<Doc | null>)(uuid);

interface Sheet {
  element: HTMLElement;
  render(options: Data): Promise<unknown>;
  close(): Promise<unknown>;
}

export const sheetOf = (document: Doc): Sheet | null =>
  (document as Doc & { sheet: Sheet | null }).sheet;

export function openSheet(document: Doc | null | undefined): void {
  if (document) void sheetOf(document)?.render({ force: true });
}

interface Settings {
  register(scope: string, key: string, config: Data): void;
  registerMenu(scope: string, key: string, config: Data): void;
  get<T>(scope: string, key: string): T;
  set(scope: string, key: string, value: unknown): Promise<unknown>;
}

export const settings = (): Settings => game.settings as object as Settings;

interface HookBus {
  on<Args extends unknown[]>(hook: string, listener: (...args: Args) => unknown): number;
  once(hook: string, listener: (...args: unknown[]) => unknown): number;
  off(hook: string, id: number): void;
  call(hook: string, ...args: unknown[]): boolean;
  callAll(hook: string, ...args: unknown[]): unknown;
}

export const hooks = (): HookBus => Hooks as object as HookBus;

/** Listens to the system's socket channel. The listener's second argument is the sender's id, as the server gives it. */
export function onSocket(listener: (message: unknown, senderId: unknown) => void): void {
  game.socket.on(`system.${SYSTEM_ID}`, listener);
}

export function emitOnSocket(message: object): void {
  game.socket.emit(`system.${SYSTEM_ID}`, message);
}

type AnyField = foundry.data.fields.DataField.Any;

/** Builds a Foundry field from options that are only known at run time. */
export const makeField = (kind: object, ...args: unknown[]): AnyField =>
  new (kind as new (...args: unknown[]) => AnyField)(...args);

/** A data model class, typed by the data that it stores. */
export type ModelClass<Instance> = (abstract new (...args: never[]) => Instance) & {
  defineSchema(): Record<string, AnyField>;
};

/** Returns a subclass of `base` with more fields. The caller names the type that they give its instances. */
export function addFields<Instance>(
  base: object,
  fields: () => Record<string, AnyField>,
): ModelClass<Instance> {
  const Base = base as (new () => object) & { defineSchema(): Record<string, AnyField> };
  const isRoot = base === foundry.abstract.TypeDataModel;
  class Extended extends Base {
    static override defineSchema(): Record<string, AnyField> {
      return { ...(isRoot ? {} : Base.defineSchema()), ...fields() };
    }
  }
  return Extended as object as ModelClass<Instance>;
}

/** What a model's schema says of one field. `kind` is undefined for a list, or if there is no such field. */
export interface FieldFacts {
  kind?: "number" | "boolean" | "text" | "group";
  min?: number;
  max?: number;
  nullable?: boolean;
  choices?: string[];
}

function kindOfField(field: unknown): FieldFacts["kind"] {
  const { NumberField, BooleanField, StringField, SchemaField } = foundry.data.fields;
  if (field instanceof NumberField) return "number";
  if (field instanceof BooleanField) return "boolean";
  if (field instanceof StringField) return "text";
  return field instanceof SchemaField ? "group" : undefined;
}

/** The field at `path` in a model's schema; any step under a list stands for one of its rows. */
export function fieldAt(model: unknown, path: string[]): FieldFacts {
  type Node = Omit<FieldFacts, "kind"> & { fields?: Record<string, Node>; element?: Node };
  const { schema } = model as { schema: Node };
  const field = path.reduce<Node | undefined>(
    (node, step) => node?.element ?? node?.fields?.[step],
    schema,
  );
  const { min, max, nullable, choices } = field ?? {};
  return { kind: kindOfField(field), min, max, nullable, choices };
}

/** What the system reads of a field, whatever its class. */
export interface SchemaNode {
  fields?: Record<string, SchemaNode>;
  element?: SchemaNode;
  choices?: unknown;
}

export const schemaOf = (model: unknown): SchemaNode => (model as { schema: SchemaNode }).schema;

/** Lets `migrate` change a document's data before Foundry cleans it. */
export function beforeMigrateData(documentClass: unknown, migrate: (source: Data) => void): void {
  const migrating = documentClass as { migrateData: (source: Data, ...rest: unknown[]) => Data };
  const inherited = migrating.migrateData;
  migrating.migrateData = function (source, ...rest) {
    migrate(source);
    return inherited.call(this, source, ...rest);
  };
}

/** Makes "Import data" read the text that `screen` gives in place of the file's, or do nothing if that is null. */
export function guardImports(
  documentClass: unknown,
  screen: (json: string, target: Doc) => string | null,
): void {
  type Importer = { importFromJSON: (json: string) => Promise<unknown> };
  const { prototype } = documentClass as { prototype: Importer };
  const inherited = prototype.importFromJSON;
  prototype.importFromJSON = function (this: Doc, json) {
    const screened = screen(json, this);
    return screened === null ? Promise.resolve(this) : inherited.call(this, screened);
  };
}

/** Lets `extend` add to the data that Foundry makes of a document for an export or a pack. */
export function extendExports(
  documentClass: unknown,
  extend: (data: Data, document: Doc) => void,
): void {
  type Exporter = { toCompendium: (...args: unknown[]) => Data };
  const { prototype } = documentClass as { prototype: Exporter };
  const inherited = prototype.toCompendium;
  prototype.toCompendium = function (this: Doc, ...args) {
    const data = inherited.apply(this, args);
    extend(data, this);
    return data;
  };
}

interface DiceSoNice {
  showForRoll(
    roll: Roll.Any,
    user: User,
    sync: boolean,
    whisper: string[] | null,
    blind: boolean,
    messageId: string | null,
  ): Promise<boolean>;
  waitFor3DAnimationByMessageID(messageId: string): Promise<unknown>;
}

export const diceSoNice = (): DiceSoNice | undefined =>
  (game as object as { dice3d?: DiceSoNice }).dice3d;

/** `CONFIG.statusEffects` takes an array on v13 and v14 alike. */
export function setStatusEffects(effects: Data[]): void {
  Object.assign(CONFIG, { statusEffects: effects });
}

/** The Foundry types lack these. */
export interface ChatLog {
  readonly rendered: boolean;
  readonly isAtBottom: boolean;
  scrollBottom(): unknown;
  updateMessage(message: ChatMessage): Promise<void>;
}

/** The sidebar's chat log and its pop-out, as far as they are drawn. */
export const chatLogs = (): ChatLog[] =>
  ([ui.chat, ui.chat?.popout] as object[] as (ChatLog | undefined)[]).flatMap((log) =>
    log?.rendered ? log : [],
  );

export function redrawMessage(message: ChatMessage): void {
  void chatLogs()[0]?.updateMessage(message);
}

/** Hands the chat's Clear to `around`, with the function that goes on to Foundry's own, or to a module's in its place. */
export function aroundChatFlush(around: (flush: () => unknown) => unknown): void {
  type Flushable = { flush: (...args: unknown[]) => unknown };
  const messages = game.messages as object as Flushable;
  const inherited = Object.getPrototypeOf(messages) as Flushable;
  messages.flush = (...args) => around(() => inherited.flush.apply(messages, args));
}

type SheetOptions = { types: string[]; makeDefault: boolean; label: string };

export function registerSheet(
  document: typeof Actor | typeof Item,
  sheet: object,
  types: string[],
): void {
  type Registry = {
    registerSheet(document: object, scope: string, sheet: object, options: SheetOptions): void;
  };
  const registry = foundry.applications.apps.DocumentSheetConfig as object as Registry;
  registry.registerSheet(document, SYSTEM_ID, sheet, {
    types,
    makeDefault: true,
    label: "BM.Sheet.label",
  });
}

/** Makes the creation dialog of a document class offer only the subtypes that `types` gives. */
export function offerOnly(documentClass: object, types: () => string[]): void {
  type Creatable = {
    createDialog: (data?: Data, createOptions?: Data, dialogOptions?: Data) => Promise<unknown>;
  };
  const inherited = (Object.getPrototypeOf(documentClass) as Creatable).createDialog;
  (documentClass as Creatable).createDialog = function (data, createOptions, dialogOptions) {
    return inherited.call(this, data, createOptions, { types: types(), ...dialogOptions });
  };
}

/**
 * Applies Foundry's Handlebars mixin, but keeps the type of `base`: checking a subclass against the mixin's type runs
 * the compiler out of memory.
 */
export const withHandlebars = <Base extends object>(base: Base): Base =>
  (foundry.applications.api.HandlebarsApplicationMixin as object as (base: Base) => Base)(base);

/** What a mixin of ours overrides in an application made of Handlebars parts. */
type PartsApplication = new (...args: never[]) => {
  readonly element: HTMLElement | undefined;
  _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void;
  _preClose(options: object): Promise<void>;
};

/** Subclasses `base` and keeps its type, as checking the subclass's own would run the compiler out of memory. */
export const mixIntoApplication = <Base extends object>(
  base: Base,
  extend: (base: PartsApplication) => object,
): Base => extend(base as object as PartsApplication) as Base;

/** A key binding with Shift. Foundry spells the modifier `Shift`, which its types do not accept as a literal. */
export const withShift = (key: string): { key: string } =>
  ({ key, modifiers: ["Shift"] }) as { key: string };

/** Whether Shift is down. The cast is for the Foundry types, which want a branded name for the key. */
export const isShiftHeld = (): boolean =>
  (game.keyboard as { isModifierActive(key: string): boolean }).isModifierActive("Shift");

/**
 * Registers roll classes. The cast is for the Foundry types, which want each class to be as generic as `Roll` itself.
 */
export function registerRolls(classes: object[]): void {
  (CONFIG.Dice.rolls as object[]).push(...classes);
}

interface CollectionWriter {
  new (data: Data, context: Data): Doc;
  createDocuments(data: Data[], options: Data): Promise<unknown>;
  updateDocuments(updates: Data[], options: Data): Promise<unknown>;
  deleteDocuments(ids: string[], options: Data): Promise<unknown>;
}

/** The class of a kind of document, named at run time. */
export function collectionWriter(documentName: string): CollectionWriter {
  return configOf(documentName as keyof Documents).documentClass as CollectionWriter;
}

/** Builds a document in memory, without storing it. */
export function buildDocument(documentName: string, data: Data, parent: Doc | null): Doc {
  const DocumentClass = collectionWriter(documentName);
  return new DocumentClass(data, { parent });
}

/** Types a combatant found in a combat as stored, which the Foundry types do not infer. */
export const asStored = (combatant: Combatant): Combatant.Stored => combatant as Combatant.Stored;

interface Enricher {
  /** Foundry calls `onRender` only for an enricher that has an id. */
  id: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray): Promise<HTMLElement>;
  onRender(element: HTMLElement): void;
}

/** Registers a text enricher. The cast is for the Foundry types, which lack `id`. */
export function registerEnricher(enricher: Enricher): void {
  (CONFIG.TextEditor.enrichers as object[]).push(enricher);
}
