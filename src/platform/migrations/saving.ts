/* The runner's writes: in batches, under the lease, and checked. */
import type { Data } from "../core/data";
import { phrase, refuse } from "../core/refusal";
import { leadership } from "../engine/relay/leader";
import { commandOptions } from "../engine/store/document-writes";
import { collectionWriter, type Doc } from "../foundry/adapter";
import { notify } from "../foundry/i18n";

const BATCH = 100;

export interface Save {
  document: Doc;
  /** Top-level fields, each replaced whole. */
  fields: Data;
  /** The invalid fields that this save resets. The GM is told of them. */
  reset: string[];
}

export function failOn({ name, uuid }: Doc): never {
  refuse("migrationFailed", { name: name ?? "", uuid });
}

export function tellOfResets({ name, uuid }: Doc, reset: string[]): void {
  if (reset.length === 0) return;
  const data = { name: name || uuid, fields: reset.join(", ") };
  notify("warn", phrase("BM.Warning.fieldsReset", data));
}

async function saveBatch(first: Doc, batch: Save[]): Promise<void> {
  await leadership.requireLease();
  const updates = batch.map(({ document, fields }) => ({ ...fields, _id: document.id }));
  // The tab already holds the new data: a difference would be empty, and a merge would leave the old keys.
  const options = { ...commandOptions(), diff: false, recursive: false };
  const saved = await collectionWriter(first.documentName)
    .updateDocuments(updates, { ...options, parent: first.parent, pack: first.pack })
    .catch((error: unknown) => console.error(error));
  const isSaved = ({ document }: Save): boolean =>
    Array.isArray(saved) && saved.some((each: Doc) => each.id === document.id);
  for (const { document, reset } of batch.filter(isSaved)) tellOfResets(document, reset);
  const failed = batch.find((save) => !isSaved(save));
  if (failed) failOn(failed.document);
}

/** Stores the saves in batches. Their documents must all be of one collection. */
export async function saveAll(saves: Save[]): Promise<void> {
  for (let start = 0; start < saves.length; start += BATCH) {
    const batch = saves.slice(start, start + BATCH);
    if (batch[0]) await saveBatch(batch[0].document, batch);
  }
}
