/* One figurant from one line of a GM's notes. */
import { orRefusal, Refusal, refuse } from "../../../platform/core/refusal";
import { checkLineLength, MAX_LINE_LENGTH } from "../../../platform/import/rules/source";
import { fold, hasLetter } from "../../../platform/import/rules/words";
import {
  completed,
  leaveUnread,
  readNumber,
  setOnce,
  type FigurantDraft,
  type FigurantEntry,
} from "./figurant";
import { addWeapon } from "./gear";
import type { GearIndex } from "./models";
import { conditionOf, findSide, lastWeaponOf, readRemark } from "./remarks";
import { tokensOf, unquoted, type Token } from "./tokens";

type TokenOf<Kind> = Extract<Token, { kind: Kind }>;
type TextToken = TokenOf<"text">;

/** `- `, `• `, `1. `, `a) `, `- [ ] `. A dash against a digit is a minus sign. */
const BULLET =
  /^\s*(?:(?:[•◦▪▫■●○‣·►→>\uF0B7]|[-–—+](?!\d)|\*(?=\s)|#+(?=\s)|\[[ x]\](?=\s)|(?:\d{1,4}[.)]|[a-z]\))(?=\s))\s*)+/;
const LEADING_COUNT = /^(?<count>[-−]?\d+(?: \d{3})*(?:\.\d+)?) (?<name>.+)$/s;
const BRACKETED_END = /^(?<name>.+?) ?\((?<remark>[^()]+)\)$/;
/** In `fuit à 1/2`, the figures are no weapon's. */
const ENDS_AS_PROSE = /(?:^| )(?:a|au|de|le|sur|at|of|on|below)$/;

/** A line that only lays the notes out: a rule, or a heading with no field in it. */
export function isDecoration(line: string): boolean {
  if (/^[\s,;|*_=#~"–—•-]*$/.test(line)) return true;
  if (!/^\s*#+\s/.test(line) || line.length > MAX_LINE_LENGTH) return false;
  return !tokensOf(line).some(({ kind }) => kind === "number" || kind === "figures");
}

function readName(draft: FigurantDraft, { text, quoted }: TextToken): void {
  if (quoted) return setOnce(draft, "name", text);
  const { count, name = text } = LEADING_COUNT.exec(text)?.groups ?? {};
  if (!hasLetter(name)) return leaveUnread(draft, text);
  if (count) draft.count = readNumber("count", count.replaceAll(" ", ""));
  const bracketed = BRACKETED_END.exec(name)?.groups;
  const side = findSide(bracketed?.remark ?? "");
  // « Garde allié » says its side too, and keeps its whole name.
  const said = side ?? findSide(name.split(" ").slice(1).at(-1) ?? "");
  if (said) draft.side = said;
  draft.name = side ? bracketed?.name : (unquoted(name) ?? name);
}

function labelledText({ text, quoted }: TextToken): string {
  return quoted ? text : text.replace(/^\(([^()]*)\)$|^\[([^[\]]*)\]$/, "$1$2").replace(/\.$/, "");
}

function readNumberField(draft: FigurantDraft, { field, typed, text }: TokenOf<"number">): void {
  const number = readNumber(field, typed);
  if (draft[field] === number) return;
  // Written figures win over the catalogue's.
  if (field === "armour" && (draft.armourId || draft.armourGuess)) {
    draft.armour = number;
    delete draft.armourId;
    delete draft.armourGuess;
    return;
  }
  if (field === "value" || draft[field] === undefined) return setOnce(draft, field, number);
  leaveUnread(draft, text);
}

function readLabelled(draft: FigurantDraft, { field }: TokenOf<"label">, text: string): void {
  draft[field] = draft[field] ? `${draft[field]}, ${text}` : text;
}

function readWeapon(
  draft: FigurantDraft,
  named: TextToken | undefined,
  figures: TokenOf<"figures">,
  gear: GearIndex,
): void {
  const read = orRefusal(() => ({
    menace: readNumber("menace", figures.menace),
    cover: readNumber("cover", figures.cover),
  }));
  const { text = "", quoted = false } = named ?? {};
  const isName = quoted || (hasLetter(text) && !ENDS_AS_PROSE.test(fold(text)));
  if (!isName || read instanceof Refusal)
    return leaveUnread(draft, `${text} ${figures.text}`.trim());
  addWeapon(draft, gear, { ...read, name: quoted ? text : lastWeaponOf(draft, text, gear) });
}

/** In `spécialité Duel épée 2/1`, nothing tells where the speciality ends: it is taken to be one word. */
function partedAfterLabels(tokens: Token[]): Token[] {
  return tokens.flatMap((token, at): Token[] => {
    const runsOn = tokens[at - 1]?.kind === "label" && tokens[at + 1]?.kind === "figures";
    if (token.kind !== "text" || !runsOn) return [token];
    const [first = "", ...rest] = token.quoted ? [token.text] : token.text.split(" ");
    return [
      { ...token, text: first },
      { kind: "text", text: rest.join(" "), quoted: false },
    ];
  });
}

/** A condition that waits for its weapon: the last one before it, or else the first after it. */
interface Harm {
  name: string;
  token: TokenOf<"perPasse">;
  weapon: number;
}

function attachHarm(draft: FigurantDraft, { name, token, weapon: at }: Harm): void {
  const condition = conditionOf(name, token.damage, token.passes);
  const weapon = draft.weapons[at];
  if (condition && weapon && !weapon.inflicts) weapon.inflicts = condition;
  else leaveUnread(draft, `${name} ${token.text}`.trim());
}

/** Fills `draft` from a line's tokens. The first free text is the figurant's name, and any later one is a remark. */
function readTokens(draft: FigurantDraft, written: Token[], gear: GearIndex): void {
  const tokens = partedAfterLabels(written);
  const harms: Harm[] = [];
  tokens.forEach((token, at) => {
    const [previous, next] = [tokens[at - 1], tokens[at + 1]];
    const named = previous?.kind === "text" ? previous : undefined;
    switch (token.kind) {
      case "number":
        return readNumberField(draft, token);
      case "label":
        if (next?.kind !== "text") return leaveUnread(draft, token.text);
        return readLabelled(draft, token, labelledText(next));
      case "figures":
        return readWeapon(draft, named, token, gear);
      case "perPasse":
        harms.push({
          name: named?.text ?? "",
          token,
          weapon: Math.max(0, draft.weapons.length - 1),
        });
        return;
      case "text":
        if (previous?.kind === "label" || next?.kind === "figures" || next?.kind === "perPasse")
          return;
        if (draft.name === undefined) return readName(draft, token);
        return readRemark(draft, token.text, gear);
      case "break":
        return;
    }
  });
  for (const harm of harms) attachHarm(draft, harm);
}

/** Reads a spreadsheet's name, which may hold a count: `Loup x4`, `3 Ours`. Anything else in it is the name. */
export function readNameCell(draft: FigurantDraft, cell: string): void {
  const tokens = tokensOf(cell).filter(({ kind }) => kind !== "break");
  const name = tokens.find((token) => token.kind === "text");
  const count = tokens.find((token) => token.kind === "number" && token.field === "count");
  const isPlain = tokens.length === (count ? 2 : 1);
  if (!name || name.quoted || !isPlain || !hasLetter(name.text))
    return setOnce(draft, "name", cell);
  readName(draft, name);
  if (count?.kind === "number") readNumberField(draft, count);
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
