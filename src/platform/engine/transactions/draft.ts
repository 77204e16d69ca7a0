import { isData, isSame, valueAt, type Data } from "../../core/data";
import { diff, type Edit } from "../../core/diff";
import { refuse } from "../../core/refusal";
import { SYSTEM_ID } from "../../core/system";
import { stableId } from "../../core/text";
import { uuidOf } from "../../core/uuid";
import type { Change, Role } from "./plan";
import type { Store } from "./store";

interface Identified {
  readonly uuid: string;
}

/** A data model: its document, and the `system` data that it stores. */
export interface Editable<Source> {
  readonly parent: Identified;
  readonly _source: Source;
}

/** A stretch of a command that can be undone alone. It becomes a step. */
export interface Part {
  target: string;
  changes: Change[];
  reads: string[];
}

/** A document's data at three moments, each null while it does not exist. */
interface Copy {
  stored: Data | null;
  atPartStart: Data | null;
  current: Data | null;
}

function ownFlags(source: Data | null): Data {
  const flags = valueAt(source, ["flags", SYSTEM_ID]);
  return isData(flags) ? flags : {};
}

/** A flag has no schema to fill in its parts, so it changes as a whole. */
function editsBetween(before: Data, after: Data): Edit[] {
  const fields = Object.keys(before).filter((field) => field !== "flags" && field in after);
  const flagEdits = Object.entries(ownFlags(after))
    .map(([key, value]) => ({
      path: ["flags", SYSTEM_ID, key],
      before: ownFlags(before)[key],
      after: value,
    }))
    .filter((edit) => !isSame(edit.before, edit.after));
  return [...fields.flatMap((field) => diff(before[field], after[field], [field])), ...flagEdits];
}

/** What a command means to do. It works on copies: nothing is written until it has run to its end. */
export class Draft {
  readonly #copies = new Map<string, Copy>();
  readonly #keptPaths = new Map<string, string[]>();
  readonly #roles = new Map<string, Role>();
  readonly #parts: Part[] = [];
  /** The documents that the current part is worked out from. */
  readonly #used = new Set<string>();
  #target = "";
  #idCount = 0;

  constructor(
    private readonly store: Store,
    readonly id: string,
  ) {}

  /** The UUID of the card that the command posts, if it does. */
  get newCardUuid(): string {
    return uuidOf("ChatMessage", this.id);
  }

  /** The UUIDs of all the documents that it has opened. */
  get documents(): string[] {
    return [...this.#copies.keys()];
  }

  #copyOf(uuid: string): Copy {
    let copy = this.#copies.get(uuid);
    if (!copy) {
      const source = this.store.read(uuid);
      const stored = structuredClone(source);
      copy = { stored, atPartStart: stored, current: structuredClone(source) };
      this.#copies.set(uuid, copy);
    }
    return copy;
  }

  exists(uuid: string): boolean {
    return this.#copyOf(uuid).current !== null;
  }

  /** Says that the command is worked out from a document, so that undoing an earlier change to it means undoing this too. */
  dependOn(uuid: string): void {
    this.#used.add(uuid);
  }

  /** A document's stored data to change: `system`, the system's flags, and a few of Foundry's own fields. */
  source(uuid: string): Data {
    this.dependOn(uuid);
    return this.#copyOf(uuid).current ?? refuse("documentGone");
  }

  /** A model's stored data to change. Every call gives the same copy. */
  edit<Source extends object>(model: Editable<Source>): Source {
    this.dependOn(model.parent.uuid);
    return this.appendTo(model);
  }

  /** Like `edit`, but records no undo dependency. Use it only to append to a list. */
  appendTo<Source extends object>(model: Editable<Source>): Source {
    const source = this.#copyOf(model.parent.uuid).current ?? refuse("documentGone");
    // The copy was cloned from this very model's `_source`.
    return source.system as Source;
  }

  /**
   * Records as the command's own a change that no card holds, so that Undo takes it back too. `earlier` gives the fields
   * as they were before that change. Call it before changing the model.
   */
  adopt<Source extends object>(model: Editable<Source>, earlier: Partial<Source>): void {
    const { stored } = this.#copyOf(model.parent.uuid);
    if (stored && isData(stored.system)) Object.assign(stored.system, earlier);
  }

  /** A model's data as the command has left it so far, to read only. It opens no document, and records no dependency. */
  peek<Source extends object>(model: Editable<Source>): Readonly<Source> {
    return this.#copies.get(model.parent.uuid)?.current ? this.appendTo(model) : model._source;
  }

