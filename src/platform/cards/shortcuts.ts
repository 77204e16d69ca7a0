import { phrase } from "../core/refusal";
import { notify } from "../foundry/i18n";
import { press } from "../ui/controls";
import { registerShiftKey } from "../ui/keybindings";
import type { CardModel } from "./card-model";
import { recentCards } from "./recent";

const readableCards = (): CardModel[] =>
  recentCards().filter((card) => !card.cancelled && card.isReadableBy(game.user));

function applyLatest(): void {
  const card = readableCards().find(({ applyControl }) => applyControl);
  if (card?.applyControl) void press(card.applyControl, { card: card.parent.uuid });
  else notify("warn", phrase("BM.Error.nothingToApply"));
}

function undoLatest(): void {
  const undoable = readableCards().filter((card) => card.stepToUndo(game.user));
  const [card] = undoable.sort((a, b) => (b.lastStep?.at ?? 0) - (a.lastStep?.at ?? 0));
  if (card) void press("undo", { card: card.parent.uuid });
  else notify("warn", phrase("BM.Error.nothingToUndo"));
}

export function registerCardShortcuts(): void {
  // These two keys are in the same place on AZERTY and QWERTY keyboards.
  registerShiftKey("apply", "KeyI", applyLatest);
  registerShiftKey("undo", "KeyU", undoLatest);
}
