/* A link as it is written in rich text: `@Tag[text]{label}`. */
import { searchKey } from "../core/text";

export interface WrittenLink {
  tag: string;
  text: string;
  /** Empty if the link has none. */
  label: string;
}

const ACCENTED: Record<string, string> = { a: "aàâ", e: "eéèê", i: "iî", o: "oô", u: "uùû" };

const withAnyAccents = (tag: string): string =>
  searchKey(tag).replace(/[aeiou]/g, (vowel) => String.raw`[${ACCENTED[vowel]}]\p{M}?`);

/** Finds the links that bear one of these tags, in any case and with or without accents. */
export const linkPattern = (tags: readonly string[]): RegExp =>
  new RegExp(
    String.raw`@(${tags.map(withAnyAccents).join("|")})\s?\[([^\]]*)\](?:\{([^}]+)\})?`,
    "giu",
  );

/** Text that was pasted from a page's source keeps its `&nbsp;` and its `&eacute;`. */
const withoutEntities = (text: string): string =>
  text.replace(
    /&#?\w+;/g,
    (entity) => new DOMParser().parseFromString(`<p>${entity}</p>`, "text/html").body.textContent,
  );

/** The link that `linkPattern` has found. */
export const linkFound = ([, tag = "", text = "", label = ""]: RegExpMatchArray): WrittenLink => ({
  tag,
  text: withoutEntities(text),
  label: withoutEntities(label),
});

/** Spells as entities what would end the link, or be taken for markup or an entity. */
const escaped = (text: string): string =>
  text.replace(/[[\]{}<]|&(?=#?\w+;)/g, (character) => `&#${character.charCodeAt(0)};`);

export const linkSource = ({ tag, text, label }: WrittenLink): string =>
  `@${tag}[${escaped(text)}]${label && `{${escaped(label)}}`}`;
