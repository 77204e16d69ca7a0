/* The account of what happened. An applied card stores it as JSON, so its shape must not change. */
import type { Phrase, PhraseData } from "../../../platform/core/refusal";
import type { Role, RollResult } from "../arithmetic/rolls";
import type { ConditionKind } from "../fighter/condition";
import type { RolledTest } from "./record";

export interface GradedTest extends RolledTest, RollResult {
  /** The public name of the one who rolled. */
  name: string;
  purpose: Phrase;
  /** What the roll's skill lost to a skill above 100 in the same contest. */
  excess: number;
  /** Set on a success that lost to the roll opposed to it. */
  isBeaten?: boolean;
}

export interface LogLine {
  phrase: Phrase;
  /** Numbers that only those who know the fighter `about` may read. */
  detail?: Phrase | undefined;
  about?: string;
  /** The subject of the line, which sets its look. */
  mark?: Role | ConditionKind | "offensive" | "defensive" | "both" | "damage" | "wound" | "luck";
}

export type LogEntry = LogLine | { test: GradedTest };

export const testsIn = (entries: LogEntry[]): GradedTest[] =>
  entries.filter((entry) => "test" in entry).map(({ test }) => test);

export const linesIn = (entries: LogEntry[]): LogLine[] =>
  entries.filter((entry) => "phrase" in entry);

export const linePhrase = (key: string, data: PhraseData = {}): Phrase => ({
  key: `BM.D100.Line.${key}`,
  data,
});

/** What a roll or an adjustment is for. */
export const purposePhrase = (key: string, data: PhraseData = {}): Phrase => ({
  key: `BM.D100.Purpose.${key}`,
  data,
});
