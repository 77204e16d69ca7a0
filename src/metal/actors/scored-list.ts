import { LIMITS } from "../../platform/core/limits";
import { t } from "../../platform/foundry/i18n";
import { group, list, text, whole } from "../../platform/models/fields";
import { MAX_RANK } from "../rules/experience";
import type { Aspect } from "../rules/rolling/roller";
import { DESIRES } from "../rules/skills";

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

/** Désirs as the rows of a list, in the language of this tab. */
export const desireRows = (desires: Record<(typeof DESIRES)[number], number>): ScoredRow[] =>
  DESIRES.map((id) => ({ id, text: t(`BM.Desire.${id}`), score: desires[id] }));

/** The rows that have a score, in the shape of aspects. Each list's key is its `kind`. */
export const scoredAspects = (lists: Record<string, readonly ScoredRow[]>): Aspect[] =>
  Object.entries(lists).flatMap(([kind, rows]) =>
    rows.filter(({ score }) => score > 0).map((row) => asAspect(kind, row)),
  );
