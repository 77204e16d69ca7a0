/* Cuts a line of notes into fields and free text. */
import { fold, tidy } from "../../../platform/import/rules/words";
import { PASSE, WORDS } from "./vocabulary";

type Field =
  | { kind: "break" }
  | { kind: "number"; field: "count" | "value" | "dramaticBonus" | "armour"; typed: string }
  | { kind: "label"; field: "speciality" | "extra" }
  | { kind: "figures"; menace: string; cover: string }
  | { kind: "perPasse"; damage: number; passes: number };

/** `text` is the token as it was written. `quoted` text is a name, whatever it looks like. */
export type Token = (Field | { kind: "text"; quoted: boolean }) & { text: string };

/** Replaces, in `structureOf`, each character that the patterns must not see. */
const HIDDEN = "\uE000";

const START = String.raw`(?<![\p{L}\p{N}\uE000'])`;
const END = String.raw`(?![\p{L}\p{N}\uE000])`;
/** Matches more than the allowed numbers, so that a wrong one is reported as a wrong number. */
const NUMBER = String.raw`(?:\+ ?|-)?\d+(?:\.\d+)?`;
/** What may stand between a label and its value. */
const IS = String.raw`\.? ?[:=]? ?`;

const labelled = (field: keyof typeof WORDS, group: string = field): string =>
  String.raw`${START}(?:${WORDS[field]})${IS}[(\[]?(?<${group}>${NUMBER})${END}[)\]]?`;

/** `armure de cuir 2`: the words between are a description. */
const DESCRIBED_ARMOUR = String.raw`${START}(?:${WORDS.armour}) (?:(?!(?:${Object.values(WORDS).join("|")}|x) )[\p{L}']+ ){1,3}[(\[]?(?<describedArmour>${NUMBER})${END}(?! ?/)[)\]]?`;

/** `2 par passe`, or `2 dégâts/passe pendant 3 passes`. */
const PER_PASSE = String.raw`(?:[:=] ?)?[(\[]?${START}(?<damage>\d+) ?(?:degats? ?|damage ?)?(?:par|per|a|each|/) ?${PASSE}(?:,? (?:pendant |durant |for )?(?<passes>\d+) ${PASSE}e?s?)?${END}[)\]]?`;

/** Matches any field. The alternatives are in order of precedence. */
const FIELD = new RegExp(
  [
    String.raw`(?:[:=] ?)?[(\[]?${labelled("menace")}[ ,;/]*${labelled("cover")}`,
    String.raw`(?:[:=] ?)?[(\[]?${START}m?(?<left>${NUMBER}) ?/ ?c?(?<right>${NUMBER})${END}[)\]]?`,
    PER_PASSE,
    labelled("count"),
    labelled("value"),
    labelled("dramaticBonus"),
    labelled("armour"),
    DESCRIBED_ARMOUR,
    String.raw`${START}(?<noArmour>(?:sans|pas d'|aucune|no) ?(?:${WORDS.armour}))${END}`,
    String.raw`(?:×|${START}[x*]) ?(?<times>${NUMBER})${END}`,
    String.raw`${START}(?<timesBefore>${NUMBER}) ?(?:×|x${END})(?! ?\d)`,
    String.raw`${START}(?<speciality>${WORDS.speciality})${END}(?!-)${IS}`,
    String.raw`${START}(?<extra>${WORDS.extra})${END}(?!-)${IS}`,
    String.raw`${START}(?:${WORDS.weapon}|${WORDS.armour}|nom|name) ?[:=]`,
    String.raw`[,;:|•·\t]| -+ `,
  ].join("|"),
  "gu",
);

