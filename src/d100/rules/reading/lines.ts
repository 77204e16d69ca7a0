/* Tells what each line of a stat block is, and joins those that a page has wrapped. */
import { MAX_LINE_LENGTH, type SourceLine } from "../../../platform/import/rules/source";
import { fold, labelKey, tidy, wholeWords } from "../../../platform/import/rules/words";
import { CHARACTERISTIC_WORDS, FIGURE_WORDS } from "./figures";
import type { PrintedLocation } from "./locations";
import { groupsOf, trimPunctuation, weaponLine } from "./weapon-line";

type ListKind = "skills" | "styles" | "abilities";

export interface BlockLine extends SourceLine {
  kind: ListKind | "figures" | "weapon" | "location" | "heading" | "caption" | "prose";
}

const LISTS: { kind: ListKind; label: RegExp }[] = [
  {
    kind: "skills",
    label: /^(?:(?:standard |professional )?skills|competences?)(?: ?:|$| (?=.*\d))/,
  },
  {
    kind: "styles",
    label:
      /^(?:combat styles?|styles? de combat)(?: (?:&|and|et) (?:weapons|armes))?(?: ?:|$| (?=.*\d))/,
  },
  {
    kind: "abilities",
    label: /^(?:abilities|traits|capacites?|aptitudes?)(?: speciales)?(?: ?:|$)/,
  },
];

const FIGURE_LABEL = wholeWords(Object.values(FIGURE_WORDS).join("|"));
/** A label counts only before a colon or a number. */
const FIGURE = new RegExp(
  String.raw`(?<label>${FIGURE_LABEL})(?:\.? ?[:=] ?|\.? (?=[+-]? ?\d|- |-$))`,
  "dgu",
);
/** `Force 47 %` is a skill, though Force is also a characteristic. */
const PERCENTAGE = /^[^\d,;]*\d+ ?%/;
const SENTENCE = /^for \d+ (?!(?:con|tai|dex)\b)\p{L}/u;

const LOCATION = new RegExp(
  String.raw`(?:^|(?<= ))(?<range>\d+(?: ?- ?\d+)?):? (?<name>\p{L}[^/:,%]*?):? (?<armour>-?\d+|-) ?/ ?(?<hitPoints>-?\d+)$`,
  "du",
);

/** The words of tables' headers and of section titles. */
const CAPTION = new RegExp(
  "^(?:(?:1?d20|hit|locations?|localisations?|zones?|armou?r|armure|points?|ap|hp|pa|pv|vie|de|d|des|coups|" +
    "weapons?|armes?|attacks?|attaques?|size|force|taille|reach|allonge|damage|degats|effects|effets|" +
    "characteristics|caracteristiques|attributes|attributs|average|moyenne)(?: |$))*$",
);

const CHARACTERISTIC_ROW = new RegExp(
  `^(?:(?:${Object.values(CHARACTERISTIC_WORDS).join("|")}|ins)(?: |$)){3,}$`,
);

