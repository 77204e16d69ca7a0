import { applyChanges, type Data } from "../../shared/data";
import { Collection } from "../collection";
import type { Document } from "./document";
import type { DocumentContext } from "./stored";

/** Documents of one kind. Those whose stored data is invalid are logged, and kept apart until the tab reloads. */
export class DocumentCollection<T extends Document> extends Collection<T> {
  readonly #invalid = new Map<string, Data>();
  readonly #classOf: () => typeof Document;
  readonly #context: DocumentContext;

  constructor(classOf: () => typeof Document, context: DocumentContext = {}) {
    super();
    this.#classOf = classOf;
    this.#context = context;
  }

  get documentClass(): typeof Document {
    return this.#classOf();
  }

  get invalidDocumentIds(): Set<string> {
    return new Set(this.#invalid.keys());
  }

  /** Builds the document without checking it, so that it can be updated or deleted. */
  getInvalid(id: string, { strict = true } = {}): T | undefined {
    const source = this.#invalid.get(id);
    if (!source && strict) throw new Error(`The id ${id} is not among the invalid documents.`);
    return source && this.build(source, { strict: false });
  }

  override delete(id: string): boolean {
    return this.#invalid.delete(id) || super.delete(id);
  }

  build(source: Data, context: DocumentContext = {}): T {
    return new this.documentClass(source, { ...this.#context, ...context }) as T;
  }

  load(source: Data): void {
    const id = String(source._id);
    try {
      this.set(id, this.build(source));
    } catch (error) {
      this.#invalid.set(id, source);
      console.error(`Error in loading ${this.documentClass.documentName}.${id}:`, error);
    }
  }

  /** Keeps an invalid document's stored data in step with the server's. */
  updateInvalid(changes: Data, recursive: boolean): void {
    const source = this.#invalid.get(String(changes._id));
    if (source) applyChanges(source, changes, recursive);
  }
}
