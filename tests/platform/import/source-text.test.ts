import { describe, expect, test } from "vitest";
import { sourceText } from "../../../src/platform/import/rules/source";
import { fold } from "../../../src/platform/import/rules/words";

const TEXT = "Cœur d’acier ×2\nÉpée à 5 €";
const WINDOWS_1252 = Buffer.from("C\x9cur d\x92acier \xd72\n\xc9p\xe9e \xe0 5 \x80", "latin1");
const utf16 = (text: string) => Buffer.from(text, "utf16le");
const refusal = (code: string) => expect.objectContaining({ code });

describe("a source", () => {
  test.each(
    Object.entries({
      "UTF-8": Buffer.from(TEXT),
      "UTF-8 with a mark": Buffer.from(`\uFEFF${TEXT}`),
      "Windows-1252": WINDOWS_1252,
      "UTF-16LE": utf16(TEXT),
      "UTF-16LE with a mark": utf16(`\uFEFF${TEXT}`),
      "UTF-16BE": utf16(TEXT).swap16(),
      "UTF-16BE with a mark": utf16(`\uFEFF${TEXT}`).swap16(),
      "Windows line ends": Buffer.from(TEXT.replace("\n", "\r\n")),
      "old Mac line ends": Buffer.from(TEXT.replace("\n", "\r")),
      "an ArrayBuffer": new TextEncoder().encode(TEXT).buffer,
    }),
  )("is read from %s", (_, bytes) => expect(sourceText({ bytes })).toBe(TEXT));

  test("loses a chat's fences, and keeps its lines", () => {
    expect(sourceText({ text: "```csv\nLoup\n```" })).toBe("\nLoup\n");
  });

  test.each(["utf8", "latin1", "utf16le"])(
    "is read from %s, however short or late its accents",
    (encoding) => {
      for (const text of [
        "",
        "Loup, V1",
        "Loup ×2, V1",
        "Loup, V1, allié",
        `${"Loup, V1\n".repeat(50_000)}épée`,
      ])
        expect(sourceText({ bytes: Buffer.from(text, encoding) }).slice(-20)).toBe(text.slice(-20));
    },
  );

  test("is read from UTF-16 with no mark when it holds more figures than words", () => {
    const row = "Brigand,8,2,0,1,Embuscade,,Épieu,2,1";
    for (const bytes of [utf16(row), utf16(row).swap16()]) expect(sourceText({ bytes })).toBe(row);
  });

  test("is refused past 1 MB, counted in bytes", () => {
    expect(sourceText({ text: "a".repeat(2 ** 20) })).toHaveLength(2 ** 20);
    expect(() => sourceText({ text: "é".repeat(2 ** 19 + 1) })).toThrow(refusal("importTooLarge"));
    expect(() => sourceText({ bytes: new Uint8Array(2 ** 20 + 1) })).toThrow(
      refusal("importTooLarge"),
    );
  });

  test.each(["PK\x03\x04\x14\0\x06\0 a workbook, zipped", "%PDF-1.7", "{\\rtf1 Loup}"])(
    "is refused when it is no text: %j",
    (file) =>
      expect(() => sourceText({ bytes: Buffer.from(file) })).toThrow(refusal("reading.notText")),
  );

  test.each([undefined, {}, { text: 3 }, { bytes: "a" }, { text: "", bytes: new Uint8Array() }])(
    "is refused when it is %j",
    (source) => expect(() => sourceText(source)).toThrow(refusal("reading.noSource")),
  );
});

test("folding keeps every position", () => {
  expect(fold("ÉPÉE d’Œ ﬁn −２ İ😀")).toBe("epee d'œ ﬁn -2 i😀");
});