const withoutMarkup = (text: string): string =>
  tidy(text.replace(/^\s*(?:#+|[>•◦▪●]|[-+] (?=\D))|\*+|__|\|/g, " "));

export const listBody = (text: string): string =>
  text
    .slice(LISTS.map(({ label }) => label.exec(fold(text))).find(Boolean)?.[0].length ?? 0)
    .trim();

/** Each label of a line, with what follows it up to the next. */
export function figuresIn(text: string): { label: string; typed: string }[] {
  const matches = [...fold(text).matchAll(FIGURE)];
  return matches.map((match, at) => {
    const typed = text.slice(match.index + match[0].length, matches[at + 1]?.index);
    return {
      label: groupsOf(match, text).label ?? "",
      typed: typed.trim().replace(/ ?[,;.]$/, ""),
    };
  });
}

export function locationIn({ line, text }: SourceLine): PrintedLocation | null {
  const match = LOCATION.exec(fold(text));
  if (match?.index !== 0) return null;
  const { range = "", name = "", armour = "", hitPoints = "" } = groupsOf(match, text);
  return { line, range, name: trimPunctuation(name), armour, hitPoints };
}

function kindOf(text: string, isHeading: boolean): BlockLine["kind"] {
  const folded = fold(text);
  const list = LISTS.find(({ label }) => label.test(folded));
  if (list) return list.kind;
  if (CAPTION.test(labelKey(text))) return "caption";
  if (folded.search(FIGURE) === 0 && !SENTENCE.test(folded) && !PERCENTAGE.test(folded))
    return "figures";
  if (isHeading) return "heading";
  if (/^\d+ ?- ?\d+ \p{L}.*\d$/u.test(folded) || LOCATION.exec(folded)?.index === 0)
    return "location";
  return weaponLine(text) ? "weapon" : "prose";
}

/** The most numbers that a location's line can hold when spaces split them all: `1 - 3 Leg 2 1 / 5`. */
const NUMBERS_IN_LOCATION = 5;

/** Splits a line that holds both figures and a location. Books print the two side by side, and pasting joins them. */
function splitColumns(line: BlockLine): BlockLine[] {
  if (line.kind !== "figures" && line.kind !== "abilities") return [line];
  const folded = fold(line.text);
  const starts = [...folded.matchAll(/ (?=\d)/g)].map(({ index }) => index + 1);
  const at = starts
    .slice(-NUMBERS_IN_LOCATION)
    .findLast((start) => LOCATION.exec(folded.slice(start))?.index === 0);
  if (at === undefined) return [line];
  return [
    { ...line, text: line.text.slice(0, at).trim() },
    { ...line, kind: "location", text: line.text.slice(at) },
  ];
}

const isOpen = (text: string): boolean => text.lastIndexOf("(") > text.lastIndexOf(")");
const WAYS_TO_MOVE = /^\(?(?:\d+ ?m\b|swim|fly|climb|burrow|nage\b|vol\b|en vol|a la nage)/;
const RATED = /\d ?%|^[^.:]*\p{L}\)? \d+ ?[,;]/u;

/** Whether the end of a line falls within a figure's label, or between it and its figure. */
const breaksLabel = (above: string, below: string): boolean =>
  [...fold(`${above} ${below}`).matchAll(FIGURE)].some(
    (match) => match.index < above.length && match.index + match[0].length > above.length,
  );

/** Whether a line continues the one above it. */
function continues(above: BlockLine, { kind, text }: BlockLine, isAdjacent: boolean): boolean {
  const isList = LISTS.some((list) => list.kind === above.kind);
  const awaitsMore = /[,;:]$/.test(above.text) || (isList && !listBody(above.text));
  const isLowerCase = /^\p{Ll}/u.test(text);
  if (above.kind === "figures" && isAdjacent) {
    return breaksLabel(above.text, text) || (kind === "prose" && WAYS_TO_MOVE.test(fold(text)));
  }
  if (kind !== "prose") return false;
  switch (above.kind) {
    case "skills":
    case "styles":
      if (!isAdjacent) return awaitsMore && RATED.test(text);
      return awaitsMore || (RATED.test(text) && !/^[^\d(]+: ?\D/.test(text)) || /^\d+$/.test(text);
    case "abilities":
      return (
        awaitsMore ||
        (isAdjacent && (isLowerCase || isOpen(above.text) || /^[^.:]*,[^.:]*$/.test(text)))
      );
    case "weapon":
      return (
        isAdjacent && (awaitsMore || isLowerCase || (isOpen(above.text) && /^[^(]*\)/.test(text)))
      );
    case "prose":
      return isAdjacent && (isLowerCase || isOpen(above.text));
    default:
      return false;
  }
}

/** `STR CON SIZ` above `14 12 13` becomes `STR 14 CON 12 SIZ 13`. */
function joinedRows(labels: string, values: string): string | null {
  if (!CHARACTERISTIC_ROW.test(fold(labels))) return null;
  const [names, numbers] = [labels.split(" "), values.split(" ")];
  if (names.length !== numbers.length || /\p{L}/u.test(values)) return null;
  return names.map((name, at) => `${name} ${numbers[at]}`).join(" ");
}

/** A weapon that is wrapped over several lines must be recognisable within this many characters. */
const WEAPON_LENGTH = 200;

/** The first cell of a web page's row, which says that the rest is a name, or is figures. */
const NAME_CELL = /^[\s|*]*(?:creature|monstre|monster|nom|name)[ *]*[\t:|]/;
const FIGURES_CELL =
  /^[\s|*]*(?:caracteristiques|characteristics|attributs|attributes)[\s*:|]+(?=\p{L}.*\d)/u;

function blockLine({ line, text: raw }: SourceLine): BlockLine {
  const folded = fold(raw);
  const nameCell = NAME_CELL.exec(folded);
  const text = withoutMarkup(raw.slice((nameCell ?? FIGURES_CELL.exec(folded))?.[0].length));
  return { line, text, kind: kindOf(text, nameCell !== null || /^\s*#/.test(raw)) };
}

export function blockLines(source: readonly SourceLine[]): BlockLine[] {
  const lines: BlockLine[] = [];
  let lastLine = 0;
  for (const each of source) {
    const current = blockLine(each);
    const { line, text } = current;
    if (!labelKey(text)) continue;
    const above = lines.at(-1);
    const rows = above && joinedRows(above.text, text);
    const hasRoom = above && above.text.length + text.length < MAX_LINE_LENGTH;
    if (rows) {
      Object.assign(above, { kind: "figures", text: rows });
    } else if (current.kind === "heading" && above && labelKey(above.text) === labelKey(text)) {
      // A page gives the name as its title, then again in its table.
      above.kind = "heading";
    } else if (hasRoom && continues(above, current, line === lastLine + 1)) {
      above.text = `${above.text} ${text}`;
      if (above.kind === "prose" && above.text.length < WEAPON_LENGTH && weaponLine(above.text))
        above.kind = "weapon";
    } else {
      lines.push(...splitColumns(current));
    }
    lastLine = line;
  }
  return lines;
}
