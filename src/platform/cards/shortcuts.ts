import { phrase } from "../core/refusal";
import { notify } from "../foundry/i18n";
import { press } from "../ui/controls";
import { registerShiftKey } from "../ui/keybindings";
import type { CardModel } from "./card-model";
import { recentCards } from "./recent";

const readableCards = (): CardModel[] =>
  recentCards().filter((card) => !card.cancelled && card.isReadableBy(game.user));

async function applyLatest(): Promise<void> {
  for (const card of readableCards()) {
    const control = card.applyControl();
    if (!control) continue;
    await press(control, { card: card.parent.uuid });
    return;
  }
  notify("warn", phrase("BM.Error.nothingToApply"));
}

function undoLatest(): void {
  const undoable = readableCards().filter((card) => card.stepToUndo(game.user));
  const [card] = undoable.sort((a, b) => (b.lastStep?.at ?? 0) - (a.lastStep?.at ?? 0));
  if (card) void press("undo", { card: card.parent.uuid });
  else notify("warn", phrase("BM.Error.nothingToUndo"));
}

export function registerCardShortcuts(): void {
  // These two keys are in the same place on AZERTY and QWERTY keyboards.
  registerShiftKey("apply", "KeyI", () => void applyLatest());
  registerShiftKey("undo", "KeyU", undoLatest);
}
