/** Fields that the documents have in common. */
import { isId, type Data } from "../../shared/data";
import type { DocumentName } from "../../shared/protocol";
import { CONFIG } from "../config";
import { NumberField, ObjectField, SchemaField, StringField, type DataField } from "../data/fields";
import type { DataModel, TypeDataModel } from "../data/model";
import { subtypesOf, world } from "../world";

export type Fields = Record<string, DataField>;

export const text = (initial = ""): DataField => new StringField({ required: true, initial });
export const name = (): DataField => new StringField({ required: true, blank: false });
export const number = (initial: number): DataField =>
  new NumberField({ required: true, nullable: false, initial });
export const optionalNumber = (): DataField => new NumberField({ required: true, initial: null });
export const optionalText = (): DataField =>
  new StringField({ required: true, blank: false, nullable: true, initial: null });

/** Holds an id; takes a document in its place. */
export class IdField extends StringField {
  constructor(private readonly lookUp?: (id: string) => unknown) {
    super({ required: true, blank: false, nullable: true, initial: null, validate: isId });
  }

  override initialize(value: unknown): unknown {
    return this.lookUp && typeof value === "string" ? (this.lookUp(value) ?? null) : value;
  }

  protected override cast(value: unknown): string | null {
    return super.cast((value as { id?: string }).id ?? value);
  }
}

export function modelOf(
  documentName: DocumentName,
  type: unknown,
): typeof TypeDataModel | undefined {
  return CONFIG[documentName].dataModels[String(type ?? "base")];
}

/** `system`: cleaned, checked and exposed by the model that the system registered for the document's type. */
class TypeDataField extends ObjectField {
  constructor(private readonly documentName: DocumentName) {
    super();
  }

  override initialize(value: unknown, document: object): unknown {
    const parent = document as DataModel;
    const Model = modelOf(this.documentName, parent._source.type);
    return Model
      ? new Model(value as Data, { parent, shared: true })
      : super.initialize(value, document);
  }

  protected override cast(value: unknown, siblings: Data): unknown {
    return (
      modelOf(this.documentName, siblings.type)?.schema.clean(value) ?? super.cast(value, siblings)
    );
  }

  protected override fault(value: unknown, path: string, siblings: Data): undefined {
    modelOf(this.documentName, siblings.type)?.schema.check(value, path);
  }
}

export function typed(documentName: DocumentName, initial?: "base"): Fields {
  return {
    type: new StringField({ required: true, initial, choices: () => subtypesOf(documentName) }),
    system: new TypeDataField(documentName),
  };
}

export function common(): Fields {
  return {
    _id: new IdField(),
    flags: new ObjectField(),
    _stats: new SchemaField({
      compendiumSource: optionalText(),
      coreVersion: optionalText(),
      systemId: optionalText(),
      systemVersion: optionalText(),
      createdTime: optionalNumber(),
      modifiedTime: optionalNumber(),
      lastModifiedBy: optionalText(),
    }),
  };
}

/** For the documents that a sidebar lists. */
export function listed(): Fields {
  const ownership = new ObjectField({ initial: { default: 0 } });
  const folder = new IdField((id) => world.Folder.get(id));
  return { ...common(), name: name(), folder, sort: number(0), ownership };
}
