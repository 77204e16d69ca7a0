import { isData, valueAt, type Data } from "../core/data";
import { diff, type Edit } from "../core/diff";
import { refuse } from "../core/refusal";
import { SYSTEM_ID } from "../core/system";
import { stableId } from "../core/text";
import { documentNameOf, parentOf, uuidOf } from "../core/uuid";
import type { Change, WholeDocument } from "./plan";
import type { Store } from "./store";

interface Identified {
  readonly uuid: string;
}

/** A data model: its document, and the `system` data that it stores. */
export interface Editable<Source> {
  readonly parent: Identified;
  readonly _source: Source;
}

/** What a command means to do. It works on copies: nothing is written until it has run to its end. */
export class Draft {
  readonly #copies = new Map<string, { before: Data; after: Data }>();
  readonly #keptPaths = new Map<string, string[]>();
  readonly #wholeDocuments: WholeDocument[] = [];
  #idCount = 0;

  constructor(
    private readonly store: Store,
    readonly id: string,
  ) {}

  /** A document's stored data to change: `system`, the system's flags, and a few of Foundry's own fields. */
  source(uuid: string): Data {
    const copy = this.#copies.get(uuid);
    if (copy) return copy.after;
    const stored = this.store.read(uuid) ?? refuse("documentGone");
    const after = structuredClone(stored);
    this.#copies.set(uuid, { before: structuredClone(stored), after });
    return after;
  }

  /** A model's stored data to change. Every call gives the same copy. */
  edit<Source extends object>(model: Editable<Source>): Source {
    // The copy was cloned from this very model's `_source`.
    return this.source(model.parent.uuid).system as Source;
  }

  /** One of the system's flags to change; `track` gives its initial value. */
  flag(uuid: string, key: string): Data {
    const value = valueAt(this.source(uuid), ["flags", SYSTEM_ID, key]);
    return isData(value) ? value : {};
  }

  /** Leaves the changes to these paths out of any undo. */
  keep(document: Identified, paths: string[]): void {
    this.#keptPaths.set(document.uuid, paths);
  }

  newId(): string {
    this.#idCount += 1;
    return stableId(`${this.id}/${this.#idCount - 1}`);
  }

  /** Returns the UUID that the document will have. */
  create(documentName: string, data: Data, parent?: Identified, id = this.newId()): string {
    const uuid = uuidOf(documentName, id, parent?.uuid);
    this.#addWhole("create", uuid, { ...data, _id: id });
    return uuid;
  }

  delete(document: Identified & { toObject(): object }): void {
    this.#addWhole("delete", document.uuid, { ...document.toObject() });
  }

  #addWhole(op: WholeDocument["op"], uuid: string, data: Data): void {
    this.#wholeDocuments.push({
      op,
      uuid,
      documentName: documentNameOf(uuid),
      parent: parentOf(uuid) ?? "",
      data,
    });
  }

  changes(): Change[] {
    const updates = [...this.#copies].flatMap(([uuid, { before, after }]): Change[] => {
      if (this.#wholeDocuments.some((change) => change.uuid === uuid)) return [];
      const keptPaths = this.#keptPaths.get(uuid) ?? [];
      const isKept = ({ path }: Edit): boolean => keptPaths.includes(path.slice(0, 2).join("."));
      const edits = diff(before, after).map((edit) =>
        isKept(edit) ? { ...edit, kept: true } : edit,
      );
      return edits.length > 0 ? [{ op: "update", uuid, edits }] : [];
    });
    return [...updates, ...this.#wholeDocuments];
  }
}
