/* Figurants from a spreadsheet: a CSV file, or cells that were copied. */
import Papa from "papaparse";
import { checkImport } from "../../../platform/core/limits";
import { orRefusal, Refusal, refuse } from "../../../platform/core/refusal";
import { excerpt, orProblemAt, type Problem } from "../../../platform/import/rules/problems";
import {
  checkLineLength,
  MAX_LINE_LENGTH,
  type SourceLine,
} from "../../../platform/import/rules/source";
import { fold, hasLetter, labelFinder, labelKey, tidy } from "../../../platform/import/rules/words";
import {
  completed,
  leaveUnread,
  readNumber,
  setOnce,
  type FigurantDraft,
  type FigurantEntry,
  type ReadFigurant,
} from "./figurant";
import { addWeapon } from "./gear";
import type { GearIndex } from "./models";
import { readGearList, readNameCell, readNote } from "./notes";
import { readRemark } from "./remarks";
import { COLUMNS } from "./vocabulary";

const DELIMITERS = ["\t", ";", ",", "|"];
/** The header must be within this many lines of the top. */
const HEADER_WITHIN = 30;

type Field = keyof typeof COLUMNS;
const findField = labelFinder(COLUMNS);
const WEAPON_FIELDS: readonly Field[] = ["weapon", "menace", "cover"];

interface Column {
  label: string;
  field: Field | undefined;
  /** Which of a figurant's weapons the column describes, from 1. */
  slot: number;
}

interface Row {
  line: number;
  cells: string[];
  hasOpenQuote: boolean;
  /** The row as a line of notes, if it looks typed: one cell, or a space after each delimiter. */
  note: string;
}

export interface Header {
  line: number;
  delimiter: string;
}

/**
 * The columns that a header names. `Arme 2` is the second weapon, and so is a second `Arme`. Remarks in brackets are
 * ignored.
 */
function columnsOf(labels: string[]): Column[] {
  const seen = new Map<Field | undefined, number>();
  return labels.map((label) => {
    const key = labelKey(label.replace(/\([^()]*\)/g, ""));
    const [, word = key, number] = /^(.+?) ?(\d)$/.exec(key) ?? [];
    const named = findField(word);
    const field = number && named && !WEAPON_FIELDS.includes(named) ? undefined : named;
    if (!number) seen.set(field, (seen.get(field) ?? 0) + 1);
    return { label, field, slot: Number(number ?? seen.get(field)) };
  });
}

function isHeader(labels: string[]): boolean {
  // A cell that reads as a Valeur makes this row a figurant, not a header.
  if (labels.some((label) => /^v? ?[+]?\d+$/i.test(label.trim()))) return false;
  const fields = new Set(columnsOf(labels).flatMap(({ field }) => field ?? []));
  return fields.size >= (fields.has("name") ? 2 : 3);
}

export function findHeader(lines: readonly SourceLine[]): Header | null {
  for (const { line, text } of lines.slice(0, HEADER_WITHIN)) {
    if (text.length > MAX_LINE_LENGTH) continue;
    const delimiter = DELIMITERS.find((candidate) =>
      isHeader(Papa.parse<string[]>(text, { delimiter: candidate }).data[0] ?? []),
    );
    if (delimiter) return { line, delimiter };
  }
  return null;
}

/**
 * A cell's text, or empty if it is only dashes: spreadsheets show an empty cell so, and Markdown underlines its header
 * so.
 */
function cellText(cell: string): string {
  const text = tidy(cell);
  return /^:?[-–—]+:?$/.test(text) ? "" : text;
}

/** The rows that hold something, from the header on. A quoted cell may span lines. */
function rowsOf(text: string, header: Header): Row[] {
  const table = text
    .split("\n")
    .slice(header.line - 1)
    .join("\n");
  const rows: Row[] = [];
  let line = header.line;
  Papa.parse<string[]>(table, {
    delimiter: header.delimiter,
    newline: "\n",
    step({ data, errors }) {
      const cells = data.map(cellText);
      const isTyped = data.slice(1).every((cell) => cell === "" || cell.startsWith(" "));
      const note = isTyped ? data.join(header.delimiter) : "";
      if (cells.some(Boolean)) rows.push({ line, cells, note, hasOpenQuote: errors.length > 0 });
      line += data.join("").split("\n").length;
    },
  });
  checkImport({ entries: rows.length - 1 });
  return rows;
}

/**
 * Drops the zero decimals of a formatted cell, as in `2,00`. Three zeros could mean a thousand, so they stay and are
 * refused.
 */
