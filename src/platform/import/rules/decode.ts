/* Bytes to text, in the encodings that editors and spreadsheets save. */

const LINE_FEED = 0x0a;

/** How many of the first bytes tell UTF-16 with no mark. */
const SAMPLE = 2000;

function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Latin letters, digits and spaces all have a zero for their high byte.
  const sample = bytes.subarray(0, SAMPLE);
  const zerosAt = (side: number): number =>
    sample.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) <= sample.length / 8) return null;
  return odd > even ? "utf-16le" : "utf-16be";
}

function asUtf8(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** Without `stream`, some versions of Node take it for Latin-1, and lose ’, œ and €. */
const asWindows1252 = (bytes: Uint8Array): string =>
  new TextDecoder("windows-1252").decode(bytes, { stream: true });

/** Line by line, since a file that two editors have added to may hold both encodings. */
function asMixedLines(bytes: Uint8Array): string {
  const lines: string[] = [];
  let start = 0;
  while (start < bytes.length) {
    const feed = bytes.indexOf(LINE_FEED, start);
    const end = feed < 0 ? bytes.length : feed + 1;
    const line = bytes.subarray(start, end);
    lines.push(asUtf8(line) ?? asWindows1252(line));
    start = end;
  }
  return lines.join("");
}

/** Reads UTF-8 or UTF-16, with or without a mark, and Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  return asUtf8(bytes) ?? asMixedLines(bytes);
}
