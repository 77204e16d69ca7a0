/* The journals that commands write in. */
import type { Data } from "../core/data";
import { uuidOf } from "../core/uuid";
import type { Draft } from "../engine/transactions/draft";

interface Journal {
  id: string;
  name: string;
  /** Whether players may read it, when it is created. */
  isPublic: boolean;
}

/** Escapes no more than HTML needs: the server would rewrite other entities, and Undo would take that for an edit. */
const asHtml = (paragraph: string): string =>
  `<p>${paragraph.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;")}</p>`;

/** Adds a last page, which takes the command's id. The journal is created with its first one. */
export function draftTextPage(
  draft: Draft,
  { id, name, isPublic }: Journal,
  { paragraphs, ...fields }: { name: string; paragraphs: string[]; flags?: Data },
): void {
  const journal = game.journal.get(id);
  const page = {
    ...fields,
    _id: draft.id,
    type: "text",
    text: { content: paragraphs.map(asHtml).join("") },
    sort: Math.max(0, ...(journal?.pages.map(({ sort }) => sort) ?? [])) + 100_000,
  };
  const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const ownership = { default: isPublic ? OBSERVER : NONE };
  draft.dependOn(uuidOf("JournalEntry", id));
  if (journal) draft.create("JournalEntryPage", page, journal, draft.id);
  else draft.create("JournalEntry", { name, ownership, pages: [page] }, undefined, id);
}
