/* Cutting a tidy line into parts, without cutting what is in quotes or in brackets. */
import { fold } from "./words";

/** Within straight quotes, a quote is doubled. */
const QUOTED = /"(?:[^"]|"")*"|«[^»]*»|“[^”]*”/g;
const INNERMOST_BRACKETS = /\([^()]*\)/g;

const blanked = (text: string): string => "_".repeat(text.length);

/** Folded text of the same length, in which what is quoted is blanked. */
export const outsideQuotes = (text: string): string => fold(text).replace(QUOTED, blanked);

function withoutBrackets(text: string): string {
  const rest = text.replace(INNERMOST_BRACKETS, blanked);
  return rest === text ? text : withoutBrackets(rest);
}

/** The same, with what is in brackets blanked too. */
export const outsideBrackets = (text: string): string => withoutBrackets(outsideQuotes(text));

/** The parts between separators, trimmed. `separator` is a pattern's source, over folded text. */
export function splitAt(text: string, separator: string): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const { 0: found, index } of outsideBrackets(text).matchAll(new RegExp(separator, "gu"))) {
    parts.push(text.slice(start, index));
    start = index + found.length;
  }
  return [...parts, text.slice(start)].map((part) => part.trim());
}

/** `Garde (Standard)` as `Garde` and `Standard`. Null unless the text ends with brackets. */
export function endingBrackets(text: string): { before: string; within: string } | null {
  const plain = outsideQuotes(text);
  if (!plain.endsWith(")")) return null;
  const opening = withoutBrackets(plain.slice(0, -1)).lastIndexOf("(");
  if (opening < 0) return null;
  return { before: text.slice(0, opening).trim(), within: text.slice(opening + 1, -1).trim() };
}

/** What is within the quotes. Null unless the whole text is quoted. */
export function unquoted(text: string): string | null {
  if (text.match(QUOTED)?.[0] !== text) return null;
  const within = text.slice(1, -1).trim();
  return text.startsWith('"') ? within.replaceAll('""', '"') : within;
}

export const inQuotes = (text: string): string => `"${text.replaceAll('"', '""')}"`;
