/* A weapon's line in a stat block: `Beak (Size: L, Damage 1d8+1d6)`, or a table's `Beak L M 1d8+1d6 2/7`. */
import { fold, hasLetter, wholeWords } from "../../../platform/import/rules/words";
import { REACH_WORDS, SIZE_WORDS, type PrintedWeapon } from "./weapons";

export type WeaponLine = Omit<PrintedWeapon, "line" | "style" | "modifier" | "type" | "isFrench">;

const TERM = String.raw`(?:\d* ?d ?\d+|\d+)(?![\p{L}\d/])`;
const DICE = String.raw`${TERM}(?: ?[+-] ?${TERM})*`;
const SIZE = Object.values(SIZE_WORDS).join("|");
const REACH = Object.values(REACH_WORDS).join("|");
const POINTS = String.raw`(?<armourPoints>\d+) ?/ ?(?<hitPoints>\d+)(?![\d/])`;

const pattern = (source: string): RegExp => new RegExp(source, "du");
const labelled = (label: string, value: string): RegExp =>
  pattern(`${wholeWords(label)} ?:? ?${value}`);

const DAMAGE_LABEL = "damage|dmg|degats|dommages";
const DAMAGE = labelled(DAMAGE_LABEL, `(?<damage>${DICE})`);
const SIZE_FIELD = labelled(
  "size ?/ ?force|taille ?/ ?force|size|taille|force",
  `(?<size>${wholeWords(SIZE)}|\\p{L}+)`,
);
const FIELDS = [
  DAMAGE,
  SIZE_FIELD,
  labelled("reach|allonge", `(?<reach>${wholeWords(REACH)}|\\p{L}+)`),
  labelled("range|portee", String.raw`(?<range>\d+(?: ?/ ?\d+)*(?: ?m\b)?)`),
  labelled("ap ?/ ?hp|pa ?/ ?pv", POINTS),
];
const ROW = pattern(
  String.raw`^(?<name>\D+?) (?<size>${SIZE}|-)(?: (?<reach>${REACH}|c|-))? (?=\d*d\d)(?<damage>${DICE})(?: ${POINTS})?`,
);

type Parts = Omit<WeaponLine, "remarks">;
const NO_PARTS: Parts = {
  name: "",
  damage: "",
  size: "",
  reach: "",
  range: "",
  armourPoints: "",
  hitPoints: "",
};

/** The named groups of a match on folded text, cut from the original. */
export function groupsOf(match: RegExpExecArray, text: string): Record<string, string> {
  const spans: [string, [number, number] | undefined][] = Object.entries(
    match.indices?.groups ?? {},
  );
  return Object.fromEntries(
    spans.flatMap(([name, span]) => (span ? [[name, text.slice(...span)]] : [])),
  );
}

export const trimPunctuation = (text: string): string =>
  text.replace(/^[\s,;:.–—-]+/, "").replace(/(?<![\s,;:–—-])[\s,;:–—-]+$/, "");

/** Drops the brackets of the figures, which are often left open, and keeps those of a remark. */
function remarksOf(rest: string): string {
  const unwrapped = rest.replace(/^[\s,;]*\)/, "").replace(/^([^()]*)\)\.?$/, "$1");
  return trimPunctuation(unwrapped.replace(/(?:\s*[,;])+/g, ","));
}

function labelledWeapon(text: string, folded: string): WeaponLine | null {
  const size = SIZE_FIELD.exec(folded);
  const hasSize = pattern(`^(?:${SIZE})$`).test(size?.groups?.size ?? "");
  const damage = DAMAGE.exec(folded);
  const matches = FIELDS.map((field) => field.exec(folded))
    .filter((match) => match !== null)
    .sort((a, b) => a.index - b.index);
  const [first] = matches;
  if (!first) return null;
  const head = text.slice(0, first.index);
  // Prose has no bracket or colon between a name and its figures, which tells it from a weapon's line.
  const isSetOff = /[(:,–—-] ?$/.test(head);
  const isWeapon = damage ? isSetOff || hasSize : isSetOff && hasSize;
  const name = trimPunctuation(head.replace(/\( ?$/, ""));
  if (!isWeapon || !hasLetter(name)) return null;

  const parts = matches.reduce((all, match) => ({ ...all, ...groupsOf(match, text) }), NO_PARTS);
  const between = matches.map((match, at) =>
    text.slice(match.index + match[0].length, matches[at + 1]?.index),
  );
  return { ...parts, name, remarks: remarksOf(between.join("")) };
}

export function weaponLine(text: string): WeaponLine | null {
  const folded = fold(text);
  const labelledOne = labelledWeapon(text, folded);
  if (labelledOne) return labelledOne;
  const row = ROW.exec(folded);
  if (!row) return null;
  return {
    ...NO_PARTS,
    ...groupsOf(row, text),
    remarks: trimPunctuation(text.slice(row[0].length)),
  };
}
