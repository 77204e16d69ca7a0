import { SYSTEM_ID } from "../core/system";
import { withShift } from "../foundry/adapter";

/** A keybinding, labelled by `BM.Keybinding.<action>`, whose default is Shift and `key`. */
export function registerShiftKey(action: string, key: string, run: () => void): void {
  game.keybindings.register(SYSTEM_ID, action, {
    name: `BM.Keybinding.${action}`,
    editable: [withShift(key)],
    onDown() {
      run();
      return true;
    },
  });
}
