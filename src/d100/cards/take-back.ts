/* Before luck replays a failure that applied itself, what that failure did to the fighters is taken back. */
import { isData, valueAt, type Data } from "../../platform/core/data";
import { applyEdit, canApply, invert, type Edit } from "../../platform/core/diff";
import { documentNameOf } from "../../platform/core/uuid";
import type { Draft } from "../../platform/engine/transactions/draft";
import { changesOf, type Step } from "../../platform/engine/transactions/plan";
import type { ActionData } from "./action-data";

/**
 * The fields that hold an outcome, by kind of document. The same step may also have paid points, or ended a ward by
 * parrying: those stay spent.
 */
const OUTCOME_FIELDS: Record<string, string[]> = {
  Actor: ["conditions", "locations", "fatigue"],
  Item: ["hand", "wear", "lost"],
};

/** The step in which the action applied itself. Any that follows is the platform's, such as a reveal. */
export const applyingStep = ({ steps }: ActionData): Step | undefined =>
  steps.findLast(({ command }) => command.startsWith("d100."));

/** Whether an edit would give back a condition that the fighter has gained again since. */
function doubles(source: Data, { before, after }: Edit): boolean {
  const conditions = valueAt(source, ["system", "conditions"]);
  if (before !== undefined || !isData(after) || !Array.isArray(conditions)) return false;
  return conditions
    .filter(isData)
    .some(({ kind, other }) => kind === after.kind && other === after.other);
}

/**
 * Drafts the fighters as they would be had the action not applied itself. False if something has since built on its
 * outcome, which must then stand.
 */
export function takeBackOutcome(draft: Draft, card: ActionData): boolean {
  const step = applyingStep(card);
  if (!step) return false;
  for (const change of changesOf(step)) {
    if (change.op !== "update" || !draft.exists(change.uuid)) continue;
    const fields = OUTCOME_FIELDS[documentNameOf(change.uuid)] ?? [];
    const edits = change.edits.filter(({ path: [, field = ""] }) => fields.includes(field));
    for (const edit of invert(edits)) {
      const source = draft.source(change.uuid);
      if (!canApply(source, edit) || doubles(source, edit)) return false;
      applyEdit(source, edit);
    }
  }
  return true;
}
