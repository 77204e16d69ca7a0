import { orRefusal, Refusal, type Phrase } from "../../core/refusal";

/** Why a line was not understood. */
export interface Problem {
  /** From 1. */
  line: number;
  code: string;
  /** What to show people. */
  message: Phrase;
}

export const problemAt = (line: number, { code, phrase }: Refusal): Problem => ({
  line,
  code,
  message: phrase,
});

/** What `read` returns; if it refuses, null, and the refusal joins `problems`. */
export function orProblemAt<T>(problems: Problem[], line: number, read: () => T): T | null {
  const result = orRefusal(read);
  if (!(result instanceof Refusal)) return result;
  problems.push(problemAt(line, result));
  return null;
}

export const inLineOrder = (problems: readonly Problem[]): Problem[] =>
  problems.toSorted((a, b) => a.line - b.line);

const EXCERPT_LENGTH = 60;

/** Enough of a user's text for a message to point at it. */
export const excerpt = (text: string): string =>
  text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}…` : text;
