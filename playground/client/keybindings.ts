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
