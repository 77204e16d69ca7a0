import type { Data } from "../core/data";
import { addFields, makeField, type ModelClass } from "../foundry/adapter";

const { ArrayField, BooleanField, HTMLField, NumberField, SchemaField, StringField } =
  foundry.data.fields;

/** A Foundry field to come (each schema needs its own instance), with the type of what it stores. */
export interface Field<T> {
  make(nullable?: boolean): foundry.data.fields.DataField.Any;
  readonly stores?: T;
}

export type Fields<T> = { [Key in keyof T]-?: Field<T[Key]> };

const makeAll = <T>(fields: Fields<T>): Record<string, foundry.data.fields.DataField.Any> =>
  Object.fromEntries(
    Object.entries<Field<unknown>>(fields).map(([key, field]) => [key, field.make()]),
  );

function strict(nullable = false, initial?: unknown): Data {
  if (nullable) return { required: true, nullable, initial: null };
  return initial === undefined
    ? { required: true, nullable }
    : { required: true, nullable, initial };
}

/** A whole number. */
export const whole = (initial = 0, min = 0, max = 9999): Field<number> => ({
  make: (nullable) =>
    makeField(NumberField, { ...strict(nullable, initial), integer: true, min, max }),
});

/** A whole number that starts with a value, and is null once its field is emptied. */
export const wholeOrNone = (initial: number, min: number, max: number): Field<number | null> => ({
  make: () =>
    makeField(NumberField, { ...strict(false, initial), nullable: true, integer: true, min, max }),
});

/** Any number: a distance, a world time. */
export const number = (): Field<number> => ({
  make: (nullable) => makeField(NumberField, strict(nullable, 0)),
});

export const text = (initial = ""): Field<string> => ({
  make: () => makeField(StringField, { ...strict(false, initial), blank: true }),
});

export const html = (): Field<string> => ({
  make: () => makeField(HTMLField, { ...strict(false, ""), blank: true }),
});

export const boolean = (initial = false): Field<boolean> => ({
  make: () => makeField(BooleanField, { initial }),
});

export const choice = <T extends string>(
  choices: readonly T[],
  initial: T | undefined = choices[0],
): Field<T> => ({
  make: () =>
    makeField(StringField, {
      ...strict(false, initial),
      blank: choices.some((id) => !id),
      choices: [...choices],
    }),
});

/** A list. Give its entries an `id` if commands change them: undo then follows each entry on its own. */
export const list = <T>(element: Field<T>, initial: () => T[] = () => []): Field<T[]> => ({
  make: () => makeField(ArrayField, element.make(), { initial }),
});

/** How many entries a list may have, and how large each may be. */
export interface ListLimits {
  max: number;
  largest: number;
}

const listLimits = new WeakMap<object, ListLimits>();

/** Whole numbers, refused past these limits. If it was stored so, a long list is reset and a large number lowered. */
export const shortList = (limits: ListLimits): Field<number[]> => ({
  make() {
    const field = list(whole(0, 0, limits.largest)).make();
    listLimits.set(field, limits);
    return field;
  },
});

export const limitsOf = (field: object): ListLimits =>
  listLimits.get(field) ?? { max: Infinity, largest: Infinity };

export const group = <T>(fields: Fields<T>): Field<T> => ({
  make: (nullable) => makeField(SchemaField, makeAll(fields), nullable ? strict(true) : {}),
});

/** A number or a group that starts as null. */
export const maybe = <T>(field: Field<T>): Field<T | null> => ({ make: () => field.make(true) });

/** A group with one field, made by `field`, under each key. */
export function keyed<Key extends string, T>(
  keys: readonly Key[],
  field: (key: Key) => Field<T>,
): Field<Record<Key, T>> {
  return {
    make: () =>
      makeField(SchemaField, Object.fromEntries(keys.map((key) => [key, field(key).make()]))),
  };
}

/** What every data model has. `_source` is the stored data, before effects and derived values. */
export interface Model<Parent> {
  readonly parent: Parent;
  readonly _source: object;
  prepareDerivedData(): void;
}

export const modelOf = <Parent>(): ModelClass<Model<Parent>> =>
  addFields(foundry.abstract.TypeDataModel, () => ({}));

/** A base class to extend: `base` plus `fields`, whose values its instances hold with their types. */
export function withFields<Base, T>(
  base: ModelClass<Base>,
  fields: Fields<T>,
): ModelClass<Base & T & { readonly _source: T }> {
  return addFields(base, () => makeAll(fields));
}
