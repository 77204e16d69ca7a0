import { isPartOf, valueAt, type Data } from "../core/data";
import { invert, patch, toUpdate, type Edit } from "../core/diff";
import { refuse } from "../core/refusal";
import { SYSTEM_ID } from "../core/system";
import { stableId } from "../core/text";
import {
  createDocument,
  deleteDocument,
  findDocument,
  sourceOf,
  type Doc,
  type Documents,
} from "../foundry/adapter";
import { documentHolder, flagOf, holderOf, type Holder } from "../foundry/document-store";
import { amountsOf, isTracked } from "./tracked";

const RECEIPTS = 16;

export interface Update {
  op: "update";
  uuid: string;
  edits: Edit[];
}

export interface Existence {
  op: "create" | "delete";
  uuid: string;
  documentName: keyof Documents;
  /** The UUID of the document that embeds it, if any. */
  parent: string;
  data: Data;
}

/** All that a command does to one document: one write. */
export type Change = Update | Existence;

export interface Plan {
  id: string;
  changes: Change[];
}

/** Hints that travel with a write, to every tab. */
export interface WriteHints {
  /** The command has more to write: no need to redraw yet. */
  more?: boolean;
  /** Text to float over the actor's tokens. */
  float?: string;
}

export const hinted = (hints: WriteHints): Data => ({ [SYSTEM_ID]: { more: false, ...hints } });

/** Whether a command made this write, given its options. */
export const isCommandWrite = (options: object): boolean =>
  valueAt(options, [SYSTEM_ID]) !== undefined;

export function receiptsOf(holder: Holder | null): unknown[] {
  const receipts = flagOf(holder, "receipts");
  return Array.isArray(receipts) ? receipts : [];
}

// An unlinked token inherits its base actor's flags, so a receipt names its document too.
const receiptFor = (planId: string, uuid: string): string => stableId(planId + uuid);

export const holdsReceipt = (uuid: string, planId: string): boolean =>
  receiptsOf(holderOf(uuid)).includes(receiptFor(planId, uuid));

export const stamp = (uuid: string, planId: string): Data => ({
  [`flags.${SYSTEM_ID}.receipts`]: [...receiptsOf(holderOf(uuid)), receiptFor(planId, uuid)].slice(
    -RECEIPTS,
  ),
});

export function reversal(changes: readonly Change[]): Change[] {
  return changes.toReversed().flatMap((change): Change[] => {
    if (change.op !== "update")
      return [{ ...change, op: change.op === "create" ? "delete" : "create" }];
    const edits = invert(change.edits.filter(({ kept }) => !kept));
    // What a deleted combat had marked as played no longer matters, and must not hold up the rest.
    const moot =
      change.uuid.startsWith("Combat.") &&
      edits.length < change.edits.length &&
      !findDocument(change.uuid);
    return edits.length && !moot ? [{ ...change, edits }] : [];
  });
}

export function mayWrite(user: User, change: Change): boolean {
  const holder = holderOf(change.op === "update" ? change.uuid : change.parent);
  return user.isGM || Boolean(holder?.canWrite(user));
}

export const updateFor = (holder: Holder, edits: readonly Edit[], exact: boolean): Data =>
  toUpdate(patch(holder.source, edits, amountsOf(holder.documentName), exact), edits);

export function isListed(change: Change): boolean {
  if (change.op !== "update") return ["Actor", "Item", "Combat"].includes(change.documentName);
  const holder = holderOf(change.uuid);
  return !holder || change.edits.every(({ path }) => isTracked(holder.documentName, path));
}

function isUnchanged(document: Doc, { name, system }: Data): boolean {
  const source = sourceOf(document);
  return source.name === name && isPartOf(system ?? {}, source.system);
}

/** A model may define `allowsUndo(data)`, to keep an undo from taking back what has been used since. */
export function checkUnused(change: Change): void {
  const document = findDocument(change.uuid);
  const model: { allowsUndo?(data: unknown): boolean } = Object(
    document && "system" in document && document.system,
  );
  if (!document || !model.allowsUndo || change.op !== "update") return;
  const { source, documentName } = documentHolder(document);
  if (!model.allowsUndo(patch(source, change.edits, amountsOf(documentName), false).system))
    refuse("undoUsedSince");
}

/** Refuses unless `change` can be made exactly as it is recorded. */
export function checkExact(change: Change): void {
  if (change.op === "update")
    return void updateFor(holderOf(change.uuid) ?? refuse("undoGone"), change.edits, true);
  const document = findDocument(change.uuid);
  if (change.op === "delete" ? !document : change.parent && !findDocument(change.parent))
    refuse("undoGone");
  if (document && (change.op === "create" || !isUnchanged(document, change.data)))
    refuse("undoChangedSince");
}

/** Makes one change unless it is already made. False if something cancelled the write. */
async function write(planId: string, change: Change, options: Data): Promise<boolean> {
  if (change.op === "update") {
    const holder = holderOf(change.uuid);
    if (!holder || holdsReceipt(change.uuid, planId)) return true;
    return holder.write(
      { ...updateFor(holder, change.edits, false), ...stamp(change.uuid, planId) },
      options,
    );
  }
  const document = findDocument(change.uuid);
  if (change.op === "delete") return !document || deleteDocument(document, options);
  const parent = findDocument(change.parent);
  if (document || (change.parent && !parent)) return true;
  const placed = { ...options, parent, keepId: true, keepEmbeddedIds: true };
  // With its old receipts, a restored document would give the command that deleted it the same id again.
  const data = foundry.utils.mergeObject(structuredClone(change.data), stamp(change.uuid, planId));
  return Boolean(await createDocument(change.documentName, data, placed));
}

/** Writes each document once. Running it again finishes what is left. */
export async function carryOut(plan: Plan, hintsFor: (uuid: string) => WriteHints): Promise<void> {
  for (const change of plan.changes) {
    if (!(await write(plan.id, change, hinted(hintsFor(change.uuid))))) {
      refuse("writeCancelled", { name: findDocument(change.uuid)?.name ?? change.uuid });
    }
  }
}
