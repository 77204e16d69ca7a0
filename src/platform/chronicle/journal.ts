/* The chronicle's two journals, with a page for each evening: one that players read, and one for the GM. */
import * as v from "valibot";
import { valueAt, type Data } from "../core/data";
import { SYSTEM_ID } from "../core/system";
import { stableId } from "../core/text";
import { uuidOf } from "../core/uuid";
import type { Draft } from "../engine/transactions/draft";
import { sourceOf } from "../foundry/adapter";
import { t } from "../foundry/i18n";

export type Readers = "players" | "gm";

const journalId = (readers: Readers): string => stableId(`chronicle/${readers}`);

/** There is none until it has had a page. */
const journalOf = (readers: Readers): JournalEntry | undefined =>
  game.journal.get(journalId(readers));

export interface Evening {
  /** The id of its pages, and of the command that wrote them. */
  id: string;
  /** The time of the last step that it tells, in milliseconds. */
  until: number;
}

const untilSchema = v.fallback(v.nullable(v.number()), null);

/** The evenings that have a page, oldest first. Deleting the last page hands its cards to the next one. */
export function endedEvenings(): Evening[] {
  const evenings = (journalOf("players")?.pages.contents ?? []).flatMap((page) => {
    const until = v.parse(untilSchema, valueAt(sourceOf(page), ["flags", SYSTEM_ID, "until"]));
    return until === null ? [] : [{ id: page.id ?? "", until, sort: page.sort }];
  });
  return evenings.sort((a, b) => a.until - b.until || a.sort - b.sort);
}

export const lastEvening = (): Evening | undefined => endedEvenings().at(-1);

export const playersPage = (id: string): JournalEntryPage | undefined =>
  journalOf("players")?.pages.get(id);

/** Escapes no more than HTML needs: the server would rewrite other entities, and Undo would take that for an edit. */
const asHtml = (paragraph: string): string =>
  `<p>${paragraph.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;")}</p>`;

function newJournal(readers: Readers, page: Data): Data {
  const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  return {
    name: t(`BM.Chronicle.Journal.${readers}`),
    ownership: { default: readers === "players" ? OBSERVER : NONE },
    pages: [page],
  };
}

/** Adds a page, which takes the command's id. The journal is created with its first one. */
export function draftPage(
  draft: Draft,
  readers: Readers,
  { title, paragraphs, until }: { title: string; paragraphs: string[]; until: number },
): void {
  const journal = journalOf(readers);
  const page = {
    _id: draft.id,
    name: title,
    type: "text",
    text: { content: paragraphs.map(asHtml).join("") },
    sort: Math.max(0, ...(journal?.pages.map(({ sort }) => sort) ?? [])) + 100_000,
    flags: { [SYSTEM_ID]: { until } },
  };
  draft.dependOn(uuidOf("JournalEntry", journalId(readers)));
  if (journal) draft.create("JournalEntryPage", page, journal, draft.id);
  else draft.create("JournalEntry", newJournal(readers, page), undefined, journalId(readers));
}
