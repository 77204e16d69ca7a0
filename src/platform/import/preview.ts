/* What the import window shows of a reading. */
import { orProblem, plural, say, t } from "../foundry/i18n";
import { checkImportSize } from "./command";
import type { Choice, ImportEntry, ImportReading } from "./importer";

/** Of entries, and of problems: drawing more would slow typing down. */
const MAX_LISTED = 100;

interface EntryView {
  line: number;
  name: string;
  /** Empty for one. */
  count: string;
  facts: string[];
  assumptions: string[];
  choices: Choice[];
  unread: string[];
  isCreated: boolean;
}

interface ProblemView {
  line: number;
  cause: string;
  /** The start of that line. */
  text: string;
}

export interface PreviewView {
  summary: string;
  /** Why nothing can be created, and why nobody can join the fight. */
  refusal: string;
  joinRefusal: string;
  problems: ProblemView[];
  moreProblems: string;
  entries: EntryView[];
  moreEntries: string;
  canCreate: boolean;
  canJoin: boolean;
  canSave: boolean;
}

export interface ReadText extends ImportReading {
  text: string;
  /** Why the text was not read at all. */
  refusal: string;
}

const EXCERPT_LENGTH = 120;

const unlisted = ({ length }: readonly unknown[]): string =>
  length > MAX_LISTED ? t("BM.Import.more", { count: length - MAX_LISTED }) : "";

function summaryOf({ text, entries, problems }: ReadText): string {
  if (!text.trim()) return t("BM.Import.empty");
  const understood = plural("BM.Import.understood", entries.length);
  if (problems.length === 0) return understood;
  return `${understood} · ${plural("BM.Import.problems", problems.length)}`;
}

/** `waiting` are the entries that have not been created yet, and `joining` those whose count is not the fight's. */
export function previewView(
  read: ReadText,
  waiting: readonly ImportEntry[],
  joining: readonly ImportEntry[],
): PreviewView {
  const lines = read.text.split("\n");
  const sizeProblem = (joins: boolean): string =>
    orProblem(() => checkImportSize(joins ? joining : waiting, joins)).problem ?? "";
  const tooMuch = sizeProblem(false);
  const joinRefusal = tooMuch ? "" : sizeProblem(true);
  const canCreate = waiting.length > 0 && !tooMuch;
  return {
    summary: summaryOf(read),
    refusal: read.refusal || tooMuch,
    joinRefusal,
    problems: read.problems.slice(0, MAX_LISTED).map(({ line, message }) => ({
      line,
      cause: say(message),
      text: lines[line - 1]?.slice(0, EXCERPT_LENGTH) ?? "",
    })),
    moreProblems: unlisted(read.problems),
    entries: read.entries.slice(0, MAX_LISTED).map((entry) => ({
      line: entry.line,
      name: entry.actor.name,
      count: entry.count > 1 ? `×${entry.count}` : "",
      facts: entry.facts,
      assumptions: entry.assumptions,
      choices: entry.choices ?? [],
      unread: entry.unread ?? [],
      isCreated: !waiting.includes(entry),
    })),
    moreEntries: unlisted(read.entries),
    canCreate,
    canJoin: joining.length > 0 && !tooMuch && !joinRefusal,
    canSave: read.entries.length > 0 && !tooMuch && !joinRefusal,
  };
}
