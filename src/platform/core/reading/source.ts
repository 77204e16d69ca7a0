/* What a reader is given, and how much of it it takes. */
import { refuse } from "../refusal";
import { decodeText } from "./decode";

export const MAX_SOURCE_BYTES = 1_000_000;
export const MAX_ENTRIES = 1000;

/** No line that people write is longer, and patterns stay quick below it. */
export const MAX_LINE_LENGTH = 5000;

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

/** Call it with a file's size before loading the file. */
export function checkSourceSize(bytes: number): void {
  if (bytes > MAX_SOURCE_BYTES) refuse("reading.tooBig");
}

export function checkEntryCount(count: number): void {
  if (count > MAX_ENTRIES) refuse("reading.tooMany", { max: MAX_ENTRIES });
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
    checkSourceSize(bytes.length);
    return decodeText(bytes);
  }
  if (typeof text !== "string" || source.bytes !== undefined) refuse("reading.noSource");
  checkSourceSize(text.length);
  checkSourceSize(new TextEncoder().encode(text).length);
  return text;
}

/** The text of a source, with `\n` ending each line. Refuses one that is too big, or is no text. */
export function sourceText(source: Source): string {
  const text = rawText(source)
    .replace(/^\uFEFF+/, "")
    .replace(/\r\n?|[\v\u0085\u2028\u2029]/g, "\n")
    .replaceAll("\f", " ");
  // Some old programs end a file with Ctrl-Z.
  const body = text.replace(/[^\P{Cc}\0\t\n]\n?$/u, "");
  if (/^(%PDF-|\{\\rtf)/.test(body) || body.includes("\0")) refuse("reading.notText");
  return body;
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
