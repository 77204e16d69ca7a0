/* Bytes to text, in the encodings that editors and spreadsheets save. */
import { chardet } from "jschardet";
import { refuse } from "../../core/refusal";

const ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];

/**
 * The order of UTF-16's bytes, from its mark or its first Latin character, whose high byte is zero. The detector does
 * not tell the two marks apart, and takes an unmarked CSV or JSON file for Chinese in the other order.
 */
const isBigEndian = (bytes: Uint8Array): boolean =>
  bytes[0] === 0xfe || (bytes[0] !== 0xff && bytes.indexOf(0) % 2 === 0);

/** Reads UTF-8 or UTF-16, with or without a mark, and Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  // The detector is given the whole file, since its first accent may come late.
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: bytes.length + 1,
  });
  if (!encoding) refuse("reading.notText");
  const utf16 = isBigEndian(bytes) ? "utf-16be" : "utf-16le";
  const label = encoding
    .toLowerCase()
    .replace("-sig", "")
    .replace(/^utf-16.*/, utf16);
  // Without `stream`, some versions of Node take Windows-1252 for Latin-1, and lose ’, œ and €.
  return new TextDecoder(label).decode(bytes, { stream: true });
}
