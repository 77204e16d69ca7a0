/* What a link costs: `2 dégâts sociaux, 1 Tension et Poison`. */
import { phrase, refuse } from "../../../platform/core/refusal";
import { parseWhole } from "../../../platform/core/typed-numbers";
import { outsideQuotes, splitAt } from "../../../platform/import/rules/clauses";
import { hasLetter } from "../../../platform/import/rules/words";
import { costsNothing, HIGHEST_COST, NO_COST, type Cost } from "../ordeal";
import { isDetail, readCondition } from "./read-condition";
import { AND, DAMAGE, SOCIAL, TENSION, type Lexicon } from "./words";

/** What a number counts when no word says so. */
export type Unit = "damage" | "tension";

/** Dice such as `1d6` are matched too, to be refused as no whole number. */
const NUMBER = String.raw`[+-]? ?\d[\d.,d+]*`;
const HARM = String.raw`(?:(?:${SOCIAL}) )?${DAMAGE}(?: \(?(?:${SOCIAL})\)?)?|\(?(?:${SOCIAL})\)?`;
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

function unitOf(clause: string, bare: Unit | undefined): Unit | undefined {
  if (matches(clause, counted(HARM))) return "damage";
  if (matches(clause, counted(TENSION))) return "tension";
  return matches(clause, NUMBER) ? bare : undefined;
}

function amountIn(clause: string, unit: Unit): number {
  const field = phrase(unit === "damage" ? "BM.Card.damageField" : "BM.Counter.tension");
  const [typed = ""] = new RegExp(NUMBER).exec(outsideQuotes(clause)) ?? [];
  // The `d` of `2dégâts` is no die.
  return parseWhole(field, typed.replace(/d$/, ""), 0, HIGHEST_COST);
}

function namesSeveral(clause: string, lexicon: Lexicon): boolean {
  const names = splitAt(clause, JOIN);
  return names.length > 1 && names.every((name) => lexicon.condition(name));
}

export function readCost(clauses: string[], lexicon: Lexicon, bare?: Unit): Cost {
  const cost = { ...NO_COST };
  const ofCondition: string[] = [];
  for (const text of clauses) {
    const unit = unitOf(text, bare);
    if (unit && cost[unit] > 0) refuse("linkSaidTwice", { text });
    if (unit) cost[unit] = amountIn(text, unit);
    if (unit === "damage" || matches(text, SOCIAL))
      cost.social ||= new RegExp(SOCIAL).test(outsideQuotes(text));
    else if (!unit) ofCondition.push(text);
  }
  const [text, ...more] = ofCondition;
  if (text !== undefined) {
    const isNoName = matches(text, `${HARM}|${TENSION}|${NUMBER}.*`);
    if (isNoName) refuse("linkUnknownCost", { text });
    const other = more.find((clause) => !isDetail(clause, lexicon));
    if (other && (/\d/.test(other) || !hasLetter(other)))
      refuse("linkUnknownEffect", { text: other });
    if (other || namesSeveral(text, lexicon)) refuse("linkTwoConditions");
    cost.condition = readCondition(text, more, lexicon);
  }
  if (costsNothing(cost)) refuse("costsNothing");
  return { ...cost, social: cost.social && cost.damage > 0 };
}
