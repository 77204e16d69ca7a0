import type { Data } from "../core/data";

export interface Migration {
  /** The format that it brings a document to. */
  to: number;
  /** The update for one document, given its stored data. The runner adds the new version. */
  update: (source: Data, documentName: string) => Data;
}

/** In order. Format 1 is the first: a document written by hand with an earlier version needs only its stamp. */
export const MIGRATIONS: readonly Migration[] = [{ to: 1, update: () => ({}) }];