const plainNumber = (cell: string): string =>
  fold(cell)
    .replace(/^(?:[x×v']) ?(?=[+\d])/, "")
    .replace(/[.,]00?$/, "");

function readWeapon(
  draft: FigurantDraft,
  [name = "", menace = "", cover = ""]: string[],
  gear: GearIndex,
): void {
  if (!menace && !cover) return readGearList(draft, name, gear);
  const figures = {
    menace: readNumber("menace", plainNumber(menace) || "0"),
    cover: readNumber("cover", plainNumber(cover) || "0"),
  };
  if (name) return addWeapon(draft, gear, { name, ...figures });
  // A column of figures is often filled with zeros down to its end.
  if (figures.menace || figures.cover) leaveUnread(draft, `${figures.menace}/${figures.cover}`);
}

function readCell(draft: FigurantDraft, field: Field, cell: string, gear: GearIndex): void {
  switch (field) {
    case "name":
      return readNameCell(draft, cell);
    case "side":
      return readRemark(draft, cell, gear);
    case "speciality":
    case "extra":
      return setOnce(draft, field, cell);
    case "count":
      // A count that the name's cell gave wins over this column, which is often filled with ones.
      draft.count ??= readNumber(field, plainNumber(cell));
      return;
    case "value":
    case "dramaticBonus":
      return setOnce(draft, field, readNumber(field, plainNumber(cell)));
    case "armour":
      if (/^(?:aucune|sans|non|none|no)$/.test(fold(cell))) return;
      if (hasLetter(cell)) return readGearList(draft, cell, gear);
      return setOnce(draft, field, readNumber(field, plainNumber(cell)));
    case "description":
      draft.description = [draft.description, cell].filter(Boolean).join("\n");
      return;
    default:
      // A weapon's cells are read together.
      return;
  }
}

function readRow({ cells, hasOpenQuote }: Row, columns: Column[], gear: GearIndex): FigurantEntry {
  if (hasOpenQuote) refuse("reading.openQuote");
  checkLineLength(cells.join(""));

  const draft: FigurantDraft = { weapons: [] };
  const nameAt = columns.findIndex(({ field }) => field === "name");
  if (cells[nameAt]) readCell(draft, "name", cells[nameAt], gear);
  if (!draft.name) refuse("reading.noName");
  cells.forEach((cell, at) => {
    const { field, label = "" } = columns[at] ?? {};
    if (!cell || at === nameAt) return;
    if (field && field !== "name") readCell(draft, field, cell, gear);
    else leaveUnread(draft, label ? `${label}: ${cell}` : cell);
  });
  const weaponColumns = columns.filter(({ field }) => field && WEAPON_FIELDS.includes(field));
  for (const slot of new Set(weaponColumns.map((column) => column.slot).sort())) {
    const cellOf = (field: Field): string =>
      cells[columns.findIndex((column) => column.field === field && column.slot === slot)] ?? "";
    readWeapon(draft, WEAPON_FIELDS.map(cellOf), gear);
  }
  return completed(draft);
}

/** A line of notes under a table is read as it would be alone. */
function readRowOrNote(row: Row, columns: Column[], gear: GearIndex): FigurantEntry {
  const asRow = orRefusal(() => readRow(row, columns, gear));
  if (!(asRow instanceof Refusal)) return asRow;
  const asNote = orRefusal(() => readNote(row.note, gear));
  if (asNote instanceof Refusal) throw asRow;
  return asNote;
}

/** With no column for the Valeur, names those that are not understood, as one could be its misspelling. */
function checkColumns(columns: Column[]): void {
  if (columns.some(({ field }) => field === "value")) return;
  const unknown = columns.filter(({ label, field }) => !field && hasLetter(label));
  if (unknown.length)
    refuse("reading.unknownColumn", {
      text: excerpt(unknown.map(({ label }) => label).join(", ")),
    });
}

export function readTable(
  text: string,
  header: Header,
  gear: GearIndex,
  problems: Problem[],
): ReadFigurant[] {
  const figurants: ReadFigurant[] = [];
  let columns: Column[] = [];
  for (const row of rowsOf(text, header)) {
    // A sheet may hold several tables, one under the other.
    if (isHeader(row.cells)) {
      columns = columnsOf(row.cells);
      orProblemAt(problems, row.line, () => checkColumns(columns));
      continue;
    }
    const figurant = orProblemAt(problems, row.line, () => readRowOrNote(row, columns, gear));
    if (figurant) figurants.push({ ...figurant, line: row.line });
  }
  return figurants;
}
