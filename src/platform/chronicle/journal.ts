/* The chronicle's two journals, with a page for each evening: one that players read, and one for the GM. */
import * as v from "valibot";
import { valueAt } from "../core/data";
import { SYSTEM_ID } from "../core/system";
import { stableId } from "../core/text";
import type { Draft } from "../engine/transactions/draft";
import { sourceOf } from "../foundry/adapter";
import { t } from "../foundry/i18n";
import { draftTextPage } from "../models/journals";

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

export function draftPage(
  draft: Draft,
  readers: Readers,
  { title, paragraphs, until }: { title: string; paragraphs: string[]; until: number },
): void {
  const name = t(`BM.Chronicle.Journal.${readers}`);
  const journal = { id: journalId(readers), name, isPublic: readers === "players" };
  draftTextPage(draft, journal, { name: title, paragraphs, flags: { [SYSTEM_ID]: { until } } });
}
