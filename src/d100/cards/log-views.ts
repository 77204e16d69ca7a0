/* The log of an action, for `game.user`. */
import { nameIn } from "../../platform/core/names";
import { knownAs, say, t } from "../../platform/foundry/i18n";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import { STATUS_ICONS } from "../models/statuses";
import type { Level } from "../rules/arithmetic/rolls";
import type { GradedTest, LogEntry, LogLine } from "../rules/engine/log";
import { CONDITION_KINDS } from "../rules/fighter/condition";
import { explainRating, skillName } from "./labels";

/** A number, and how it was reached. */
export interface ExplainedNumber {
  value: number;
  why: string;
}

interface TestView {
  name: string;
  /** A success that is beaten is shown as neither good nor bad. */
  level: Level | "beaten";
  purpose: string;
  skill: string;
  /** The roll's grade; null for the standard one. */
  grade: string | null;
  roll: string;
  /** The skill rolled against; null for a viewer who does not know the fighter's numbers. */
  target: ExplainedNumber | null;
  outcome: string;
}

interface LineView {
  text: string;
  detail: string | null;
  mark: LogLine["mark"];
  img: string | undefined;
}

export type LogEntryView = LineView | { test: TestView };

const knowsNumbersOf = (actor = ""): boolean => knowledgeOf({ actor, publicName: "" }).numbers;

export function outcomeText({ level, isBeaten }: GradedTest): string {
  const text = t(`BM.D100.Level.${level}`);
  return isBeaten ? t("BM.D100.Card.beaten", { level: text }) : text;
}

function testView(test: GradedTest): TestView {
  const { roll, level, grade, target, excess } = test;
  const known = knowledgeOf(nameIn(test));
  return {
    name: knownAs(known),
    level: test.isBeaten ? "beaten" : level,
    purpose: say(test.purpose),
    // A combat style's name could give away a fighter whose own name is secret.
    skill: skillName(known.name === null && test.skill === "style" ? { ...test, style: "" } : test),
    grade: grade === "standard" ? null : t(`BM.D100.Grade.${grade}`),
    roll: String(roll).padStart(2, "0"),
    target: known.numbers ? { value: target, why: explainRating(test, excess) } : null,
    outcome: outcomeText(test),
  };
}

const subjectOf = (entry: LogEntry): string | undefined =>
  "test" in entry ? entry.test.actor : entry.about;

function lineView(line: LogLine, previous: LogEntry | undefined): LineView {
  const { phrase, detail, about, mark } = line;
  const kind = CONDITION_KINDS.find((known) => known === mark);
  const img = kind && STATUS_ICONS[kind];
  // Several conditions in a row on one fighter name it once.
  const isNamedAbove = img !== undefined && previous !== undefined && subjectOf(previous) === about;
  const condition = phrase.data?.effect;
  return {
    text: say(isNamedAbove && typeof condition === "object" ? condition : phrase),
    detail: detail && knowsNumbersOf(about) ? say(detail) : null,
    mark,
    img,
  };
}

export const logViews = (entries: LogEntry[]): LogEntryView[] =>
  entries.map((entry, index) =>
    "test" in entry ? { test: testView(entry.test) } : lineView(entry, entries[index - 1]),
  );
