import { documentNameOf } from "../../platform/core/uuid";
import type { MigrationStep } from "../../platform/migrations/step";

const LISTS = ["motivations", "reputations"];

/** Only a score that is set apart counts: « Cruel (3) » or « Cruel : 3 », but not « Rejoindre la légion 3 ». */
const SCORED_LINE = /^(?<text>.*\S)\s*(?:\((?<enclosed>\d{1,2})\)|:\s+(?<last>\d{1,2}))$/;

/** One row for each line of a text. */
export function scoredRowsFrom(lines: string): { id: string; text: string; score: number }[] {
  const written = lines
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  return written.map((line, at) => {
    const { text = line, enclosed, last } = SCORED_LINE.exec(line)?.groups ?? {};
    return { id: `line${at + 1}`, text, score: Number(enclosed ?? last ?? 0) };
  });
}

const asRows = (stored: unknown): unknown =>
  typeof stored === "string" ? scoredRowsFrom(stored) : stored;

/** A character's motivations and reputations were two texts. */
export const listMotivations: MigrationStep = {
  to: 2,
  system(system, { documentName, type }) {
    if (documentName !== "Actor" || type !== "character") return;
    for (const field of LISTS) if (field in system) system[field] = asRows(system[field]);
  },
  edit(edit, uuid) {
    const [root, field = ""] = edit.path;
    if (documentNameOf(uuid) !== "Actor" || root !== "system" || !LISTS.includes(field))
      return [edit];
    return [{ ...edit, before: asRows(edit.before), after: asRows(edit.after) }];
  },
};
