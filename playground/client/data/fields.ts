/** `foundry.data.fields`. Cleaning coerces what it can; checking then throws on what is left. */
import { asData, deepClone, isData, isId, type Data } from "../../shared/data";

export interface FieldOptions extends Data {
  initial?: unknown;
  choices?: unknown;
}

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare choices: unknown;
  declare label: string;
  declare hint: string;
  name = "";
  parent: DataField | undefined;

  constructor(
    readonly options: FieldOptions = {},
    defaults: FieldOptions = {},
  ) {
    const given = Object.entries(options).filter(
      ([key, value]) => value !== undefined && key !== "validate",
    );
    Object.assign(
      this,
      { required: false, nullable: false, label: "", hint: "" },
      defaults,
      Object.fromEntries(given),
    );
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(siblings: Data = {}): unknown {
    if (typeof this.initial === "function")
      return (this.initial as (data: Data) => unknown)(siblings);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this.emptyValue() : undefined;
  }

  clean(value: unknown, siblings: Data = {}): unknown {
    const given =
      value === undefined || (value === null && !this.nullable)
        ? this.getInitialValue(siblings)
        : value;
    return given === undefined || given === null ? given : this.cast(given, siblings);
  }

  check(value: unknown, path: string, siblings: Data = {}): void {
    let fault: string | undefined;
    if (value === undefined) fault = this.required ? "may not be undefined" : undefined;
    else if (value === null) fault = this.nullable ? undefined : "may not be null";
    else fault = this.fault(value, path, siblings) ?? this.customFault(value);
    if (fault) throw new Error(`${path}: ${fault}`);
  }

  /** The value that a model exposes for this stored value. */
  initialize(value: unknown, _model: object): unknown {
    return deepClone(value);
  }

  protected emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  protected cast(value: unknown, _siblings: Data): unknown {
    return value;
  }

  protected fault(value: unknown, _path: string, _siblings: Data): string | undefined {
    const choices =
      typeof this.choices === "function" ? (this.choices as () => unknown)() : this.choices;
    if (!choices) return undefined;
    const allowed = Array.isArray(choices)
      ? choices.includes(value)
      : String(value) in (choices as object);
    return allowed ? undefined : `${String(value)} is not a valid choice`;
  }

  private customFault(value: unknown): string | undefined {
    const validate = this.options.validate as ((value: unknown) => unknown) | undefined;
    return validate?.(value) === false ? "is not a valid value" : undefined;
  }
}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { required: true, initial: false });
  }

  protected override cast(value: unknown): boolean {
    return typeof value === "string"
      ? value === "true"
      : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare integer: boolean;
  declare positive: boolean;

  constructor(options: FieldOptions = {}) {
    super(options, { nullable: !options.choices, integer: false, positive: false });
  }

  override clean(value: unknown, siblings?: Data): unknown {
    const emptied = value === "" || value === null;
    return super.clean(emptied ? (this.nullable ? null : 0) : value, siblings);
  }

  protected override cast(value: unknown): number {
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override fault(value: unknown, path: string, siblings: Data): string | undefined {
    if (!Number.isFinite(value)) return "must be a finite number";
    if (this.positive && Number(value) <= 0) return "must be a positive number";
    return super.fault(value, path, siblings);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  constructor(options: FieldOptions = {}, defaults: FieldOptions = {}) {
    super(options, { blank: !options.choices, trim: true, ...defaults });
  }

  protected override emptyValue(): unknown {
    return this.blank ? "" : super.emptyValue();
  }

  protected override cast(value: unknown): string | null {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  protected override fault(value: unknown, path: string, siblings: Data): string | undefined {
    if (value === "") return this.blank ? undefined : "may not be a blank string";
    return super.fault(value, path, siblings);
  }
}

export class HTMLField extends StringField {
  constructor(options: FieldOptions = {}) {
    super(options, { required: true });
  }
}

export class DocumentUUIDField extends StringField {
  declare type: string | undefined;

  constructor(options: FieldOptions = {}) {
    super(options, { required: true, blank: false, nullable: true, initial: null });
  }

  protected override fault(value: unknown): string | undefined {
    if (value === "" && this.blank) return undefined;
    const [name, id] = String(value).split(".").slice(-2);
    if (!isId(id)) return `"${String(value)}" is not a valid UUID`;
    return this.type && name !== this.type ? `must be the UUID of a ${this.type}` : undefined;
  }
}

export class ObjectField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { required: true });
  }

  protected override emptyValue(): unknown {
    return {};
  }

  protected override cast(value: unknown, _siblings: Data): unknown {
    return plain(value);
  }
}

export class ArrayField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;

  constructor(
    readonly element: DataField,
    options: FieldOptions = {},
  ) {
    super(options, { required: true });
    element.parent = this;
  }

  override initialize(value: unknown, model: object): unknown {
    return Array.isArray(value)
      ? value.map((entry) => this.element.initialize(entry, model))
      : value;
  }

  protected override emptyValue(): unknown {
    return [];
  }

  /** An update such as `list.1.name` arrives as an object, and replaces the whole list. */
  protected override cast(value: unknown): unknown[] {
    let entries: unknown[] = [];
    if (isData(value)) Object.assign(entries, value);
    else
      entries =
        Array.isArray(value) || value instanceof Set ? [...(value as Iterable<unknown>)] : [value];
    return Array.from(entries, (entry) => this.element.clean(entry));
  }

  protected override fault(value: unknown, path: string): string | undefined {
    const entries = value as unknown[];
    entries.forEach((entry, index) => this.element.check(entry, `${path}.${index}`));
    const fits = entries.length >= (this.min ?? 0) && entries.length <= (this.max ?? Infinity);
    return fits ? undefined : `may not have ${entries.length} elements`;
  }
}

export class SchemaField extends DataField {
  constructor(
    readonly fields: Record<string, DataField>,
    options: FieldOptions = {},
  ) {
    super(options, { required: true });
    for (const [name, field] of Object.entries(fields)) {
      if (field.parent)
        throw new Error(
          `The field "${name}" already belongs to another parent and may not be reused.`,
        );
      Object.assign(field, { name, parent: this });
    }
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  getField(path: string | string[]): DataField | undefined {
    const [name = "", ...rest] = typeof path === "string" ? path.split(".") : path;
    const field = this.has(name) ? this.fields[name] : undefined;
    if (rest.length === 0) return field;
    return field instanceof SchemaField ? field.getField(rest) : undefined;
  }

  override initialize(value: unknown, model: object): unknown {
    if (!isData(value)) return value;
    const entries = Object.entries(this.fields).map(([name, field]) => [
      name,
      field.initialize(value[name], model),
    ]);
    return Object.fromEntries(entries) as Data;
  }

  protected override emptyValue(): unknown {
    return {};
  }

  /** Keys outside the schema are dropped. */
  protected override cast(value: unknown): Data {
    const given = plain(value);
    const cleaned: Data = {};
    for (const [name, field] of Object.entries(this.fields)) {
      const entry = field.clean(given[name], given);
      if (entry !== undefined) cleaned[name] = entry;
    }
    return cleaned;
  }

  protected override fault(value: unknown, path: string): undefined {
    const data = value as Data;
    for (const [name, field] of Object.entries(this.fields))
      field.check(data[name], `${path}.${name}`, data);
  }
}

/** A model given in place of its data stands for its source. */
export function plain(value: unknown): Data {
  const model = value as { toObject?: () => Data } | null | undefined;
  return typeof model?.toObject === "function" ? model.toObject() : asData(value);
}
