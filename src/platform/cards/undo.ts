import * as v from "valibot";
import { refuse } from "../core/refusal";
import { defineCommand } from "../engine/commands/command";
import { documentStore } from "../engine/store/document-store";
import type { RecordedStep } from "../engine/transactions/history";
import type { Step } from "../engine/transactions/plan";
import { draftUndo, mayUndo, stepsToUndo } from "../engine/transactions/undo";
import { plural, t } from "../foundry/i18n";
import { findModel } from "../models/lookup";
import { defineControl } from "../ui/controls";
import { prompt } from "../ui/prompt";
import { openCard } from "./card-command";
import { CardModel } from "./card-model";
import { captionOf } from "./card-view";

const choice = {
  card: v.string(),
  /** A command's id; by default the card's last. */
  step: v.optional(v.string()),
  /** With one, only this target's share of the command is undone. */
  undoTarget: v.optional(v.string()),
};

/** `draftUndo` then checks each of the steps that would be undone. */
function authorOfAStep(player: User, { card }: { card: string }): void {
  const { steps } = openCard(player, card, CardModel);
  if (steps.length > 0 && !steps.some(({ user }) => user === player.id)) refuse("gmUndoes");
}

export const undoSteps = defineCommand(
  "undoSteps",
  { by: authorOfAStep, input: { ...choice, along: v.array(v.string()) } },
  (draft, input) => {
    const { card, step, undoTarget: target, along } = input;
    openCard(draft.sender, card, CardModel);
    draft.undoRecording = draftUndo(documentStore, draft, draft.sender, {
      card,
      step,
      target,
      along,
    });
  },
);

/** A card's caption, with the steps to undo on it unless the whole card goes. */
async function describeCard(uuid: string, steps: Step[]): Promise<string> {
  const model = findModel(uuid, CardModel) ?? refuse("cardGone");
  const caption = await captionOf(model);
  if (steps.some(({ id }) => id === model.parent.id)) return caption;
  const labels = new Set(steps.map((step) => model.undoLabel(step)));
  return t("BM.Undo.step", { card: caption, step: [...labels].join(", ") });
}

/** One line for each card with later steps, as this user may read it. Cards that read alike share a line, with their count. */
async function describe(later: RecordedStep[]): Promise<string[]> {
  const stepsOn = (uuid: string): Step[] =>
    later.filter(({ card }) => card.uuid === uuid).map(({ step }) => step);
  const cards = [...new Set(later.map(({ card }) => card.uuid))];
  const lines = await Promise.all(cards.map((uuid) => describeCard(uuid, stepsOn(uuid))));
  return [...new Set(lines)].map((line) => {
    const count = lines.filter((each) => each === line).length;
    return count > 1 ? `${line} ×${count}` : line;
  });
}

function postsAftermath({ card, step }: RecordedStep): boolean {
  const model = findModel(card.uuid, CardModel);
  return model !== null && model.isAftermath && step.id === model.parent.id;
}

/** Undoes a step. If later ones were worked out from it, names them and offers to undo them too. */
export const undo = defineControl("undo", choice, async (input) => {
  const { chosen, resting } = stepsToUndo(documentStore, input.card, {
    step: input.step,
    target: input.undoTarget,
  });
  const along = resting.map(({ step }) => step.id);
  const send = (): Promise<string | null> =>
    undoSteps({ ...input, step: chosen[0]?.step.id, along });
  const isAllowed = ({ card, step }: RecordedStep): boolean =>
    mayUndo(documentStore, game.user, card.uuid, step);
  if (!chosen.every(isAllowed)) refuse("gmUndoes");
  if (resting.every((each) => postsAftermath(each) && isAllowed(each))) return send();
  const later = await describe(resting);
  if (!resting.every(isAllowed)) refuse("gmUndoesLater", { later: later.join(", ") });
  const count = new Set(along).size;
  return prompt({
    title: t("BM.Undo.title"),
    hint: plural("BM.Undo.hint", count),
    partial: "platform.later-steps",
    data: { later },
    action: plural("BM.Undo.action", count),
    submit: send,
  });
});
