/* One figurant from one line of a GM's notes. */
import { refuse } from "../../../platform/core/refusal";
import { excerpt } from "../../../platform/import/rules/problems";
import { checkLineLength, MAX_LINE_LENGTH } from "../../../platform/import/rules/source";
import { hasLetter } from "../../../platform/import/rules/words";
import { addNamedGear, addWeapon, type GearIndex } from "./catalogue";
import {
  completed,
  fieldName,
  readNumber,
  setOnce,
  type FigurantDraft,
  type FigurantEntry,
} from "./figurant";
import { tokensOf, unquoted, type Token } from "./tokens";

type TextToken = Extract<Token, { kind: "text" }>;

/** `- `, `• `, `1. `, `a) `, `- [ ] `. A dash against a digit is a minus sign. */
const BULLET =
  /^\s*(?:(?:[•◦▪▫■●○‣·►→>\uF0B7]|[-–—+](?!\d)|\*(?=\s)|#+(?=\s)|\[[ x]\](?=\s)|(?:\d{1,4}[.)]|[a-z]\))(?=\s))\s*)+/;
const LEADING_COUNT = /^(?<count>[-−]?\d+(?:\.\d+)?) (?<name>.+)$/s;
const CONJUNCTION = /^(?:et|and|avec|with|[+&]) /i;

/** A line that only lays the notes out: a rule, or a heading with no field in it. */
export function isDecoration(line: string): boolean {
  if (/^[\s,;|*_=#~"–—•-]*$/.test(line)) return true;
  if (!/^\s*#+\s/.test(line) || line.length > MAX_LINE_LENGTH) return false;
  return !tokensOf(line).some(({ kind }) => kind === "number" || kind === "figures");
}

function gearName({ text, quoted }: TextToken): string {
  if (quoted) return text;
  if (!hasLetter(text)) refuse("reading.looseNumber", { text: excerpt(text) });
  return text.replace(CONJUNCTION, "").replace(/\.$/, "");
}

function readName(draft: FigurantDraft, { text, quoted }: TextToken): void {
  const counted = quoted ? undefined : LEADING_COUNT.exec(text)?.groups;
  const name = counted?.name ?? text;
  const startsWithNumber = counted !== undefined && /^\d+ /.test(name);
  if (!quoted && (!hasLetter(name) || startsWithNumber))
    refuse("reading.looseNumber", { text: excerpt(text) });
  if (counted?.count) setOnce(draft, "count", readNumber("count", counted.count));
  draft.name = counted ? (unquoted(name) ?? name) : name;
}

function labelledText({ text, quoted }: TextToken): string {
  return quoted ? text : text.replace(/^\(([^()]*)\)$|^\[([^[\]]*)\]$/, "$1$2").replace(/\.$/, "");
}

/** Fills `draft` from a line's tokens. The first free text is the figurant's name, and any later one is gear. */
function readTokens(draft: FigurantDraft, tokens: Token[], gear: GearIndex): void {
  tokens.forEach((token, at) => {
    const [previous, next] = [tokens[at - 1], tokens[at + 1]];
    switch (token.kind) {
      case "number":
        return setOnce(draft, token.field, readNumber(token.field, token.typed));
      case "label":
        if (next?.kind !== "text") refuse("reading.emptyField", { field: fieldName(token.field) });
        // Nothing tells where the speciality ends and the weapon's name begins.
        if (tokens[at + 2]?.kind === "figures")
          refuse("reading.runOn", { text: excerpt(next.text) });
        return setOnce(draft, token.field, labelledText(next));
      case "figures": {
        const name = previous?.kind === "text" ? gearName(previous) : "";
        return addWeapon(draft, gear, { ...token, name });
      }
      case "text":
        if (previous?.kind === "label" || next?.kind === "figures") return;
        if (draft.name === undefined) return readName(draft, token);
        return addNamedGear(draft, gear, gearName(token));
      case "break":
        return;
    }
  });
}

/** Adds the weapons and armour of a list such as `épieu 2/1, dague` to a figurant that has its name. */
export function readGearList(draft: FigurantDraft, list: string, gear: GearIndex): void {
  readTokens(draft, tokensOf(list), gear);
}

export function readNote(line: string, gear: GearIndex): FigurantEntry {
  checkLineLength(line);
  // A spreadsheet puts quotes around a whole line of notes when it saves it.
  const tokens = tokensOf((unquoted(line.trim()) ?? line).replace(BULLET, ""));
  if (!tokens.some((token) => token.kind === "number" && token.field === "value")) {
    const numbers = tokens.filter((token) => token.kind === "text" && !hasLetter(token.text));
    refuse(numbers.length > 1 ? "reading.noHeader" : "reading.noValue");
  }
  const draft: FigurantDraft = { weapons: [] };
  readTokens(draft, tokens, gear);
  return completed(draft);
}
