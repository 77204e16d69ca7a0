/** `foundry.abstract`: models hold clean stored data in `_source`, and a working copy as their own properties. */
import { applyChanges, deepClone, difference, expandObject, type Data } from "../../shared/data";
import { plain, SchemaField, type DataField } from "./fields";

export interface ModelContext {
  parent?: DataModel | null;
  /** The data is already clean, and stays shared with the parent's source. */
  shared?: boolean;
  /** False cleans the data without checking it. */
  strict?: boolean;
}

export interface UpdateOptions extends Data {
  dryRun?: boolean;
  recursive?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

const classOf = (model: DataModel): typeof DataModel => model.constructor as typeof DataModel;

export class DataModel {
  declare readonly _source: Data;
  declare readonly parent: DataModel | null;

  constructor(data: Data = {}, context: ModelContext = {}) {
    const source = context.shared
      ? data
      : classOf(this).cleanSource(
          classOf(this).migrateData(expandObject(plain(data))),
          context.strict,
        );
    Object.defineProperties(this, {
      _source: { value: source },
      parent: { value: context.parent ?? null },
    });
    this._configure(context, data);
    this._initialize();
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`${this.name} must define its schema`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static cleanSource(data: Data, strict = true): Data {
    const source = this.schema.clean(data) as Data;
    if (strict) this.schema.check(source, this.name);
    return source;
  }

  get schema(): SchemaField {
    return classOf(this).schema;
  }

  protected _configure(_context: ModelContext, _data: Data): void {}

  protected _initialize(): void {
    Object.assign(this, this.schema.initialize(this._source, this));
  }

  reset(): void {
    this._initialize();
  }

  /** Returns what really changed, after cleaning. Throws, with nothing changed, on invalid values. */
  updateSource(changes: Data = {}, { dryRun = false, recursive = true }: UpdateOptions = {}): Data {
    const before = this.ownSource();
    const after = classOf(this).cleanSource(
      applyChanges(deepClone(before), this.migrateChanges(changes), recursive),
    );
    const changed = difference(before, after);
    if (!dryRun) {
      applyChanges(this._source, changed);
      this.reset();
    }
    return changed;
  }

  /** As in Foundry, `migrateData` also sees partial updates. */
  protected migrateChanges(changes: Data): Data {
    return classOf(this).migrateData(expandObject(changes));
  }

  protected ownSource(): Data {
    const names = Object.keys(this.schema.fields).filter((name) => name in this._source);
    return Object.fromEntries(names.map((name) => [name, this._source[name]]));
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    const values = Object.keys(this._source).map((name): [string, unknown] => {
      const value: unknown = Reflect.get(this, name);
      return [name, value instanceof DataModel ? value.toObject(false) : deepClone(value)];
    });
    return Object.fromEntries(values);
  }

  toJSON(): Data {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}

  _preCreate(_data: Data, _options: Data, _user: object): Promise<boolean | undefined> {
    return Promise.resolve(undefined);
  }

  _preUpdate(_changes: Data, _options: Data, _user: object): Promise<boolean | undefined> {
    return Promise.resolve(undefined);
  }

  _preDelete(_options: Data, _user: object): Promise<boolean | undefined> {
    return Promise.resolve(undefined);
  }

  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}