const HOLDS_FIELD = new RegExp(
  String.raw`\d|${START}(?:${Object.values(WORDS).join("|")})${END}`,
  "u",
);
const QUOTED = /"(?:[^"]|"")*"|«[^«»]*»|“[^“”]*”/g;
const BRACKETED = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}/g;
const ONLY_FIGURES = new RegExp(
  String.raw`^.(?:${NUMBER}|m?${NUMBER} ?/ ?c?${NUMBER}|(?:${WORDS.menace}).*|\d+ ?(?:par|per|/) ?${PASSE}.*).$`,
  "u",
);

/** Tidies a line, except within straight quotes. Tabs are kept, as they separate fields. */
function tidyAroundQuotes(line: string): string {
  const tidyPart = (part: string): string =>
    part
      .split("\t")
      .map((part) => tidy(`|${part}|`).slice(1, -1))
      .join("\t");
  return line
    .split(/("(?:[^"]|"")*")/)
    .map((part, index) => (index % 2 ? part : tidyPart(part)))
    .join("");
}

/** Turns brackets that hold fields into separators. Other brackets belong to a name: `Garde (chef)`. */
function openBrackets(group: string): string {
  if (ONLY_FIGURES.test(group)) return group;
  const inside = group.slice(1, -1);
  const holdsField = HOLDS_FIELD.test(inside) && inside.replace(/[,;:]/g, " ").search(FIELD) >= 0;
  return holdsField ? `,${inside},` : HIDDEN.repeat(group.length);
}

/** The line as the patterns see it: folded, and of the same length, so that a match's position holds in the original. */
const structureOf = (line: string): string =>
  fold(line.replace(QUOTED, (quoted) => HIDDEN.repeat(quoted.length))).replace(
    BRACKETED,
    openBrackets,
  );

export function unquoted(text: string): string | null {
  if (text.match(QUOTED)?.[0] !== text) return null;
  const inside = text.slice(1, -1);
  return text.startsWith('"') ? inside.replaceAll('""', '"') : tidy(inside);
}

function textTokens(raw: string): Token[] {
  const text = raw.trim().replace(/^(\*\*|__)(.+)\1$/, "$2");
  // Punctuation that is left between two fields says nothing.
  if (/^[\s.*_+&=/–—-]*$/.test(text)) return [];
  const inside = unquoted(text);
  return [{ kind: "text", text: inside ?? text, quoted: inside !== null }];
}

function fieldToken(groups: Partial<Record<string, string>>): Field {
  if (groups.damage)
    return { kind: "perPasse", damage: Number(groups.damage), passes: Number(groups.passes ?? 0) };
  const menace = groups.menace ?? groups.left;
  const cover = groups.cover ?? groups.right;
  if (menace && cover) return { kind: "figures", menace, cover };
  const count = groups.count ?? groups.times ?? groups.timesBefore;
  if (count) return { kind: "number", field: "count", typed: count };
  const armour = groups.noArmour ? "0" : (groups.armour ?? groups.describedArmour);
  if (armour) return { kind: "number", field: "armour", typed: armour };
  for (const field of ["value", "dramaticBonus"] as const) {
    const typed = groups[field];
    if (typed) return { kind: "number", field, typed };
  }
  if (groups.speciality) return { kind: "label", field: "speciality" };
  if (groups.extra) return { kind: "label", field: "extra" };
  return { kind: "break" };
}

export function tokensOf(typed: string): Token[] {
  const line = tidyAroundQuotes(typed);
  const tokens: Token[] = [];
  let from = 0;
  for (const match of structureOf(line).matchAll(FIELD)) {
    const before = textTokens(line.slice(from, match.index));
    // « Extra » is also an ordinary word: within a name, it needs a colon to be a label.
    const withinName = before.length > 0 && tokens.every(({ kind }) => kind === "break");
    if (match.groups?.extra && withinName && !/[:=]/.test(match[0])) continue;
    from = match.index + match[0].length;
    const text = line.slice(match.index, from).trim();
    tokens.push(...before, { ...fieldToken(match.groups ?? {}), text });
  }
  return [...tokens, ...textTokens(line.slice(from))];
}