  /** One of the system's flags to change. `clean` fills in what is missing or wrong, which counts as no change. */
  flag<Value extends object>(uuid: string, key: string, clean: (stored: unknown) => Value): Value {
    const source = this.source(uuid);
    const { stored, atPartStart } = this.#copyOf(uuid);
    for (const flags of [stored, atPartStart].map(ownFlags)) flags[key] = clean(flags[key]);
    const flags = ownFlags(source);
    // In place, so that every call gives the same object.
    const value = Object.assign(isData(flags[key]) ? flags[key] : {}, clean(flags[key]));
    flags[key] = value;
    return value;
  }

  /** Leaves the changes to these paths, of two keys at most, out of any undo. */
  keep(document: Identified, paths: string[]): void {
    this.#keptPaths.set(document.uuid, paths);
  }

  /**
   * Says that something moves between the documents with these UUIDs. The command is taken back if one of `to` is
   * deleted on the way, and cannot be undone once any of them is.
   */
  transfer({ from, to }: { from: string[]; to: string[] }): void {
    for (const uuid of from) this.#roles.set(uuid, "gives");
    for (const uuid of to) this.#roles.set(uuid, "takes");
  }

  newId(): string {
    this.#idCount += 1;
    return stableId(`${this.id}/${this.#idCount}`);
  }

  /** Returns the UUID that the document will have. Its own embedded documents go in `data`. */
  create(documentName: string, data: Data, parent?: Identified, id = this.newId()): string {
    const uuid = uuidOf(documentName, id, parent?.uuid);
    this.dependOn(uuid);
    this.#copyOf(uuid).current = { ...structuredClone(data), _id: id };
    return uuid;
  }

  delete({ uuid }: Identified): void {
    this.dependOn(uuid);
    this.#copyOf(uuid).current = null;
  }

  /** Leaves a document as it is stored, after all. */
  restore({ uuid }: Identified): void {
    this.#copies.delete(uuid);
  }

  /** Follows the data of the card that the command posts, so that each target's share of it can be undone. */
  followNewCard(system: object): void {
    this.#copyOf(this.newCardUuid).current = { system };
  }

  /** What `change` does can be undone alone. `target` is the id that the card knows it by. */
  forTarget(target: string, change: () => void): void {
    this.#endPart("");
    change();
    this.#endPart(target);
  }

  /** Says that the whole command is about one target of its card, and so stands apart from the others' steps. */
  concerns(target: string): void {
    this.#target = target;
  }

  #endPart(target: string): void {
    const changes = this.#changesSince((copy) => copy.atPartStart).map((change) =>
      change.op === "update" && !this.#used.has(change.uuid)
        ? { ...change, independent: true }
        : change,
    );
    const reads = [...this.#used].filter((uuid) => !changes.some((change) => change.uuid === uuid));
    if (changes.length > 0 || this.#parts.length === 0)
      this.#parts.push({ target, changes, reads });
    for (const copy of this.#copies.values()) copy.atPartStart = structuredClone(copy.current);
    this.#used.clear();
  }

  /** Ends the draft. The first part may change nothing. */
  parts(): Part[] {
    this.#endPart(this.#target);
    return this.#parts;
  }

  /** All that it changes so far, besides posting its card. */
  changes(): Change[] {
    return this.#changesSince((copy) => copy.stored);
  }

  #changesSince(moment: (copy: Copy) => Data | null): Change[] {
    const changes = [...this.#copies].flatMap(([uuid, copy]) => {
      const change = this.#changeOf(uuid, moment(copy), copy.current);
      const role = this.#roles.get(uuid);
      return change ? [{ ...change, ...(role && { role }) }] : [];
    });
    const deleted = changes.filter(({ op }) => op === "delete");
    return changes.filter(
      ({ uuid }) => !deleted.some((parent) => uuid.startsWith(`${parent.uuid}.`)),
    );
  }

  #changeOf(uuid: string, before: Data | null, after: Data | null): Change | null {
    if (!after) {
      return (
        before && {
          op: "delete",
          uuid,
          data: { ...(this.store.readWhole(uuid) ?? before), system: before.system },
        }
      );
    }
    if (!before)
      return uuid === this.newCardUuid
        ? null
        : { op: "create", uuid, data: structuredClone(after) };
    const keptPaths = this.#keptPaths.get(uuid) ?? [];
    const isKept = ({ path }: Edit): boolean => keptPaths.includes(path.slice(0, 2).join("."));
    const edits = editsBetween(before, structuredClone(after)).map((edit) =>
      isKept(edit) ? { ...edit, kept: true } : edit,
    );
    return edits.length > 0 ? { op: "update", uuid, edits } : null;
  }
}
