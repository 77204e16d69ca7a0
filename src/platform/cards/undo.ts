import * as v from "valibot";
import { refuse } from "../core/refusal";
import { defineCommand } from "../engine/commands/command";
import { documentStore } from "../engine/store/document-store";
import type { RecordedStep } from "../engine/transactions/history";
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

/** One line for each later command, as this user may read its card. */
async function describe(steps: RecordedStep[]): Promise<string[]> {
  const commands = new Map(steps.map((each) => [each.step.id, each]));
  const lines = [...commands.values()].map(async ({ card, step }) => {
    const model = findModel(card.uuid, CardModel) ?? refuse("cardGone");
    const caption = await captionOf(model);
    return step.id === model.parent.id
      ? caption
      : t("BM.Undo.step", { card: caption, step: model.undoLabel(step) });
  });
  return Promise.all(lines);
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
  return prompt({
    title: t("BM.Undo.title"),
    hint: plural("BM.Undo.hint", later.length),
    partial: "platform.later-steps",
    data: { later },
    action: plural("BM.Undo.action", later.length),
    submit: send,
  });
});
