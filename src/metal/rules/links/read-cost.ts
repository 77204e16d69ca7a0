/* What a link costs: `2 dégâts sociaux, 1 Tension et Poison`. */
import { phrase, refuse } from "../../../platform/core/refusal";
import { parseWhole } from "../../../platform/core/typed-numbers";
import { outsideQuotes, splitAt } from "../../../platform/import/rules/clauses";
import { wholeWords } from "../../../platform/import/rules/words";
import type { Condition } from "../conditions";
import { costsNothing, HIGHEST_COST, NO_COST, type Cost } from "../ordeal";
import { isDetail, readCondition } from "./read-condition";
import { AND, COST_LEAD_IN, DAMAGE, NUMBER_WORDS, SOCIAL, TENSION, type Lexicon } from "./words";

/** What a number counts when no word says so. */
export type Unit = "damage" | "tension";

/** Dice such as `1d6` are matched too, to be refused as no whole number. */
const DIGITS = String.raw`[+-]? ?\d[\d.,d+]*`;
const NUMBER = `(?:${DIGITS}|${wholeWords(NUMBER_WORDS.join("|"))})`;
/** As in `2 dégâts de chute`. */
const CAUSE = String.raw` (?:de |d'|from )\p{L}+`;
const HARM = String.raw`(?:(?:${SOCIAL}) )?${DAMAGE}(?: \(?(?:${SOCIAL})\)?|${CAUSE})?|\(?(?:${SOCIAL})\)?`;
const counted = (word: string): string => `${NUMBER} ?(?:${word})|(?:${word}) ?:? ?${NUMBER}`;

export const AMOUNT = `${counted(HARM)}|${counted(TENSION)}`;

const matches = (text: string, pattern: string): boolean =>
  new RegExp(`^(?:${pattern})$`, "u").test(outsideQuotes(text));

const JOIN = String.raw` (?:${AND}|plus|\+|&) `;

/** « et » parts clauses only beside an amount, as a condition's name may hold it. A comma between digits parts nothing. */
export const costClauses = (text: string): string[] =>
  splitAt(
    text,
    String.raw`;|,(?!\d)|(?<!\d),|\.$|(?<=${AMOUNT})${JOIN}|${JOIN}(?=${AMOUNT})`,
  ).filter(Boolean);

const withoutLeadIn = (clause: string): string =>
  clause.slice(new RegExp(`^${COST_LEAD_IN}`).exec(outsideQuotes(clause))?.[0].length);

function unitOf(clause: string, bare: Unit | undefined): Unit | undefined {
  if (matches(clause, counted(HARM))) return "damage";
  if (matches(clause, counted(TENSION))) return "tension";
  return matches(clause, NUMBER) ? bare : undefined;
}

function amountIn(clause: string, unit: Unit): number {
  const field = phrase(unit === "damage" ? "BM.Card.damageField" : "BM.Counter.tension");
  const [typed = ""] = new RegExp(NUMBER, "u").exec(outsideQuotes(clause)) ?? [];
  const spelled = NUMBER_WORDS.findIndex((words) => matches(typed, words));
  if (spelled >= 0) return spelled + 1;
  // The `d` of `2dégâts` is no die.
  return parseWhole(field, typed.replace(/d$/, ""), 0, HIGHEST_COST);
}

function namesSeveral(clause: string, lexicon: Lexicon): boolean {
  const names = splitAt(clause, JOIN);
  return names.length > 1 && names.every((name) => lexicon.condition(name));
}

/** The clauses that are no amount make one condition. What looks like an amount is never taken for its name. */
function conditionIn([text, ...more]: string[], lexicon: Lexicon): Condition | null {
  if (text === undefined) return null;
  if (matches(text, `(?:[a-z' ]+ )?(?:${DAMAGE})|${TENSION}|${DIGITS}.*`))
    refuse("linkUnknownCost", { text });
  const other = more.find((clause) => !isDetail(clause, lexicon));
  if (other && /\d/.test(other)) refuse("linkUnknownEffect", { text: other });
  if (other || namesSeveral(text, lexicon)) refuse("linkTwoConditions");
  return readCondition(text, more, lexicon);
}

export function readCost(clauses: string[], lexicon: Lexicon, bare?: Unit): Cost {
  const cost = { ...NO_COST };
  const ofCondition: string[] = [];
  for (const text of clauses.map(withoutLeadIn)) {
    const unit = unitOf(text, bare);
    if (unit && cost[unit] > 0) refuse("linkSaidTwice", { text });
    if (unit) cost[unit] = amountIn(text, unit);
    if (unit === "damage" || matches(text, SOCIAL))
      cost.social ||= new RegExp(SOCIAL).test(outsideQuotes(text));
    else if (!unit) ofCondition.push(text);
  }
  cost.condition = conditionIn(ofCondition, lexicon);
  if (costsNothing(cost)) refuse("costsNothing");
  return { ...cost, social: cost.social && cost.damage > 0 };
}
