/* What a reader is given, and how much of it it takes. */
import { checkImport } from "../../core/limits";
import { refuse } from "../../core/refusal";
import { decodeText } from "./decode";

/** No line that people write is longer, and patterns stay quick below it. */
export const MAX_LINE_LENGTH = 5000;

/** What copying from a chat or from Markdown notes leaves around a text. */
const CODE_FENCE = /^```\w* *$/gm;

/** Pasted `text`, or a file's `bytes`. */
export interface Source {
  text?: string;
  bytes?: Uint8Array | ArrayBuffer;
}

export interface SourceLine {
  /** From 1. */
  line: number;
  text: string;
}

function bytesOf(given: unknown): Uint8Array {
  if (given instanceof ArrayBuffer) return new Uint8Array(given);
  if (!ArrayBuffer.isView(given)) refuse("reading.noSource");
  return new Uint8Array(given.buffer, given.byteOffset, given.byteLength);
}

function rawText(source: Source): string {
  const text = source?.text;
  if (text === undefined) {
    const bytes = bytesOf(source?.bytes);
    checkImport({ bytes: bytes.length });
    return decodeText(bytes);
  }
  if (typeof text !== "string" || source.bytes !== undefined) refuse("reading.noSource");
  checkImport({ bytes: text.length });
  checkImport({ bytes: new TextEncoder().encode(text).length });
  return text;
}

/** The text of a source, with `\n` ending each line. Refuses one that is too big, or is no text. */
export function sourceText(source: Source): string {
  const text = rawText(source)
    .replace(/^\uFEFF+/, "")
    .replace(/\r\n?|[\v\u2028\u2029]/g, "\n")
    .replace(CODE_FENCE, "");
  if (/^(%PDF-|\{\\rtf)/.test(text) || text.includes("\0")) refuse("reading.notText");
  return text;
}

/** The lines that are not blank. */
export const filledLines = (text: string): SourceLine[] =>
  text
    .split("\n")
    .map((content, index) => ({ line: index + 1, text: content }))
    .filter((each) => each.text.trim() !== "");

export function checkLineLength(text: string): void {
  if (text.length > MAX_LINE_LENGTH) refuse("reading.longLine", { max: MAX_LINE_LENGTH });
}
