/* Which test a link asks for: `Érudit ou Médecin, difficile, secret`, or `Larron -1 contre Garde (Standard)`. */
import { phrase, refuse } from "../../../platform/core/refusal";
import { parseWhole } from "../../../platform/core/typed-numbers";
import { endingBrackets, splitAt, unquoted } from "../../../platform/import/rules/clauses";
import { fold, labelFinder, wholeWords } from "../../../platform/import/rules/words";
import {
  askedTest,
  MOST_SKILLS,
  type AskedTest,
  type OpposedTest,
  type OpposingSide,
} from "../ordeal";
import { DIFFICULTIES, EASIEST, findSkill, HARDEST, spelledDifficulty } from "../skills";
import {
  AGAINST,
  ANY_TRAIT,
  DICE,
  DIFFICULTY_WORDS,
  OR,
  RANK_WORDS,
  TERM_WORDS,
  type Lexicon,
} from "./words";

const findTerm = labelFinder(TERM_WORDS);
const findDifficulty = labelFinder(DIFFICULTY_WORDS);
const findRank = labelFinder(RANK_WORDS);

const anyOf = (words: Record<string, string>): string => wholeWords(Object.values(words).join("|"));

const NUMBER = String.raw`=? ?[+-]? ?\d+(?:[.,]\d+)?`;
const UNIT = String.raw`(?: ?(?:${DICE})(?!\p{L}))?`;

const TOKEN = new RegExp(
  [
    `(?<term>${anyOf(TERM_WORDS)})`,
    `(?<named>${anyOf(DIFFICULTY_WORDS)})`,
    String.raw`\( ?(?<bracketed>${NUMBER})${UNIT} ?\)`,
    String.raw`(?:difficulte|difficulty|diff\.?|malus|penalty) ?:? ?(?<malus>${NUMBER})${UNIT}`,
    `(?<number>${NUMBER})${UNIT}`,
    `(?<any>${wholeWords(ANY_TRAIT)})`,
    wholeWords(`${OR}|test|jet|roll|de|d|en|a|at|difficulte|difficulty`),
    String.raw`(?<word>[\p{L}\p{M}]+|[^ ,;:./|·()'-])`,
  ].join("|"),
  "gu",
);

/** What the words of a test say, in whatever order they come. */
interface Said {
  traits: OpposingSide["trait"][];
  terms: Set<keyof typeof TERM_WORDS>;
  /** Difficulties by name, and by number, as typed. */
  names: string[];
  numbers: string[];
  unknown: string[];
}

function scan(text: string, lexicon: Lexicon): Said {
  const said: Said = { traits: [], terms: new Set(), names: [], numbers: [], unknown: [] };
  for (const { 0: found, index, groups = {} } of fold(text).matchAll(TOKEN)) {
    const { term, named, bracketed, malus, number, any, word } = groups;
    const typed = text.slice(index, index + found.length);
    // After a difficulty's name or in brackets, a bare number is a malus.
    const bare = bracketed ?? malus ?? (said.names.length > 0 ? number : undefined);
    const dice = bare === undefined ? number : spelledDifficulty(`(${bare})`);
    const trait = word ? (lexicon.skill(typed) ?? findRank(typed)) : any && "";
    const known = term && findTerm(term);
    if (known) said.terms.add(known);
    else if (named) said.names.push(typed);
    else if (dice !== undefined) said.numbers.push(dice);
    else if (trait !== undefined) said.traits.push(trait);
    else if (word) said.unknown.push(typed);
  }
  // Beside another difficulty, « simple » is the kind of test.
  const others = said.names.filter((name) => fold(name) !== "simple");
  const isHarder = others.length > 0 || said.numbers.some((dice) => /[1-9]/.test(dice));
  if (others.length === said.names.length || !isHarder) return said;
  return { ...said, names: others, terms: said.terms.add("simple") };
}

