/* French drops a vowel before another: « d’Ysolde », « qu’Ismène ». Texts are written with « de {name} ». */

/** Marks a value's place in a text. Unicode reserves this code point, so no real text holds it. */
const MARK = "\uFDD0";

/** A Y before a vowel sounds as a consonant, and the H of a name is taken to be aspirated: « de Yann », « de Hrolf ». */
const OPENS_ON_VOWEL = /^(?:[aeiouæœ]|y\p{M}*[^aeiouy\p{M}])/iu;

const ELIDED = new RegExp(`(?<![\\p{L}-])(?:(d|qu|jusqu|lorsqu|puisqu)e|(l)[ae]) ${MARK}`, "giu");

/** Fills a text with `format`, and elides the word before each value that calls for it. The values stay as they are. */
export function withElision(
  values: Record<string, string>,
  format: (values: Record<string, string>) => string,
): string {
  const marked = Object.entries(values).map(([name, value]): [string, string] => [
    name,
    OPENS_ON_VOWEL.test(value.normalize("NFD")) ? MARK + value : value,
  ]);
  return format(Object.fromEntries(marked)).replace(ELIDED, "$1$2’").replaceAll(MARK, "");
}
