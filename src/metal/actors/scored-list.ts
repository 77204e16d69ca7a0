import { LIMITS } from "../../platform/core/limits";
import { group, list, text, whole } from "../../platform/models/fields";
import { MAX_RANK } from "../rules/experience";
import type { Aspect } from "../rules/rolling/roller";

/** A motivation or a reputation. */
export interface ScoredRow {
  id: string;
  text: string;
  /** 0 for one that has none. */
  score: number;
}

export const scoredList = list(
  group<ScoredRow>({ id: text(), text: text(), score: whole(0, 0, 99) }),
);

/** A row in the shape of an aspect, for a test. `kind` keeps the ids of different lists apart. */
export const asAspect = (kind: string, row: ScoredRow): Aspect => ({
  id: `${kind}-${row.id}`,
  name: row.text.slice(0, LIMITS.name),
  score: Math.min(row.score, MAX_RANK),
  flaw: false,
  blood: 0,
});
