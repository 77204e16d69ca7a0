/* A condition in a link: `Poison`, `Poison, 5 passes`, or `Fièvre (-1 dé, 1 dégât par passe, 6 heures)`. */
import { checkLimits } from "../../../platform/core/limits";
import { phrase, refuse } from "../../../platform/core/refusal";
import { parseWhole } from "../../../platform/core/typed-numbers";
import {
  endingBrackets,
  outsideBrackets,
  splitAt,
  unquoted,
} from "../../../platform/import/rules/clauses";
import { fold, labelFinder, wholeWords } from "../../../platform/import/rules/words";
import { CONDITION_LIMITS, FIGURES, newCondition, type Condition } from "../conditions";
import { PASSE } from "../reading/vocabulary";
import type { Skill } from "../skills";
import {
  AND,
  DAMAGE,
  DICE,
  findEnding,
  iconFor,
  NO_EFFECT,
  OR,
  STAT_WORDS,
  type Lexicon,
} from "./words";

type Details = Partial<Condition>;

const NUMBER = String.raw`[+-]? ?\d+`;
const FOR = "(?:pendant|durant|for) ";
const DURATION_START = `${FOR}|jusqu'|until `;
const EVERY_TEST = "tous les (?:tests|jets)|(?:all|every) (?:test|roll)s?";

const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`, "u");

const DICE_CHANGE = whole(
  String.raw`(${NUMBER}) ?(?:${DICE})(?: ?\((.+)\)| (?:en|a|sur|to|on|in) (?:${EVERY_TEST}|(.+)))?`,
);
const EACH_PASSE = whole(`(${NUMBER}) ?(?:${DAMAGE})? ?(?:par|per|a|each|/) ?${PASSE}`);
const DURATION = whole(`(?:${FOR})?(${NUMBER}) ?(?:(${PASSE}s?)|h|heures?|hours?)`);
const STAT_CHANGE = whole(`([a-z]+) ?:? ?(${NUMBER})|(${NUMBER}) ?(?:de |d'|en |to )?([a-z]+)`);
const ICON = whole("(?:icone|icon) ?:? ?(.+)");
const DETAIL_BREAK = String.raw`[,;·]| (?:${AND}) (?=[+\d-])| (?=${DURATION_START})`;

const findStat = labelFinder(STAT_WORDS);

function figure(id: (typeof FIGURES)[number], typed: string): Details {
  const { change, damage } = CONDITION_LIMITS;
  const [min, max] = id === "damage" ? [0, damage] : [-change, change];
  return { [id]: parseWhole(phrase(`BM.Condition.Figure.${id}`), typed, min, max) };
}

function skillsIn(list: string, lexicon: Lexicon): Skill[] {
  const names = splitAt(list, `[,;/]|${wholeWords(`${AND}|${OR}`)}`).filter(Boolean);
  const skills = names.map((name) => lexicon.skill(name) ?? refuse("unknownSkill", { name }));
  return [...new Set(skills)];
}

/** One effect, a duration or an icon. Null if the text is none of these. */
function readDetail(text: string, lexicon: Lexicon): Details | null {
  const plain = fold(text);
  const [, dice, bracketed, listed] = DICE_CHANGE.exec(plain) ?? [];
  if (dice)
    return { ...figure("dice", dice), skills: skillsIn(bracketed ?? listed ?? "", lexicon) };

  const [, damage] = EACH_PASSE.exec(plain) ?? [];
  if (damage) return figure("damage", damage);

  const [, length, passes] = DURATION.exec(plain) ?? [];
  if (length) {
    const count = parseWhole(phrase("BM.Condition.count"), length, 1, CONDITION_LIMITS.count);
    return { ends: passes ? "passes" : "hours", count };
  }

  const [, wordBefore, numberAfter, numberBefore, wordAfter] = STAT_CHANGE.exec(plain) ?? [];
  const stat = findStat(wordBefore ?? wordAfter ?? "");
  if (stat) return figure(stat, numberAfter ?? numberBefore ?? "");

  const [, icon] = ICON.exec(plain) ?? [];
  if (icon) return { icon: iconFor(icon) };
  if (whole(NO_EFFECT).test(plain)) return { damage: 0 };
  const ends = findEnding(text);
  return ends ? { ends, count: 0 } : null;
}

const detailsIn = (text: string): string[] => splitAt(text, DETAIL_BREAK).filter(Boolean);

/** Whether a clause says more of the condition before it. */
export const isDetail = (clause: string, lexicon: Lexicon): boolean =>
  detailsIn(clause).every((detail) => readDetail(detail, lexicon));

function readDetails(clauses: string[], lexicon: Lexicon): Details {
  const details: Details = {};
  for (const text of clauses.flatMap(detailsIn)) {
    const detail = readDetail(text, lexicon) ?? refuse("linkUnknownEffect", { text });
    if ("ends" in detail && "ends" in details) refuse("twoDurations");
    if (Object.keys(detail).some((key) => key in details)) refuse("linkSaidTwice", { text });
    Object.assign(details, detail);
  }
  return details;
}

/** The details are in brackets, or start at a colon, a number or « pendant ». */
function splitName(text: string): { name: string; details: string } {
  const start = new RegExp(String.raw`:|(?:^| )(?:${NUMBER}|${DURATION_START})`, "u");
  const end = outsideBrackets(text).search(start);
  if (end >= 0) return { name: text.slice(0, end).trim(), details: text.slice(end + 1) };
  const brackets = endingBrackets(text);
  return { name: brackets?.before ?? text, details: brackets?.within ?? "" };
}

/**
 * `more` holds the clauses that follow. As in the picker, a known name brings its figures unless one is given, and then
 * its duration unless one is given.
 */
export function readCondition(text: string, more: string[], lexicon: Lexicon): Condition {
  const { name: typed, details } = splitName(text);
  const name = unquoted(typed) ?? typed.charAt(0).toUpperCase() + typed.slice(1);
  if (!name) refuse("linkUnknownCost", { text });
  checkLimits("name", name);
  const given = readDetails([details, ...more], lexicon);
  const known = FIGURES.some((id) => id in given) ? undefined : lexicon.condition(name);
  return { ...(known ?? newCondition(name, { icon: iconFor(name) })), ...given };
}
