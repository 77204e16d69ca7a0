/* Words as people type them. Patterns are matched on folded text, and names are cut from the original. */

/** One plain space wherever there were odd ones, and no invisible character. */
export const tidy = (text: string): string =>
  text
    .normalize("NFC")
    .replace(/[\u00AD\u200B\u2060\uFEFF]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

function foldCharacter(character: string): string {
  if (/[−‐-―]/.test(character)) return "-";
  if (/[’‘ʼ´]/.test(character)) return "'";
  const plain = character.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.length === 1 ? plain : character;
}

/** Lower case with no accent, and of the same length: a position in it is a position in `text`. */
export const fold = (text: string): string => text.replace(/[A-Z\u0080-\uFFFF]/g, foldCharacter);

/** What two spellings of one label have in common: `Bonus_dramatique :` gives `bonus dramatique`. */
export const labelKey = (text: string): string =>
  fold(tidy(text))
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

export const hasLetter = (text: string): boolean => /\p{L}/u.test(text);

/** A pattern's source that matches only as whole words. It needs the `u` flag. */
export const wholeWords = (pattern: string): string =>
  String.raw`(?<![\p{L}\p{N}])(?:${pattern})(?![\p{L}\p{N}])`;

/** The first key whose pattern matches the whole of a label. */
export function labelFinder<Key extends string>(
  patterns: Record<Key, string>,
): (label: string) => Key | undefined {
  const keys = Object.keys(patterns) as Key[];
  const tests = keys.map((key) => ({ key, pattern: new RegExp(`^(?:${patterns[key]})$`) }));
  return (label) => {
    const plain = labelKey(label);
    return tests.find(({ pattern }) => pattern.test(plain))?.key;
  };
}
