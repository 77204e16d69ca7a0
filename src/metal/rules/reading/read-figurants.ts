import { checkImport } from "../../../platform/core/limits";
import { inLineOrder, orProblemAt, type Problem } from "../../../platform/import/rules/problems";
import {
  filledLines,
  sourceText,
  type Source,
  type SourceLine,
} from "../../../platform/import/rules/source";
import type { Catalogue } from "./catalogue";
import type { ReadFigurant } from "./figurant";
import { indexGear, type GearIndex } from "./models";
import { isDecoration, readNote } from "./notes";
import { findHeader, readTable } from "./table";

export interface FigurantSource extends Source {
  /** Supplies the figures of weapons and armour that the source only names. */
  catalogue?: Catalogue;
}

export interface FigurantReading {
  figurants: ReadFigurant[];
  problems: Problem[];
}

function readNotes(lines: SourceLine[], gear: GearIndex, problems: Problem[]): ReadFigurant[] {
  const entries = lines.filter(({ text }) => !isDecoration(text));
  checkImport({ entries: entries.length });
  return entries.flatMap(({ line, text }) => {
    const figurant = orProblemAt(problems, line, () => readNote(text, gear));
    return figurant ? [{ ...figurant, line }] : [];
  });
}

/** Reads notes, cells copied from a spreadsheet, or a CSV file. A line gives a figurant or a problem, never both. */
export function readFigurants(source: FigurantSource): FigurantReading {
  const text = sourceText(source);
  const gear = indexGear(source.catalogue ?? {});
  const lines = filledLines(text);
  const header = findHeader(lines);
  const problems: Problem[] = [];
  if (!header) return { figurants: readNotes(lines, gear, problems), problems };

  // Lines above a header are a title, unless they give a figurant.
  const above = lines.filter(({ line }) => line < header.line);
  const figurants = [...readNotes(above, gear, []), ...readTable(text, header, gear, problems)];
  checkImport({ entries: figurants.length });
  return { figurants, problems: inLineOrder(problems) };
}
