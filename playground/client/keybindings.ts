import { strict } from "./strict";
import { closest } from "./ui/dom";
import { currentUser } from "./world";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface KeyAction {
  editable?: Binding[];
  uneditable?: Binding[];
  restricted?: boolean;
  onDown?(context: { event: KeyboardEvent; key: string }): unknown;
}

const actions = new Map<string, KeyAction>();
const keysDown = new Set<string>();
let listening = false;

function matches({ key, modifiers = [] }: Binding, event: KeyboardEvent): boolean {
  const held = {
    Alt: event.altKey,
    Control: event.ctrlKey || event.metaKey,
    Shift: event.shiftKey,
  };
  return (
    key === event.code &&
    Object.entries(held).every(([name, down]) => down === modifiers.includes(name))
  );
}

export const isTyping = (event: KeyboardEvent): boolean =>
  closest(event, "input, select, textarea, [contenteditable]") !== null;

export function listenToKeys(): void {
  listening = true;
  window.addEventListener("keydown", (event) => {
    if (!isTyping(event)) keysDown.add(event.key);
  });
  window.addEventListener("keyup", ({ key }) => keysDown.delete(key));
  window.addEventListener("blur", () => keysDown.clear());
  window.addEventListener("keydown", (event) => {
    if (event.repeat || isTyping(event)) return;
    for (const action of actions.values()) {
      const bindings = [...(action.editable ?? []), ...(action.uneditable ?? [])];
      if (
        (action.restricted && !currentUser().isGM) ||
        !bindings.some((binding) => matches(binding, event))
      )
        continue;
      if (action.onDown?.({ event, key: event.code })) return event.preventDefault();
    }
  });
}

export const keybindings = strict("game.keybindings", {
  actions,
  register(namespace: string, name: string, action: KeyAction): void {
    if (listening) throw new Error("A keybinding cannot be registered after the init hook");
    actions.set(`${namespace}.${name}`, action);
  },
});

/** As in Foundry, a key that goes down while a field has the focus is not noticed. */
export const keyboard = strict("game.keyboard", {
  isModifierActive: (modifier: string): boolean => keysDown.has(modifier),
});