/** A difficulty's name stands for the easiest of its numbers, unless one of them is given too. */
function difficultyOf({ names, numbers }: Said): number {
  const field = phrase("BM.Dialog.difficulty");
  const given = numbers.map((typed) => parseWhole(field, typed, HARDEST, EASIEST));
  const spans = DIFFICULTIES.filter(({ id }) => names.some((name) => findDifficulty(name) === id));
  const dice = given[0] ?? spans[0]?.from ?? 0;
  const agree =
    given.every((each) => each === dice) &&
    spans.every(({ from, to }) => dice <= from && dice >= to);
  const typed = [...names, ...numbers].map((each) => each.trim()).join(", ");
  return agree ? dice : refuse("linkTwoDifficulties", { typed });
}

/** Whether a clause only says how a test is rolled, as `secret` and `difficile` do. */
export const isTerm = (clause: string): boolean =>
  (findTerm(clause) ?? findDifficulty(clause)) !== undefined;

function refuseUnknown({ traits, unknown }: Said): void {
  if (unknown.length === 0) return;
  const name = unknown.join(" ");
  if (traits.length === 0) refuse("unknownSkill", { name });
  refuse("linkUnknownWord", { name });
}

function readAsked(text: string, lexicon: Lexicon): AskedTest {
  const said = scan(text, lexicon);
  refuseUnknown(said);
  const skills = [...new Set(said.traits)].filter(Boolean);
  const [first, ...others] = skills.map((trait) => findSkill(trait) ?? refuse("linkRankAlone"));
  if (!first) refuse("linkNeedsSkill");
  if (skills.length > MOST_SKILLS) refuse("linkTooManySkills", { max: MOST_SKILLS });
  const test = askedTest(first, difficultyOf(said));
  test.skills.push(...others);
  for (const term of said.terms) test[term] = true;
  return test;
}

/** A name and what follows it. The `2` of `Garde 2` belongs to the name. */
function splitName(text: string, lexicon: Lexicon): { name: string; rest: string } {
  const isRoll = (part: string): boolean => scan(part, lexicon).unknown.length === 0;
  const brackets = endingBrackets(text);
  if (brackets?.before && scan(brackets.within, lexicon).traits.length > 0)
    return { name: brackets.before, rest: brackets.within };
  if (isRoll(text)) return { name: "", rest: text };
  if (brackets?.before) return { name: brackets.before, rest: `(${brackets.within})` };
  const [name = "", ...rest] = splitAt(text, String.raw`:|(?= [+-] ?\d)`);
  return { name, rest: rest.join(" ") };
}

/** `terms` is what follows both sides, and bears on this one. */
function readSide(text: string, terms: string, lexicon: Lexicon): OpposingSide {
  if (!text) refuse("linkNeedsSides");
  const { name, rest } = splitName(text, lexicon);
  const said = scan(`${rest}, ${terms}`, lexicon);
  refuseUnknown(said);
  if (said.terms.size > 0 || said.traits.length > 1) refuse("linkOpposedTerms");
  const trait = said.traits[0] ?? "";
  return { name: unquoted(name) ?? name, trait, difficulty: difficultyOf(said) };
}

export function readTest(text: string, lexicon: Lexicon): AskedTest | OpposedTest {
  const [acting = "", ...opposing] = splitAt(text, String.raw`${wholeWords(AGAINST)}\.?`);
  if (opposing.length === 0) return readAsked(text, lexicon);
  if (opposing.length > 1) refuse("linkNeedsSides");
  const [[first = "", ...before] = [], [second = "", ...after] = []] = [acting, ...opposing].map(
    (side) => splitAt(side, "[,;]").filter(Boolean),
  );
  // In `contre Garde, Standard -1` the clause is the guard's, and in `contre Garde, difficile` it is not.
  const isOpponents = scan(after.join(), lexicon).traits.length > 0;
  const sides: OpposedTest["sides"] = [
    readSide(first, [...before, ...(isOpponents ? [] : after)].join(", "), lexicon),
    readSide(second, isOpponents ? after.join(", ") : "", lexicon),
  ];
  // Whoever acts is named only beside a trait: a lone word is a misspelt skill.
  if (sides[0].name && scan(acting, lexicon).traits.length === 0)
    refuse("unknownSkill", { name: sides[0].name });
  return { kind: "opposed", sides };
}
