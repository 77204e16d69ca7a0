import type { CardModel } from "../cards/card-model";
import { mayUndo } from "../cards/history";
import { recentCards } from "../cards/message";
import { phrase } from "../core/refusal";
import { SYSTEM_ID } from "../core/system";
import { withShift } from "../foundry/adapter";
import { notify } from "../foundry/i18n";
import { press } from "./controls";

const readable = (): CardModel[] =>
  recentCards().filter((card) => !card.cancelled && card.parent.isContentVisible);

function applyLatest(): void {
  const card = readable().find(({ applyControl }) => applyControl);
  if (card?.applyControl) void press(card.applyControl, { card: card.parent.uuid });
  else notify("warn", phrase("BM.Error.nothingToApply"));
}

function undoLatest(): void {
  const candidates = readable().filter(
    (card) => card.lastStep && mayUndo(game.user, card, card.lastStep),
  );
  const [card] = candidates.sort((a, b) => (b.lastStep?.at ?? 0) - (a.lastStep?.at ?? 0));
  if (card) void press("undo", { card: card.parent.uuid });
  else notify("warn", phrase("BM.Error.nothingToUndo"));
}

export function registerKeybindings(): void {
  const bind = (action: string, key: string, run: () => void): void =>
    game.keybindings.register(SYSTEM_ID, action, {
      name: `BM.Keybinding.${action}`,
      editable: [withShift(key)],
      onDown: () => (run(), true),
    });
  // These two keys are in the same place on AZERTY and QWERTY keyboards.
  bind("apply", "KeyI", applyLatest);
  bind("undo", "KeyU", undoLatest);
}
